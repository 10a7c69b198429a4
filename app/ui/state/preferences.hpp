#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/file_path.hpp"

namespace vecgon::app {

/// The panes' sizes, in pixels before the UI scale.
struct Layout {
    float left = 0, right = 0, timeline = 0;
    float inspector = 0;  ///< Its share of the right pane.

    friend bool operator==(const Layout&, const Layout&) = default;
};

/// The tracked imgui.ini, which is embedded and never written.
Layout default_layout();

/// A setting that the command line can change for one run, without changing what is kept.
template <class T>
struct Overridable {
    T kept;
    std::optional<T> for_this_run{};

    [[nodiscard]] T get() const { return for_this_run.value_or(kept); }
    void set(T value) { *this = {value}; }
    friend bool operator==(const Overridable& a, const Overridable& b) { return a.kept == b.kept; }
};

struct Preferences {
    static constexpr float min_scale = 0.5F, max_scale = 3;

    Layout layout = default_layout();
    Overridable<bool> light{false};
    Overridable<float> scale{1};
    std::vector<FilePath> recent;  ///< Newest first.

    void remember(const FilePath&);
    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// `kept`, with each setting that differs between `before` and `after` as it is in `after`.
Preferences with_changes(Preferences kept, const Preferences& before, const Preferences& after);

/// Whatever is broken or out of range keeps its default. Dear ImGui never sees the text, since its
/// own reader trusts what it is given.
Preferences read_preferences(std::string_view ini);
std::string write_preferences(const Preferences&);

}  // namespace vecgon::app
