#include <cstdlib>

#include "platform/desktop/desktop.hpp"

namespace vecgon::app {
namespace {

FilePath from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

/// Empty if there is no home.
FilePath in_xdg_folder(const char* variable, const char* under_home, const char* name) {
    if (const FilePath given = from_environment(variable); given.is_absolute()) return given / name;
    const FilePath home = from_environment("HOME");
    return home.empty() ? home : home / under_home / name;
}

}  // namespace

SystemPaths system_paths() {
    return {from_environment("HOME"), in_xdg_folder("XDG_CONFIG_HOME", ".config", "vecgon"),
            in_xdg_folder("XDG_STATE_HOME", ".local/state", "vecgon/recovery"),
            from_environment("VECGON_FONT")};
}

}  // namespace vecgon::app
