#pragma once

// How this system spells a file's name. `std::filesystem::path` is not asked: on Windows it throws
// at a name that is not Unicode, and mingw-w64's does not know \\server\share.
namespace vecgon::app {

/// Whether a backslash separates folders too, and a name may begin with a drive or a server.
#ifdef _WIN32
inline constexpr bool has_windows_names = true;
#else
inline constexpr bool has_windows_names = false;
#endif

}  // namespace vecgon::app
