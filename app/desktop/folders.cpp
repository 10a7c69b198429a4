#include "desktop/folders.hpp"

#include <cstdlib>

namespace vecgon::app {
namespace {

std::filesystem::path from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

/// Empty if there is no home.
std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    if (const auto given = from_environment(variable); given.is_absolute()) return given;
    const auto home = from_environment("HOME");
    return home.empty() ? home : home / under_home;
}

}  // namespace

void find_personal_folders(Host& host) {
    if (const auto config = xdg_folder("XDG_CONFIG_HOME", ".config"); !config.empty())
        host.preferences_file = config / "vecgon/imgui.ini";
    if (const auto state = xdg_folder("XDG_STATE_HOME", ".local/state"); !state.empty())
        host.recovery_folder = state / "vecgon/recovery";
}

void find_fonts(Host& host) {
    if (const auto chosen = from_environment("VECGON_FONT"); !chosen.empty()) {
        host.regular_fonts = {chosen};
        return;
    }
    const std::filesystem::path system = "/usr/share/fonts";
    for (const auto& folder :
         {system / "opentype/inter", system / "truetype/inter", system / "rsms-inter-fonts",
          system / "inter", xdg_folder("XDG_DATA_HOME", ".local/share") / "fonts"}) {
        for (const std::string extension : {".otf", ".ttf"}) {
            host.regular_fonts.push_back(folder / ("Inter-Regular" + extension));
            host.strong_fonts.push_back(folder / ("Inter-SemiBold" + extension));
        }
    }
    for (const char* other : {"truetype/noto/NotoSans-Regular.ttf", "noto/NotoSans-Regular.ttf",
                              "truetype/dejavu/DejaVuSans.ttf", "dejavu-sans-fonts/DejaVuSans.ttf",
                              "TTF/DejaVuSans.ttf"}) {
        host.regular_fonts.push_back(system / other);
    }
}

}  // namespace vecgon::app
