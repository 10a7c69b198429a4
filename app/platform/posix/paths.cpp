#include <cstdlib>

#include "platform/system.hpp"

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

/// Inter, then common fonts to fall back on. `VECGON_FONT` names one file to use instead.
void find_fonts(SystemPaths& paths) {
    if (const FilePath chosen = from_environment("VECGON_FONT"); !chosen.empty()) {
        paths.regular_fonts = {chosen};
        return;
    }
    const FilePath system = "/usr/share/fonts";
    for (const FilePath& folder :
         {system / "opentype/inter", system / "truetype/inter", system / "rsms-inter-fonts",
          system / "inter", in_xdg_folder("XDG_DATA_HOME", ".local/share", "fonts")}) {
        for (const std::string extension : {".otf", ".ttf"}) {
            paths.regular_fonts.push_back(folder / ("Inter-Regular" + extension));
            paths.strong_fonts.push_back(folder / ("Inter-SemiBold" + extension));
        }
    }
    for (const char* other : {"truetype/noto/NotoSans-Regular.ttf", "noto/NotoSans-Regular.ttf",
                              "truetype/dejavu/DejaVuSans.ttf", "dejavu-sans-fonts/DejaVuSans.ttf",
                              "TTF/DejaVuSans.ttf"}) {
        paths.regular_fonts.push_back(system / other);
    }
}

}  // namespace

SystemPaths system_paths() {
    SystemPaths paths{from_environment("HOME"),
                      in_xdg_folder("XDG_CONFIG_HOME", ".config", "vecgon"),
                      in_xdg_folder("XDG_STATE_HOME", ".local/state", "vecgon/recovery")};
    find_fonts(paths);
    return paths;
}

}  // namespace vecgon::app
