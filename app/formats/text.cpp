#include "formats/text.hpp"

#include "base/utf8.hpp"

namespace vecgon::app {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code >> 11U == 0x1B ? 0xFFFD : code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char each : bytes) {
        const auto byte = static_cast<unsigned char>(each);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : byte);
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    const bool two = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (two && bytes[0] != 0 && bytes[1] == 0))
        return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (two && bytes[0] == 0 && bytes[1] != 0))
        return from_utf16(bytes, true);
    unsigned char all_bits = 0;
    for (const char each : bytes) all_bits |= static_cast<unsigned char>(each);
    return all_bits < 0x80 || is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    std::size_t from = 0;
    while (text.compare(from, 3, "\xEF\xBB\xBF") == 0) from += 3;
    if (from == 0 && text.find('\r') == std::string::npos && text.find('\0') == std::string::npos)
        return text;
    std::size_t to = 0;
    for (; from < text.size(); ++from) {
        if (text[from] == '\0')
            return tl::unexpected(error_at(text, to, "this is not a text file"));
        if (text[from] == '\r' && from + 1 < text.size() && text[from + 1] == '\n') continue;
        text[to++] = text[from] == '\r' ? '\n' : text[from];
    }
    text.resize(to);
    return text;
}

}  // namespace vecgon::app
