#include "platform/windows/stream_buffers.hpp"

#include <algorithm>
#include <cerrno>
#include <ios>

#include "platform/windows/names.hpp"

namespace vecgon::app::windows {
namespace {

/// How many bytes at the end are a character that is not whole yet.
std::size_t unfinished_length(std::string_view text) {
    for (std::size_t count = 1; count <= std::min<std::size_t>(3, text.size()); ++count) {
        const auto byte = static_cast<unsigned char>(text[text.size() - count]);
        const std::size_t needed = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
        if ((byte & 0xC0U) != 0x80U) return count < needed ? count : 0;
    }
    return 0;
}

std::string read_console(HANDLE console) {
    constexpr DWORD most_units = 4096;
    constexpr wchar_t control_z = 0x1A;
    std::wstring text;
    do {
        wchar_t units[most_units];
        DWORD count = 0;
        if (ReadConsoleW(console, units, most_units, &count, nullptr) == 0 || count == 0) break;
        text.append(units, count);
    } while (IS_HIGH_SURROGATE(text.back()));
    return text.starts_with(control_z) ? "" : narrow(text);
}

/// `GetFileType` would also take a socket, or a Unix pipe under Wine, and those end as a file does.
bool is_windows_pipe(HANDLE file) {
    DWORD flags = 0;
    return GetNamedPipeInfo(file, &flags, nullptr, nullptr, nullptr) != 0;
}

std::string read_block(HANDLE file) {
    constexpr DWORD most_bytes = 1U << 16U;
    std::string bytes(most_bytes, '\0');
    DWORD count = 0;
    // A pipe ends with an error. Reading nothing from one means only that nothing was written.
    while (ReadFile(file, bytes.data(), most_bytes, &count, nullptr) != 0) {
        if (count > 0 || !is_windows_pipe(file)) return bytes.substr(0, count);
    }
    const DWORD code = GetLastError();
    if (code == ERROR_MORE_DATA) return bytes.substr(0, count);
    if (code == ERROR_BROKEN_PIPE || code == ERROR_HANDLE_EOF) return "";
    // The stream catches this and turns bad, and its reader looks at errno, as for a file's stream.
    errno = EIO;
    throw std::ios::failure("cannot read", error_of(code));
}

}  // namespace

OutputBuffer::OutputBuffer(HANDLE handle) : handle_(handle), console_(is_console(handle)) {
    setp(bytes_.data(), bytes_.data() + bytes_.size());
}

OutputBuffer::int_type OutputBuffer::overflow(int_type next) {
    if (sync() != 0) return traits_type::eof();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
}

int OutputBuffer::sync() {
    const std::string_view text(pbase(), pptr());
    const std::size_t whole = text.size() - (console_ ? unfinished_length(text) : 0);
    const bool failed = handle_ != nullptr && write_all(handle_, text.substr(0, whole));
    const std::string rest(text.substr(whole));
    setp(bytes_.data(), bytes_.data() + bytes_.size());
    sputn(rest.data(), std::ssize(rest));
    return failed ? -1 : 0;
}

InputBuffer::InputBuffer(HANDLE handle) : handle_(handle), console_(is_console(handle)) {}

InputBuffer::int_type InputBuffer::underflow() {
    if (handle_ == nullptr) return traits_type::eof();
    bytes_ = console_ ? read_console(handle_) : read_block(handle_);
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_[0]);
}

}  // namespace vecgon::app::windows
