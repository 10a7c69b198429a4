#include "formats/text.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <optional>

#include "base/utf8.hpp"

namespace vecgon::app {
namespace {

/// iconv, from one encoding whose code units have `unit` bytes.
class Converter {
public:
    Converter(const char* encoding, std::size_t unit)
        : handle_(iconv_open("UTF-8", encoding)), unit_(unit) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1)
            throw ReadFailure{{std::string("this system cannot decode ") + encoding}};
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(handle_); }

    /// A unit that stands for no character becomes U+FFFD.
    void append(std::string_view bytes, std::string& text) {
        char* in = const_cast<char*>(bytes.data());
        for (std::size_t left = bytes.size(); left >= unit_;) {
            char block[4096];
            char* out = block;
            std::size_t room = sizeof block;
            const bool stuck =
                iconv(handle_, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
            text.append(block, out);
            if (!stuck || left < unit_) continue;
            text += "\uFFFD";
            in += unit_;
            left -= unit_;
        }
    }

private:
    iconv_t handle_;
    std::size_t unit_;
};

// No detector is asked. On text that is mostly numbers, uchardet and ICU take UTF-8 with one accent
// for a code page, and so would garble the files that this program writes.
std::string to_utf8(std::string_view bytes) {
    std::string text;
    const bool little = bytes.starts_with("\xFF\xFE") || bytes.substr(0, 2).find('\0') == 1;
    if (little || bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) {
        Converter(little ? "UTF-16LE" : "UTF-16BE", 2).append(bytes, text);
        return text;
    }
    for (std::optional<Converter> western;; bytes.remove_prefix(1)) {
        const std::size_t valid = valid_utf8_length(bytes);
        text += bytes.substr(0, valid);
        bytes.remove_prefix(valid);
        if (bytes.empty()) return text;
        if (!western) western.emplace("WINDOWS-1252", 1);
        western->append(bytes.substr(0, 1), text);
    }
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
