#include "platform/desktop/desktop.hpp"
#include "platform/windows/known_folder.hpp"

namespace vecgon::app {
namespace {

FilePath in_known_folder(const KNOWNFOLDERID& id, const char* name) {
    const FilePath folder = windows::known_folder(id);
    return folder.empty() ? folder : folder / name;
}

FilePath from_environment(const wchar_t* variable) {
    return windows::narrow(windows::filled_text([&](wchar_t* buffer, DWORD size) {
        return GetEnvironmentVariableW(variable, buffer, size);
    }));
}

/// This touches none of them, so one that is asleep or unplugged holds nothing up.
std::vector<FilePath> drives() {
    std::vector<FilePath> roots;
    char letter = 'A';
    for (DWORD present = GetLogicalDrives(); present != 0; present >>= 1U, ++letter) {
        if ((present & 1U) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
    }
    return roots;
}

}  // namespace

SystemPaths system_paths() {
    return {.home = windows::known_folder(FOLDERID_Profile),
            .settings = in_known_folder(FOLDERID_RoamingAppData, "vecgon"),
            .unsaved_work = in_known_folder(FOLDERID_LocalAppData, R"(vecgon\recovery)"),
            .font = from_environment(L"VECGON_FONT"),
            .drives = drives()};
}

}  // namespace vecgon::app
