// The program is of the GUI subsystem, so that a double click opens no console. Started from one,
// it joins that.
#include <algorithm>
#include <iostream>

#include "platform/desktop/desktop.hpp"
#include "platform/windows/names.hpp"
#include "platform/windows/stream_buffers.hpp"
#include "platform/windows/wildcards.hpp"

#include <shellapi.h>

namespace vecgon::app {
namespace {

/// The shell does not wait for the program, so a Ctrl+C at its prompt is not meant for the window.
BOOL WINAPI spare_the_window(DWORD event) {
    const auto is_not_ours = [](HWND window, LPARAM) -> BOOL {
        DWORD process = 0;
        GetWindowThreadProcessId(window, &process);
        return process != GetCurrentProcessId() || window == GetConsoleWindow() ||
               IsWindowVisible(window) == 0;
    };
    return event == CTRL_C_EVENT && EnumWindows(is_not_ours, 0) == 0;
}

/// Makes each standard handle a file, a pipe, a device, the parent's console, or else null.
void join_console() {
    constexpr DWORD ids[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    // Joining may replace even the handles that were redirected, so they are noted first.
    std::vector<std::pair<DWORD, HANDLE>> given;
    for (const DWORD id : ids) given.emplace_back(id, GetStdHandle(id));
    std::erase_if(given,
                  [](const auto& one) { return GetFileType(one.second) == FILE_TYPE_UNKNOWN; });
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) SetConsoleCtrlHandler(spare_the_window, TRUE);

    for (const DWORD id : ids) {
        const auto kept = std::ranges::find(given, id, &std::pair<DWORD, HANDLE>::first);
        // It stays open for as long as the process lives.
        HANDLE handle =
            kept != given.end()
                ? kept->second
                : CreateFileW(id == STD_INPUT_HANDLE ? L"CONIN$" : L"CONOUT$",
                              GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              nullptr, OPEN_EXISTING, 0, nullptr);
        SetStdHandle(id, handle == INVALID_HANDLE_VALUE ? nullptr : handle);
    }
}

/// While it lives, the stream uses a standard handle, and not the C library's text mode.
template <class Buffer>
class Redirection {
public:
    Redirection(std::ios& stream, DWORD id)
        : stream_(stream), buffer_(GetStdHandle(id)), before_(stream.rdbuf(&buffer_)) {}
    Redirection(const Redirection&) = delete;
    Redirection& operator=(const Redirection&) = delete;
    ~Redirection() {
        buffer_.pubsync();
        stream_.rdbuf(before_);
    }

private:
    std::ios& stream_;
    Buffer buffer_;
    std::streambuf* before_;
};

/// Those that `main` gets have lost what the system's code page lacks.
std::vector<std::string> arguments_as_typed() {
    int count = 0;
    const windows::Local<wchar_t*[]> words(CommandLineToArgvW(GetCommandLineW(), &count));
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
        for (std::string& name : windows::expand_wildcards(windows::narrow(words.get()[i])))
            arguments.push_back(std::move(name));
    }
    return arguments;
}

}  // namespace

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
    // An empty drive is then an error to report, and not a dialog of the system's.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    // A double click starts the program in the scene's folder, from which no DLL may be loaded.
    SetDllDirectoryW(L"");

    join_console();
    static Redirection<windows::InputBuffer> in(std::cin, STD_INPUT_HANDLE);
    static Redirection<windows::OutputBuffer> out(std::cout, STD_OUTPUT_HANDLE);
    static Redirection<windows::OutputBuffer> err(std::cerr, STD_ERROR_HANDLE);
    if (windows::is_console(GetStdHandle(STD_OUTPUT_HANDLE))) std::cout << std::unitbuf;
    return arguments_as_typed();
}

void alert(const std::string& text) {
    if (GetStdHandle(STD_ERROR_HANDLE) != nullptr) return;
    MessageBoxW(nullptr, windows::widen(text).c_str(), L"vecgon",
                MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

}  // namespace vecgon::app
