#include "platform/windows/win32.hpp"

#include <algorithm>

#include "platform/windows/names.hpp"

namespace vecgon::app::windows {

Outcome<Handle> open_handle(const std::wstring& name, DWORD access, DWORD disposition, DWORD flags,
                            DWORD share) {
    Handle file(CreateFileW(name.c_str(), access, share, nullptr, disposition, flags, nullptr));
    if (!file) return tl::unexpected(last_error());
    return file;
}

Outcome<Handle> open_patiently(const std::wstring& name, DWORD access, DWORD flags) {
    Outcome<Handle> file;
    const std::error_code error = retry_while_in_use([&] {
        file = open_handle(name, access, OPEN_EXISTING, flags);
        return file ? std::error_code{} : file.error();
    });
    if (error) return tl::unexpected(error);
    return file;
}

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

std::error_code write_all(HANDLE file, std::string_view bytes) {
    DWORD written = 0;
    if (is_console(file)) {
        constexpr std::size_t most_units = 8192;
        const std::wstring text = widen(bytes);
        for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(written)) {
            auto count = static_cast<DWORD>(std::min(rest.size(), most_units));
            if (count < rest.size() && IS_LOW_SURROGATE(rest[count])) --count;
            if (WriteConsoleW(file, rest.data(), count, &written, nullptr) == 0)
                return last_error();
        }
        return {};
    }
    constexpr std::size_t most_bytes = 1U << 20U;
    for (; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto count = static_cast<DWORD>(std::min(bytes.size(), most_bytes));
        if (WriteFile(file, bytes.data(), count, &written, nullptr) == 0) return last_error();
    }
    return {};
}

void delete_on_close(HANDLE file) {
    FILE_DISPOSITION_INFO disposition{TRUE};
    SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
}

}  // namespace vecgon::app::windows
