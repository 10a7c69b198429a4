#include "formats/base64.hpp"

#include "base/ascii.hpp"

namespace vecgon::app {
namespace {

int base64_value(char c, std::string_view last_digits) {
    if (is_letter(c)) return c < 'a' ? c - 'A' : c - 'a' + 26;
    if (is_digit(c)) return c - '0' + 52;
    return c == last_digits[0] ? 62 : c == last_digits[1] ? 63 : -1;
}

}  // namespace

std::string to_base64(std::span<const unsigned char> bytes, std::string_view last_digits) {
    const std::string digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" + std::string(last_digits);
    std::string text;
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << 8U | byte;
        for (bit_count += 8; bit_count >= 6;) text += digits[bits >> (bit_count -= 6) & 63U];
    }
    if (bit_count > 0) text += digits[bits << (6 - bit_count) & 63U];
    return text;
}

std::optional<Bytes> from_base64(std::string_view text, std::string_view last_digits) {
    Bytes bytes;
    bytes.reserve(text.size() / 4 * 3);
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (const char each : text) {
        if (is_space(each) || each == '=') continue;
        const int value = base64_value(each, last_digits);
        if (value < 0) return std::nullopt;
        bits = bits << 6U | static_cast<unsigned>(value);
        bit_count += 6;
        if (bit_count >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (bit_count -= 8)));
    }
    return bytes;
}

}  // namespace vecgon::app
