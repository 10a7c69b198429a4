#include "platform/system.hpp"
#include "platform/windows/names.hpp"
#include "platform/windows/overwrite.hpp"
#include "platform/windows/temporary_file.hpp"

#include <aclapi.h>
#include <winioctl.h>

namespace vecgon::app::windows {
namespace {

/// What a file hands on to the one that replaces it.
struct Heritage {
    Local<void> security{};  ///< Null on a drive that has none.
    DWORD attributes = 0;
    FILETIME created{};
};

Outcome<Heritage> heritage_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION details{};
    if (GetFileInformationByHandle(file, &details) == 0) return tl::unexpected(last_error());
    PSECURITY_DESCRIPTOR security = nullptr;
    const DWORD code = GetSecurityInfo(
        file, SE_FILE_OBJECT,
        OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
        nullptr, nullptr, nullptr, nullptr, &security);
    if (code != ERROR_SUCCESS && code != ERROR_NOT_SUPPORTED && code != ERROR_INVALID_FUNCTION)
        return tl::unexpected(error_of(code));
    return Heritage{Local<void>(security), details.dwFileAttributes, details.ftCreationTime};
}

/// A descriptor that is given to a new file loses the mark by which it follows its folder's.
void resume_inheriting(HANDLE file, PSECURITY_DESCRIPTOR security) {
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    BOOL present = FALSE, defaulted = FALSE;
    PACL list = nullptr;
    if (security == nullptr || GetSecurityDescriptorControl(security, &control, &revision) == 0 ||
        (control & (SE_DACL_AUTO_INHERITED | SE_DACL_PROTECTED)) != SE_DACL_AUTO_INHERITED ||
        GetSecurityDescriptorDacl(security, &present, &list, &defaulted) == 0 || list == nullptr)
        return;
    // A server may allow writing and not this, so the first handle did not ask for it.
    if (const Handle again{ReOpenFile(file, READ_CONTROL | WRITE_DAC, share_all, 0)}) {
        SetSecurityInfo(again.get(), SE_FILE_OBJECT,
                        DACL_SECURITY_INFORMATION | UNPROTECTED_DACL_SECURITY_INFORMATION, nullptr,
                        nullptr, list, nullptr);
    }
}

std::error_code create_heir(TemporaryFile& heir, const FilePath& folder, const Heritage& old) {
    constexpr DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM |
                           FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    if (const std::error_code error = heir.create(folder, old.security.get(),
                                                  (old.attributes & kept) | FILE_ATTRIBUTE_ARCHIVE))
        return error;
    resume_inheriting(heir.handle(), old.security.get());
    SetFileTime(heir.handle(), &old.created, nullptr, nullptr);
    if ((old.attributes & FILE_ATTRIBUTE_COMPRESSED) != 0) {
        USHORT format = COMPRESSION_FORMAT_DEFAULT;
        DWORD unused = 0;
        DeviceIoControl(heir.handle(), FSCTL_SET_COMPRESSION, &format, sizeof format, nullptr, 0,
                        &unused, nullptr);
    }
    return {};
}

std::error_code write_and_rename(TemporaryFile& temporary, const FilePath& target,
                                 std::string_view bytes) {
    const Outcome<std::wstring> name = native_name(target);
    if (!name) return name.error();
    if (const std::error_code error = write_to_disk(temporary.handle(), bytes)) return error;
    return temporary.rename_to(*name);
}

/// These are a link's own, and not its target's. None if there is no such file.
DWORD attributes_of(const std::wstring& name) {
    const DWORD attributes = GetFileAttributesW(name.c_str());
    return attributes == INVALID_FILE_ATTRIBUTES ? 0 : attributes;
}

bool may_be_link(const std::wstring& name) {
    return (attributes_of(name) & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

/// Windows follows the link, makes an empty file there for a moment, and says where that is.
Outcome<FilePath> target_of_dangling_link(const std::wstring& link) {
    const Handle file(
        CreateFileW(link.c_str(), DELETE, share_all, nullptr, OPEN_ALWAYS, 0, nullptr));
    if (!file) return tl::unexpected(last_error());
    const bool made = GetLastError() != ERROR_ALREADY_EXISTS;
    FilePath target = final_name(file.get());
    if (made) delete_on_close(file.get());
    return target;
}

std::error_code write_new(const std::wstring& name, std::string_view bytes) {
    const Outcome<FilePath> target =
        may_be_link(name) ? target_of_dangling_link(name) : plain_name(name);
    if (!target) return target.error();
    if (target->empty()) return error_of(ERROR_PATH_NOT_FOUND);
    TemporaryFile temporary;
    if (const auto error = temporary.create(target->parent(), nullptr, FILE_ATTRIBUTE_NORMAL))
        return error;
    return write_and_rename(temporary, *target, bytes);
}

std::error_code write_over(Handle file, const std::wstring& name, std::string_view bytes) {
    const Outcome<Heritage> old = heritage_of(file.get());
    if (!old) return old.error();
    // This is also the name as the disk spells it, in its own case and not as 8.3.
    FilePath target = final_name(file.get());
    if (target.empty() && may_be_link(name)) return overwrite(file.get(), bytes);
    if (target.empty()) target = plain_name(name);

    TemporaryFile temporary;
    const std::error_code error = create_heir(temporary, target.parent(), *old);
    // Only a backup program may give a file to another owner.
    if (error == error_of(ERROR_INVALID_OWNER)) return overwrite(file.get(), bytes);
    if (error) return error;
    file = {};
    return write_and_rename(temporary, target, bytes);
}

std::error_code write_as_it_stands(const std::wstring& name, std::string_view bytes) {
    // Only a handle that can also be read is known for a console's.
    const bool console = _wcsicmp(name.c_str(), LR"(\\.\CON)") == 0 ||
                         _wcsicmp(name.c_str(), LR"(\\.\CONOUT$)") == 0;
    const Outcome<Handle> stream =
        console ? open_handle(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING)
                : open_handle(name, GENERIC_WRITE, OPEN_EXISTING);
    return stream ? write_all(stream->get(), bytes) : stream.error();
}

std::error_code write_named(const std::wstring& name, std::string_view bytes) {
    if (is_device(name)) return write_as_it_stands(name, bytes);
    const DWORD attributes = attributes_of(name);
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return make_error_code(std::errc::is_a_directory);
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) return error_of(ERROR_FILE_READ_ONLY);

    // Opening it follows links, and asks whether it may be written.
    Outcome<Handle> file = open_patiently(name, GENERIC_WRITE);
    if (!file) {
        const bool is_new = file.error() == std::errc::no_such_file_or_directory;
        return is_new ? write_new(name, bytes) : file.error();
    }
    if (GetFileType(file->get()) != FILE_TYPE_DISK) return write_all(file->get(), bytes);
    return write_over(std::move(*file), name, bytes);
}

}  // namespace
}  // namespace vecgon::app::windows

std::error_code vecgon::app::replace_file(const FilePath& path, std::string_view bytes) {
    const windows::Outcome<std::wstring> name = windows::native_name(path);
    return name ? windows::write_named(*name, bytes) : name.error();
}
