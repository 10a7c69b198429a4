#pragma once

#include <array>
#include <streambuf>

#include "platform/windows/win32.hpp"

// Streams on handles that they do not own. Files and pipes get and give bytes unchanged. A console
// gets and gives UTF-16, so that its code page neither matters nor changes.
namespace vecgon::app::windows {

/// With no handle, it throws the text away.
class OutputBuffer final : public std::streambuf {
public:
    explicit OutputBuffer(HANDLE);

private:
    int_type overflow(int_type) override;
    int sync() override;

    HANDLE handle_;
    bool console_;
    std::array<char, 1U << 14U> bytes_{};
};

/// With no handle, it is empty. At a console, a line that starts with Ctrl+Z ends it.
class InputBuffer final : public std::streambuf {
public:
    explicit InputBuffer(HANDLE);

private:
    int_type underflow() override;

    HANDLE handle_;
    bool console_;
    std::string bytes_;
};

}  // namespace vecgon::app::windows
