#pragma once

#include "base/file_path.hpp"
#include "platform/windows/win32.hpp"

// Between the program's UTF-8 and Windows' UTF-16.
namespace vecgon::app::windows {

/// For showing: what is not UTF-8 becomes U+FFFD.
std::wstring widen(std::string_view);
/// A lone surrogate becomes three bytes that are not valid UTF-8, as in WTF-8. A name that has one
/// is then refused by `native_name`, and is never taken for another file's.
std::string narrow(std::wstring_view);

/// Absolute, with backslashes, and with `\\?\` in front if it is long. Fails unless it is UTF-8.
Outcome<std::wstring> native_name(const FilePath&);
/// Without `\\?\`.
FilePath plain_name(std::wstring_view native);
/// Of an open file, with every link followed. Empty if its drive cannot tell.
FilePath final_name(HANDLE);

/// Whether a native name is a pipe's or a device's, as NUL and CON are. Merely opening one of those
/// can use it up.
bool is_device(std::wstring_view native);

}  // namespace vecgon::app::windows
