#include "formats/text.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>

#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace vecgon::app {
namespace {

/// From an encoding whose code units have `unit` bytes. One that stands for nothing becomes U+FFFD.
std::string converted(std::string_view bytes, const char* encoding, std::size_t unit) {
    iconv_t handle = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        throw ReadFailure{{std::string("this system cannot decode ") + encoding}};
    const std::shared_ptr<void> closer(handle, iconv_close);
    std::string text;
    char* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left >= unit;) {
        char block[4096];
        char* out = block;
        std::size_t room = sizeof block;
        const bool stuck = iconv(handle, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(block, out);
        if (!stuck || left < unit) continue;
        text += "\uFFFD";
        in += unit;
        left -= unit;
    }
    return text;
}

/// Each run of bytes above ASCII votes. Two can be valid by chance, as "ß“" is in Windows-1252.
/// Statistical detectors do worse on text that is mostly numbers.
bool is_mostly_utf8(std::string_view bytes) {
    const auto is_high = [](char c) { return (c & 0x80) != 0; };
    std::ptrdiff_t votes = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const std::string_view run = bytes.substr(at, skip_while(bytes, at, is_high) - at);
        if (!run.empty()) votes += valid_utf8_length(run) == run.size() ? std::ssize(run) - 2 : -1;
        at += run.size();
    }
    return votes > 0 || bytes.starts_with("\xEF\xBB\xBF");
}

std::string to_utf8(std::string_view bytes) {
    const bool little = bytes.starts_with("\xFF\xFE") || bytes.substr(0, 2).find('\0') == 1;
    if (little || bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0'))
        return converted(bytes, little ? "UTF-16LE" : "UTF-16BE", 2);
    if (valid_utf8_length(bytes) == bytes.size()) return std::string(bytes);
    return converted(bytes, is_mostly_utf8(bytes) ? "UTF-8" : "WINDOWS-1252", 1);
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
