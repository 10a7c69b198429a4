#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "platform/system.hpp"

namespace vecgon::app {

std::string to_utf8(std::string_view bytes, Encoding encoding) {
    const std::size_t unit = encoding == Encoding::windows_1252 ? 1 : 2;
    const char* name = unit == 1                                   ? "WINDOWS-1252"
                       : encoding == Encoding::utf16_little_endian ? "UTF-16LE"
                                                                   : "UTF-16BE";
    iconv_t handle = iconv_open("UTF-8", name);
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        throw ReadFailure{{std::string("this system cannot decode ") + name}};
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

}  // namespace vecgon::app
