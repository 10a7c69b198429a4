#include "platform/windows/names.hpp"

#include "base/utf8.hpp"

namespace vecgon::app::windows {
namespace {

constexpr std::wstring_view long_prefix = LR"(\\?\)", long_server_prefix = LR"(\\?\UNC\)";
constexpr std::wstring_view device_prefix = LR"(\\.\)", server_prefix = LR"(\\)";

void append_utf8(std::string& text, char32_t code) {
    constexpr char32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(leads[more] | code >> (6 * more));
    while (more-- > 0) text += static_cast<char>(0x80U | (code >> (6 * more) & 0x3FU));
}

}  // namespace

std::wstring widen(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                           wide.data(), static_cast<int>(wide.size()));
    wide.resize(static_cast<std::size_t>(length));
    return wide;
}

std::string narrow(std::wstring_view wide) {
    std::string text;
    for (std::size_t i = 0; i < wide.size(); ++i) {
        char32_t code = wide[i];
        if (i + 1 < wide.size() && IS_SURROGATE_PAIR(wide[i], wide[i + 1]))
            code = 0x10000U + ((code & 0x3FFU) << 10U) + (wide[++i] & 0x3FFU);
        append_utf8(text, code);
    }
    return text;
}

Outcome<std::wstring> native_name(const FilePath& path) {
    const std::string& text = path.text();
    if (text.empty()) return tl::unexpected(error_of(ERROR_PATH_NOT_FOUND));
    if (text.find('\0') != std::string::npos) return tl::unexpected(error_of(ERROR_INVALID_NAME));
    if (valid_utf8_length(text) != text.size())
        return tl::unexpected(error_of(ERROR_NO_UNICODE_TRANSLATION));

    const std::wstring given = widen(text);
    std::wstring full = filled_text([&](wchar_t* buffer, DWORD size) {
        return GetFullPathNameW(given.c_str(), size, buffer, nullptr);
    });
    if (full.empty()) return tl::unexpected(error_of(ERROR_INVALID_NAME));
    // Unless the system is set to allow more, a folder must leave room for an 8.3 name.
    constexpr std::size_t longest_plain = MAX_PATH - 13;
    if (full.size() <= longest_plain || full.starts_with(long_prefix) ||
        full.starts_with(device_prefix))
        return full;
    return full.starts_with(server_prefix)
               ? std::wstring(long_server_prefix) + full.substr(server_prefix.size())
               : std::wstring(long_prefix) + full;
}

FilePath plain_name(std::wstring_view native) {
    if (native.starts_with(long_server_prefix))
        return narrow(server_prefix) + narrow(native.substr(long_server_prefix.size()));
    const bool has_drive = native.starts_with(long_prefix) && native.find(L':') == 5;
    return narrow(native.substr(has_drive ? long_prefix.size() : 0));
}

FilePath final_name(HANDLE file) {
    return plain_name(filled_text([&](wchar_t* buffer, DWORD size) {
        return GetFinalPathNameByHandleW(file, buffer, size, VOLUME_NAME_DOS);
    }));
}

bool is_device(std::wstring_view native) {
    if (!native.starts_with(server_prefix)) return false;
    // What follows `\\.\`, `\\?\` or `\\server\`.
    const std::wstring rest(native.substr(native.find(L'\\', server_prefix.size()) + 1));
    if (_wcsnicmp(rest.c_str(), LR"(pipe\)", 5) == 0) return true;
    return native.starts_with(device_prefix) && rest.find(L'\\') == std::wstring::npos;
}

}  // namespace vecgon::app::windows
