#pragma once

#include <array>
#include <chrono>
#include <functional>

#include <gtest/gtest.h>

#include "platform/windows/names.hpp"

namespace vecgon::app {

/// Waits up to a minute for it.
inline bool eventually(const std::function<bool()>& is_so) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!is_so()) {
        if (std::chrono::steady_clock::now() > end) return false;
        Sleep(2);
    }
    return true;
}

/// Another process, which is killed at the end.
class Child {
public:
    /// `standard` is its input, output and errors. Those that are null it is not given.
    Child(const char* program, const std::wstring& arguments, const std::string& folder,
          std::array<HANDLE, 3> standard = {}) {
        for (HANDLE handle : standard) {
            if (handle != nullptr)
                SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        }
        STARTUPINFOW start{};
        start.cb = sizeof start;
        start.dwFlags = STARTF_USESTDHANDLES;
        start.hStdInput = standard[0];
        start.hStdOutput = standard[1];
        start.hStdError = standard[2];
        const std::wstring path = windows::native_name(program).value();
        std::wstring line = L"program " + arguments;
        PROCESS_INFORMATION made{};
        EXPECT_TRUE(CreateProcessW(path.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                   windows::widen(folder).c_str(), &start, &made));
        process_ = windows::Handle(made.hProcess);
        CloseHandle(made.hThread);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { kill(); }

    static constexpr DWORD killed = 99;
    DWORD kill() {
        TerminateProcess(process_.get(), killed);
        return wait();
    }
    /// Its exit status.
    DWORD wait() {
        DWORD status = STILL_ACTIVE;
        WaitForSingleObject(process_.get(), 60'000);
        GetExitCodeProcess(process_.get(), &status);
        return status;
    }
    [[nodiscard]] DWORD id() const { return GetProcessId(process_.get()); }

private:
    windows::Handle process_;
};

}  // namespace vecgon::app
