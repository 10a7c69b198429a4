#include "ui/state/preferences.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "formats/builtin_scenes.hpp"
#include "platform/files.hpp"

namespace vecgon::app {
namespace {

constexpr std::size_t max_recent = 10;

template <class Visit>
void each_setting(std::string_view ini, Visit visit) {
    while (!ini.empty()) {
        const std::string_view line = ini.substr(0, ini.find_first_of("\r\n"));
        ini.remove_prefix(std::min(line.size() + 1, ini.size()));
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos)
            visit(line.substr(0, equals), line.substr(equals + 1));
    }
}

void take_number(float& setting, std::string_view text, float low, float high) {
    if (const auto value = parse_float(text); value && *value >= low && *value <= high)
        setting = *value;
}

void read_layout(Layout& layout, std::string_view ini) {
    each_setting(ini, [&](std::string_view key, std::string_view value) {
        if (key == "left") take_number(layout.left, value, 50, 4000);
        if (key == "right") take_number(layout.right, value, 50, 4000);
        if (key == "timeline") take_number(layout.timeline, value, 20, 4000);
        if (key == "inspector") take_number(layout.inspector, value, 0.1F, 0.9F);
    });
}

}  // namespace

Layout default_layout() {
    constexpr EmbeddedFile files[] = {
#include "default_layout.inc"
    };
    Layout layout;
    read_layout(layout, files[0].text);
    return layout;
}

void Preferences::remember(const FilePath& path) {
    const FilePath absolute = absolute_path(path);
    if (absolute.text().find_first_of("\r\n") != std::string::npos) return;
    std::erase(recent, absolute);
    recent.insert(recent.begin(), absolute);
    recent.resize(std::min(recent.size(), max_recent));
}

Preferences with_changes(Preferences kept, const Preferences& before, const Preferences& after) {
    const auto take = [&](auto setting) {
        if (before.*setting != after.*setting) kept.*setting = after.*setting;
    };
    take(&Preferences::layout);
    take(&Preferences::light);
    take(&Preferences::scale);
    if (before.recent != after.recent && !after.recent.empty()) kept.remember(after.recent[0]);
    return kept;
}

Preferences read_preferences(std::string_view ini) {
    Preferences preferences;
    read_layout(preferences.layout, ini);
    each_setting(ini, [&](std::string_view key, std::string_view value) {
        if (key == "theme") preferences.light.kept = value == "light";
        if (key == "scale")
            take_number(preferences.scale.kept, value, Preferences::min_scale,
                        Preferences::max_scale);
        if (key == "recent" && !value.empty() && preferences.recent.size() < max_recent)
            preferences.recent.emplace_back(value);
    });
    return preferences;
}

std::string write_preferences(const Preferences& p) {
    std::string ini = fmt::format(
        "[vecgon][Layout]\nleft={}\nright={}\ninspector={}\ntimeline={}\n\n[vecgon][Person]\ntheme="
        "{}\nscale={}\n",
        p.layout.left, p.layout.right, p.layout.inspector, p.layout.timeline,
        p.light.kept ? "light" : "dark", p.scale.kept);
    for (const auto& path : p.recent) ini += "recent=" + path.text() + "\n";
    return ini;
}

}  // namespace vecgon::app
