#include "base/utf8.hpp"

#include <algorithm>
#include <optional>

namespace vecgon::app {
namespace {

/// Takes one character off the front, or one byte if that starts no valid character.
std::optional<char32_t> take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < more) return std::nullopt;
    char32_t code = lead & (0x3FU >> more);
    for (const char next : text.substr(0, more)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80U) return std::nullopt;
        code = code << 6U | (byte & 0x3FU);
    }
    const char32_t least = more == 3 ? 0x10000 : more == 2 ? 0x800 : 0x80;
    if (code < least || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return std::nullopt;
    text.remove_prefix(more);
    return code;
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) return text.push_back(static_cast<char>(code));
    const unsigned more = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : 1;
    text.push_back(static_cast<char>((0xFF80U >> more & 0xFFU) | code >> (6 * more)));
    for (unsigned i = more; i-- > 0;)
        text.push_back(static_cast<char>(0x80U | (code >> (6 * i) & 0x3FU)));
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_character(text)) return false;
    }
    return true;
}

std::size_t character_count(std::string_view text) {
    const auto starts_one = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    };
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_one));
}

std::string one_line(std::string_view text, std::size_t max_characters) {
    std::string line;
    for (std::size_t count = 0; !text.empty(); ++count) {
        if (count == max_characters) return line + "…";
        const char32_t code = take_character(text).value_or(0xFFFD);
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0) ||
                             (code >= 0x2028 && code <= 0x202E) ||
                             (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
        append_utf8(line, control ? U' ' : code);
    }
    return line;
}

}  // namespace vecgon::app
