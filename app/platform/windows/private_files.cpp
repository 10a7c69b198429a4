#include <tuple>

#include "platform/file_errors.hpp"
#include "platform/system.hpp"
#include "platform/windows/names.hpp"

#include <sddl.h>

namespace vecgon::app {
namespace {

/// As text, such as S-1-5-21-1-2-3-1000.
windows::Outcome<std::wstring> id_of_this_user() {
    HANDLE opened = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) == 0)
        return tl::unexpected(windows::last_error());
    const windows::Handle token(opened);
    struct {
        TOKEN_USER user;
        BYTE room_for_its_id[SECURITY_MAX_SID_SIZE];
    } answer{};
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (GetTokenInformation(token.get(), TokenUser, &answer, sizeof answer, &size) == 0 ||
        ConvertSidToStringSidW(answer.user.User.Sid, &text) == 0)
        return tl::unexpected(windows::last_error());
    return std::wstring(windows::Local<wchar_t>(text).get());
}

}  // namespace

void remove_file(const FilePath& path) {
    const windows::Outcome<std::wstring> name = windows::native_name(path);
    if (!name) return;
    std::ignore = windows::retry_while_in_use([&] {
        return DeleteFileW(name->c_str()) != 0 ? std::error_code{} : windows::last_error();
    });
}

std::error_code create_private_folder(const FilePath& folder) {
    const windows::Outcome<std::wstring> name = windows::native_name(folder);
    if (!name) return name.error();
    const windows::Outcome<std::wstring> user = id_of_this_user();
    if (!user) return user.error();
    // All access, to it and to what is made in it, for this user and the system. None is inherited.
    const std::wstring rules = L"D:P(A;OICI;FA;;;" + *user + L")(A;OICI;FA;;;SY)";
    SECURITY_ATTRIBUTES access{sizeof access, nullptr, FALSE};
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rules.c_str(), SDDL_REVISION_1, &access.lpSecurityDescriptor, nullptr) == 0)
        return windows::last_error();
    const windows::Local<void> security(access.lpSecurityDescriptor);
    return CreateDirectoryW(name->c_str(), &access) != 0 ? std::error_code{}
                                                         : windows::last_error();
}

Result<FileLock> lock_file(const FilePath& path) {
    // The lock is that no other writer may open it. It can still be read, and removed.
    auto file = windows::native_name(path).and_then([](const std::wstring& name) {
        return windows::open_handle(name, GENERIC_WRITE, OPEN_ALWAYS, 0,
                                    FILE_SHARE_READ | FILE_SHARE_DELETE);
    });
    if (!file) return file_error(path, "cannot write it: " + file.error().message());
    return std::make_shared<windows::Handle>(std::move(*file));
}

}  // namespace vecgon::app
