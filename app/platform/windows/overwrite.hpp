#pragma once

#include "platform/windows/win32.hpp"

namespace vecgon::app::windows {

/// Writes at the file's pointer, and waits until the disk has it.
std::error_code write_to_disk(HANDLE, std::string_view bytes);
/// In place. The part past the old end goes first, so that a full disk leaves the old bytes.
std::error_code overwrite(HANDLE, std::string_view bytes);

}  // namespace vecgon::app::windows
