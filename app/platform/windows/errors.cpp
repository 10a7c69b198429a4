#include <iterator>

#include "platform/windows/names.hpp"
#include "platform/windows/win32.hpp"

namespace vecgon::app::windows {
namespace {

/// Empty where Windows has no English text installed.
std::string english_message(DWORD code) {
    wchar_t text[512];
    const DWORD length = FormatMessageW(
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
        nullptr, code, MAKELANGID(LANG_ENGLISH, SUBLANG_ENGLISH_US), text, std::size(text),
        nullptr);
    const std::string message = narrow({text, length});
    return message.substr(0, message.find_last_not_of(". \r\n") + 1);
}

/// The standard library's own gives its messages in the system's language and code page.
class Category final : public std::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "windows"; }
    [[nodiscard]] std::string message(int code) const override {
        switch (code) {
            case ERROR_SHARING_VIOLATION: return "Another program has it open";
            case ERROR_LOCK_VIOLATION: return "Another program has locked a part of it";
            case ERROR_FILE_READ_ONLY: return "It is read-only";
            case ERROR_INVALID_NAME: return "Windows allows no such name";
            case ERROR_NO_UNICODE_TRANSLATION: return "Its name is not valid Unicode";
            case ERROR_CANT_RESOLVE_FILENAME: return "Too many levels of symbolic links";
            case ERROR_NOT_READY: return "The drive is not ready";
            case ERROR_BAD_NETPATH:
            case ERROR_BAD_NET_NAME: return "There is no such server or share";
            default: break;
        }
        const std::string text = english_message(static_cast<DWORD>(code));
        return text.empty() ? "Windows error " + std::to_string(code) : text;
    }
};

}  // namespace

std::error_code error_of(DWORD code) {
    using enum std::errc;
    switch (code) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_DRIVE: return make_error_code(no_such_file_or_directory);
        case ERROR_ACCESS_DENIED: return make_error_code(permission_denied);
        case ERROR_FILE_EXISTS:
        case ERROR_ALREADY_EXISTS: return make_error_code(file_exists);
        case ERROR_DIRECTORY: return make_error_code(not_a_directory);
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL: return make_error_code(no_space_on_device);
        case ERROR_WRITE_PROTECT: return make_error_code(read_only_file_system);
        case ERROR_FILENAME_EXCED_RANGE: return make_error_code(filename_too_long);
        case ERROR_BROKEN_PIPE:
        case ERROR_NO_DATA: return make_error_code(broken_pipe);
        default: break;
    }
    static const Category category;
    // A failure must never read as success.
    return {static_cast<int>(code == ERROR_SUCCESS ? ERROR_GEN_FAILURE : code), category};
}

}  // namespace vecgon::app::windows
