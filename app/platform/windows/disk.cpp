// What files.hpp asks of a disk.
#include <algorithm>
#include <tuple>

#include "platform/file_errors.hpp"
#include "platform/files.hpp"
#include "platform/windows/names.hpp"

namespace vecgon::app {
namespace {

using windows::Handle;
using windows::Outcome;

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

FileInfo summary_of(const BY_HANDLE_FILE_INFORMATION& details) {
    const bool folder = (details.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    const FILETIME& time = details.ftLastWriteTime;
    return {folder, folder ? 0 : joined(details.nFileSizeHigh, details.nFileSizeLow),
            static_cast<std::int64_t>(joined(time.dwHighDateTime, time.dwLowDateTime))};
}

/// With no access, so that no other program's use of it is in the way. Only a handle follows links.
Handle open_to_ask(const FilePath& path) {
    const Outcome<std::wstring> name = windows::native_name(path);
    if (!name || windows::is_device(*name)) return {};
    return windows::open_handle(*name, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS)
        .value_or(Handle{});
}

std::optional<BY_HANDLE_FILE_INFORMATION> details_of(const Handle& file) {
    BY_HANDLE_FILE_INFORMATION details{};
    if (!file || GetFileInformationByHandle(file.get(), &details) == 0) return std::nullopt;
    return details;
}

/// ReFS and some servers give several files one index, so the size and the time must agree too.
auto identity_of(const FilePath& path) {
    const auto parts = [](const BY_HANDLE_FILE_INFORMATION& details) {
        return std::tuple(details.dwVolumeSerialNumber, details.nFileIndexHigh,
                          details.nFileIndexLow, summary_of(details));
    };
    const auto details = details_of(open_to_ask(path));
    return details ? std::optional(parts(*details)) : std::nullopt;
}

}  // namespace

Result<std::string> read_file_part(const FilePath& path, std::uint64_t offset, std::size_t count) {
    const Outcome<std::wstring> name = windows::native_name(path);
    if (!name) return file_error(path, "cannot open it: " + name.error().message());
    if (windows::is_device(*name)) return not_a_regular_file(path, false);
    const Outcome<Handle> file =
        windows::open_patiently(*name, GENERIC_READ, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file) return file_error(path, "cannot open it: " + file.error().message());
    if (GetFileType(file->get()) != FILE_TYPE_DISK) return not_a_regular_file(path, false);
    const auto cannot_read = [&] {
        const std::error_code error = windows::last_error();
        return file_error(path, "cannot read it: " + error.message());
    };
    const auto details = details_of(*file);
    if (!details) return cannot_read();
    const FileInfo info = summary_of(*details);
    if (info.is_folder) return not_a_regular_file(path, true);
    LARGE_INTEGER start{};
    start.QuadPart = static_cast<LONGLONG>(offset);
    if (SetFilePointerEx(file->get(), start, nullptr, FILE_BEGIN) == 0) return cannot_read();

    std::string bytes(bytes_in_part(info.size, offset, count), '\0');
    std::size_t filled = 0;
    for (DWORD got = 1; got > 0 && filled < bytes.size(); filled += got) {
        const auto wanted = static_cast<DWORD>(bytes.size() - filled);
        if (ReadFile(file->get(), &bytes[filled], wanted, &got, nullptr) == 0) return cannot_read();
    }
    bytes.resize(filled);
    return bytes;
}

std::optional<FileInfo> file_info(const FilePath& path) {
    if (windows::is_device(windows::native_name(path).value_or(L""))) return FileInfo{};
    const auto details = details_of(open_to_ask(path));
    return details ? std::optional(summary_of(*details)) : std::nullopt;
}

bool is_one_of(const FilePath& path, std::span<const FilePath> files) {
    const auto identity = identity_of(path);
    return identity && std::ranges::any_of(files, [&](const FilePath& file) {
               return identity_of(file) == identity;
           });
}

FilePath absolute_path(const FilePath& path) {
    return windows::native_name(path).map(windows::plain_name).value_or(path);
}

FilePath real_path(const FilePath& path) {
    FilePath absolute = absolute_path(path), missing;
    for (FilePath there = absolute;; there = there.parent()) {
        if (const Handle file = open_to_ask(there)) {
            const FilePath real = windows::final_name(file.get());
            if (real.empty()) return absolute;
            return missing.empty() ? real : real / missing;
        }
        if (there == there.parent()) return absolute;
        missing = missing.empty() ? there.filename() : there.filename() / missing;
    }
}

Result<std::vector<FilePath>> list_folder(const FilePath& folder) {
    const Outcome<std::wstring> pattern = windows::native_name(folder.empty() ? "" : folder / "*");
    if (!pattern) return file_error(folder, pattern.error().message());
    std::vector<FilePath> paths;
    WIN32_FIND_DATAW entry{};
    HANDLE first = FindFirstFileW(pattern->c_str(), &entry);
    if (first == INVALID_HANDLE_VALUE) {
        const DWORD code = GetLastError();
        // An empty drive has not even "." in it.
        if (code == ERROR_FILE_NOT_FOUND && is_folder(folder)) return paths;
        return file_error(folder, windows::error_of(code).message());
    }
    const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
    do {
        const std::string name = windows::narrow(entry.cFileName);
        if (name != "." && name != "..") paths.push_back(folder / name);
    } while (FindNextFileW(search.get(), &entry) != 0);
    if (const DWORD code = GetLastError(); code != ERROR_NO_MORE_FILES)
        return file_error(folder, windows::error_of(code).message());
    return paths;
}

}  // namespace vecgon::app
