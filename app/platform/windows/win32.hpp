#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <tl/expected.hpp>

// Errors, handles and the small habits of Windows' functions.
namespace vecgon::app::windows {

/// Its message is English and UTF-8, and is POSIX's where that has the same error.
std::error_code error_of(DWORD code);
inline std::error_code last_error() { return error_of(GetLastError()); }

template <class Value>
using Outcome = tl::expected<Value, std::error_code>;

/// Closes a handle. Windows has two values for none, and this takes either.
class Handle {
public:
    Handle() = default;
    explicit Handle(HANDLE value) : value_(value == INVALID_HANDLE_VALUE ? nullptr : value) {}
    Handle(Handle&& other) noexcept : value_(std::exchange(other.value_, nullptr)) {}
    Handle& operator=(Handle other) noexcept {
        std::swap(value_, other.value_);
        return *this;
    }
    ~Handle() {
        if (value_ != nullptr) CloseHandle(value_);
    }

    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] HANDLE get() const { return value_; }

private:
    HANDLE value_ = nullptr;
};

struct FreeLocal {
    void operator()(void* memory) const { LocalFree(memory); }
};
/// What Windows allocated for its caller.
template <class Value>
using Local = std::unique_ptr<Value, FreeLocal>;

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// For the functions that fill a buffer and give the length, or else the size that they need.
/// Empty if it fails.
template <class Fill>
std::wstring filled_text(Fill fill) {
    for (std::wstring text(MAX_PATH, L'\0');;) {
        const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
        const bool fits = length < text.size();
        text.resize(fits ? length : length + 1);
        if (fits) return text;
    }
}

/// Repeats `attempt` for about a second while another program has the file open, as virus scanners
/// and indexers briefly do with any file that has just changed.
template <class Attempt>
std::error_code retry_while_in_use(Attempt attempt) {
    constexpr DWORD longest_pause_ms = 512;
    for (DWORD pause = 1;; pause *= 2) {
        const std::error_code error = attempt();
        if (error != error_of(ERROR_SHARING_VIOLATION) || pause > longest_pause_ms) return error;
        Sleep(pause);
    }
}

/// Tries once. Others may do anything to the file meanwhile, unless `share` says otherwise.
Outcome<Handle> open_handle(const std::wstring& name, DWORD access, DWORD disposition,
                            DWORD flags = 0, DWORD share = share_all);
/// A file that exists, with `retry_while_in_use`.
Outcome<Handle> open_patiently(const std::wstring& name, DWORD access, DWORD flags = 0);

/// The bytes as they are. A console is given them as UTF-16, whatever its code page.
std::error_code write_all(HANDLE, std::string_view bytes);
bool is_console(HANDLE);
/// The file goes when the handle is closed, which must have `DELETE` access.
void delete_on_close(HANDLE);

}  // namespace vecgon::app::windows
