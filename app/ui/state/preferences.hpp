#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace vecgon::app {

/// The panes' sizes, in pixels before the UI scale.
struct Layout {
    float left = 0, right = 0, timeline = 0;
    float inspector = 0;  ///< Its share of the right pane.
};

/// The tracked imgui.ini, which is embedded and never written.
Layout default_layout();

struct Preferences {
    static constexpr float min_scale = 0.5F, max_scale = 3;

    Layout layout = default_layout();
    bool light = false;
    float scale = 1;
    std::vector<std::filesystem::path> recent;  ///< Newest first.

    void remember(const std::filesystem::path&);
};

/// Whatever is broken or out of range keeps its default. Dear ImGui never sees the text, since its
/// own reader trusts what it is given.
Preferences read_preferences(std::string_view ini);
std::string write_preferences(const Preferences&);

}  // namespace vecgon::app
