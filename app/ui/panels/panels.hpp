#pragma once

#include "ui/ui.hpp"

// Each fills the current Dear ImGui window.
namespace vecgon::app {

/// Lays out and draws all of the others.
void draw_window(Ui&);

void draw_menu_bar(Ui&);
void draw_canvas_menu(Ui&);
/// Its title and its notes, and the way to the other built-in scenes.
void draw_scene_heading(Ui&);
/// The items, and in a level its layers and its spots that stick too, as tabs.
void draw_lists(Ui&);
void draw_item_list(Ui&);
void draw_layer_tree(Ui&);
void draw_snag_list(Ui&);
void draw_event_list(Ui&);
/// Scrolls a list of equally tall rows, before they are drawn, until this one can be seen.
void scroll_to_row(std::size_t);
struct Problems {
    std::vector<std::string> warnings;
    std::vector<std::pair<ItemId, const Problem*>> invalid;
    std::vector<const Meeting*> overlaps, harmless;
    bool shows_harmless = false;

    [[nodiscard]] std::size_t count() const {
        return warnings.size() + invalid.size() + overlaps.size();
    }
    [[nodiscard]] std::size_t rows() const {
        return count() + (harmless.empty() ? 0 : 1 + (shows_harmless ? harmless.size() : 0));
    }
};
/// For this frame only.
Problems listed_problems(Ui&);
void draw_problem_list(Ui&, const Problems&);
void draw_inspector(Ui&);
/// In the inspector's place, while an operation is being tried.
void draw_reshape_panel(Ui&);
/// Its layer, its body, and the place in a file that it comes from.
void draw_item_origin(Ui&, const Item&);
/// With its heading and its buttons.
void draw_vertex_table(Ui&, const Item&);
void draw_results(Ui&);
/// Play, step and restart, in a line.
void draw_transport(Ui&, bool playing, bool with_speed);
/// In a narrower pane, the timeline takes two lines.
inline constexpr float narrow_timeline = 480;
void draw_timeline(Ui&);
void draw_plots(Ui&);
/// The same two for a recording. The first takes two lines.
void draw_frame_bar(Ui&);
void draw_frame_plots(Ui&);
void draw_experiment_bar(Ui&);
void draw_status_bar(Ui&);

/// Gives the pointer to the editor. The picture itself is the painter's.
void draw_canvas(Ui&);
void draw_labels(Ui&);

}  // namespace vecgon::app
