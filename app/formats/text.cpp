#include "formats/text.hpp"

#include <array>

#include "base/utf8.hpp"
#include "platform/system.hpp"

namespace vecgon::app {
namespace {

// No detector is asked. On text that is mostly numbers, uchardet and ICU take UTF-8 with one accent
// for a code page, and so would garble the files that this program writes.
std::string any_to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.substr(0, 2).find('\0') == 1)
        return to_utf8(bytes, Encoding::utf16_little_endian);
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0'))
        return to_utf8(bytes, Encoding::utf16_big_endian);
    std::string text;
    for (std::array<std::string, 256> western;; bytes.remove_prefix(1)) {
        const std::size_t valid = valid_utf8_length(bytes);
        text += bytes.substr(0, valid);
        bytes.remove_prefix(valid);
        if (bytes.empty()) return text;
        std::string& stray = western[static_cast<unsigned char>(bytes[0])];
        if (stray.empty()) stray = to_utf8(bytes.substr(0, 1), Encoding::windows_1252);
        text += stray;
    }
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
    std::string text = any_to_utf8(bytes);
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
