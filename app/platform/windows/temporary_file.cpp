#include "platform/windows/temporary_file.hpp"

#include <cstddef>
#include <cstring>
#include <vector>

#include "platform/windows/names.hpp"

namespace vecgon::app::windows {
namespace {

/// Later names are used only while all of these are, and so are not worth a look at each save.
constexpr int names_tidied = 8;
constexpr int names_in_all = 4096;

Outcome<std::wstring> temporary_name(const FilePath& folder, int number) {
    return native_name(folder / (".vecgon-" + std::to_string(number) + ".tmp"));
}

void remove_if_abandoned(const std::wstring& name) {
    const Outcome<Handle> file =
        open_handle(name, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, FILE_SHARE_READ);
    if (file) delete_on_close(file->get());
}

/// A folder, or a file that is about to go, denies access as a folder that cannot be written does.
bool is_taken(const std::wstring& name, std::error_code error) {
    if (error == std::errc::file_exists || error == error_of(ERROR_SHARING_VIOLATION)) return true;
    return error == std::errc::permission_denied &&
           (GetFileAttributesW(name.c_str()) != INVALID_FILE_ATTRIBUTES ||
            last_error() != std::errc::no_such_file_or_directory);
}

std::error_code rename_over(HANDLE file, const std::wstring& target) {
    const std::size_t name_bytes = target.size() * sizeof(wchar_t);
    std::vector<std::byte> buffer(sizeof(FILE_RENAME_INFO) + name_bytes);
    auto* request = new (buffer.data()) FILE_RENAME_INFO{};
    request->FileNameLength = static_cast<DWORD>(name_bytes);
    std::memcpy(&buffer[offsetof(FILE_RENAME_INFO, FileName)], target.c_str(), name_bytes);
    const auto rename = [&](FILE_INFO_BY_HANDLE_CLASS kind, DWORD flags) {
        request->Flags = flags;
        return SetFileInformationByHandle(file, kind, request, static_cast<DWORD>(buffer.size()));
    };

    // FileRenameInfoEx, which mingw-w64 10 hides, replaces even a file that is being read. Only
    // NTFS under Windows 10 or later is sure to have it.
    constexpr auto extended = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD replace = FILE_RENAME_FLAG_REPLACE_IF_EXISTS;
    if (rename(extended, replace | FILE_RENAME_FLAG_POSIX_SEMANTICS) != 0) return {};
    if (rename(FileRenameInfo, replace) != 0) return {};

    // A target that is open denies access. If it can be had for deleting, it was open a moment ago.
    const std::error_code error = last_error(), in_use = error_of(ERROR_SHARING_VIOLATION);
    if (error != std::errc::permission_denied) return error;
    const Outcome<Handle> alone = open_handle(target, DELETE, OPEN_EXISTING, 0, 0);
    return alone || alone.error() == in_use ? in_use : error;
}

}  // namespace

TemporaryFile::~TemporaryFile() {
    if (file_) delete_on_close(file_.get());
}

std::error_code TemporaryFile::create(const FilePath& folder, PSECURITY_DESCRIPTOR security,
                                      DWORD attributes) {
    for (int number = 0; number < names_tidied; ++number) {
        if (const auto name = temporary_name(folder, number)) remove_if_abandoned(*name);
    }
    SECURITY_ATTRIBUTES access{sizeof access, security, FALSE};
    std::error_code error;
    for (int number = 0; number < names_in_all; ++number) {
        const Outcome<std::wstring> name = temporary_name(folder, number);
        if (!name) return name.error();
        file_ = Handle(CreateFileW(name->c_str(), GENERIC_READ | GENERIC_WRITE | DELETE,
                                   FILE_SHARE_READ, &access, CREATE_NEW, attributes, nullptr));
        if (file_) return {};
        error = last_error();
        if (!is_taken(*name, error)) break;
    }
    return error;
}

std::error_code TemporaryFile::rename_to(const std::wstring& target) {
    const std::error_code error = retry_while_in_use([&] { return rename_over(handle(), target); });
    if (!error) file_ = {};
    return error;
}

}  // namespace vecgon::app::windows
