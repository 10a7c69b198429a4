#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "platform/host.hpp"
#include "scene/painter.hpp"
#include "ui/state/preferences.hpp"
#include "ui/state/workspace.hpp"
#include "ui/widgets.hpp"

namespace vecgon::app {

struct Ui;
using Commands = std::vector<std::function<void(Ui&)>>;

/// A modal window. Its body is drawn each frame until it returns true.
struct Dialog {
    std::string title;
    std::function<bool(Ui&)> body;
    float width = 460;
    /// Called in each frame while the dialog is on top. True once it is done, which ends the
    /// dialog.
    std::function<bool(Ui&)> work{};
    /// On Dear ImGui's clock. Work that ends sooner than this needs no dialog to flash up.
    double hidden_until = 0;
};

/// Why the system's picker was opened. Its files come as if they were dropped.
enum class FilePurpose : std::uint8_t { unasked, opening, adding };

enum class ListTab : std::uint8_t { items, layers, snags, events };

/// What the lists on the left remember.
struct Lists {
    ListTab tab = ListTab::items;
    bool has_keys = false;  ///< A row was clicked last, so the arrow keys move among the rows.
    int steps = 0;          ///< What those keys have asked for since the last frame.
    bool extends = false;   ///< With Shift.
    ItemId anchor = 0, cursor = 0;  ///< The two ends of a range.
    std::vector<ItemId> followed;   ///< The selection that the list was last scrolled to.
    std::set<LayerId> folded;
    bool shows_harmless = false;
    float height = 0;  ///< Of all that the pane held in the last frame.
    /// What the events and the game's log were last scrolled to.
    std::optional<std::size_t> featured_event;
    std::optional<FrameIndex> logged_frame;
};

struct Menus {
    std::optional<int> open, wanted;  ///< Among those of the bar, from the left.
    std::optional<Point> on_canvas;   ///< Where the canvas's own is to open.
};

/// Everything that the panels share.
struct Ui {
    explicit Ui(Host from) : host(std::move(from)), workspace(host) {}

    Host host;
    Preferences preferences;
    Workspace workspace;
    Widgets widgets;
    Painter painter;

    /// This frame's event.
    std::optional<Event> event;
    bool key_is_taken = false;  ///< It has moved the focus, or pressed what has it.
    Point pointer = nowhere;
    Mods mods;
    Rect canvas;
    bool pointer_on_canvas = false;
    bool menu_was_open = false;  ///< A click that closes a menu does nothing else.

    /// The last is on top, and the only one shown.
    std::vector<std::shared_ptr<Dialog>> dialogs;
    /// Edits that would pull the scene from under a panel wait for the end of the panels.
    Commands deferred;
    /// What the system has answered since the last frame.
    std::shared_ptr<Commands> replies = std::make_shared<Commands>();
    /// Names the undo step of the edit that a panel is previewing.
    std::string panel_edit;

    std::string notice;
    double notice_until = 0;
    bool offer_reload = false;
    FilePurpose asked_files_for = FilePurpose::unasked;
    std::string item_filter;
    Lists lists;
    Menus menus;
    bool focus_name = false, local_vertices = false;
    bool has_both_sides = true;
    bool lists_in_front = false;  ///< In a window too narrow for both sides.
    std::optional<FilePath> png_wanted;
    bool quit = false;

    [[nodiscard]] Editor& editor() { return workspace.editor; }
    [[nodiscard]] Selection& selection() { return workspace.editor.view.selection; }
    [[nodiscard]] const Scene& scene() const { return workspace.scene(); }
    [[nodiscard]] const Theme& theme() const { return *widgets.theme; }
    /// With the band of headlines above it.
    [[nodiscard]] Rect picture() const {
        return {canvas.min - Point{0, painter.drawing().band}, canvas.max};
    }
    [[nodiscard]] bool pressed(Key) const;

    /// Lists a file among the recent ones, if it can be opened again.
    void remember(const FilePath&);
    /// A line in the status bar, for a few seconds.
    void tell(std::string);
    void show(Dialog dialog) { dialogs.push_back(std::make_shared<Dialog>(std::move(dialog))); }
    /// Shows an edit at once. It becomes an undo step when the mouse lets go of the control.
    void preview(std::string label, const std::function<void(Scene&)>& edit);

    /// The same, but those that only say how the scene is looked at are no edit.
    void change_settings(std::string label, const SceneSettings&);
    /// Runs `then` at the end of the panels once the system has answered, if this is still alive.
    template <class Value>
    Reply<Value> reply(std::function<void(Ui&, Value)> then) {
        return [inbox = std::weak_ptr(replies), act = std::move(then)](Value answer) {
            if (const auto commands = inbox.lock())
                commands->emplace_back(
                    [act, value = std::move(answer)](Ui& ui) { act(ui, value); });
        };
    }
};

}  // namespace vecgon::app
