#include <algorithm>

#include "platform/system.hpp"
#include "platform/windows/names.hpp"

namespace vecgon::app {
namespace {

constexpr wchar_t replacement = L'\uFFFD';

std::wstring from_windows_1252(std::string_view bytes) {
    std::wstring wide(bytes.size(), replacement);
    MultiByteToWideChar(1252, 0, bytes.data(), static_cast<int>(bytes.size()), wide.data(),
                        static_cast<int>(wide.size()));
    // Windows gives the five bytes that stand for nothing as control characters.
    std::ranges::replace_if(
        wide, [](wchar_t unit) { return unit >= 0x80 && unit < 0xA0; }, replacement);
    return wide;
}

std::wstring from_utf16(std::string_view bytes, bool big_endian) {
    std::wstring wide(bytes.size() / 2, L'\0');
    for (std::size_t i = 0; i < wide.size(); ++i) {
        const auto first = static_cast<unsigned char>(bytes[2 * i]);
        const auto second = static_cast<unsigned char>(bytes[2 * i + 1]);
        wide[i] = static_cast<wchar_t>(big_endian ? first * 256 + second : second * 256 + first);
    }
    for (std::size_t i = 0; i < wide.size(); ++i) {
        if (i + 1 < wide.size() && IS_SURROGATE_PAIR(wide[i], wide[i + 1]))
            ++i;
        else if (IS_HIGH_SURROGATE(wide[i]) || IS_LOW_SURROGATE(wide[i]))
            wide[i] = replacement;
    }
    return wide;
}

}  // namespace

std::string to_utf8(std::string_view bytes, Encoding encoding) {
    return windows::narrow(encoding == Encoding::windows_1252
                               ? from_windows_1252(bytes)
                               : from_utf16(bytes, encoding == Encoding::utf16_big_endian));
}

}  // namespace vecgon::app
