#pragma once

#include <memory>
#include <string>

#include <imgui.h>

#include "edit/input.hpp"
#include "platform/host.hpp"

// With fonts.cpp, all that needs Dear ImGui's insides or differs between its 1.86 and 1.92.
namespace vecgon::app {

/// The clipboard as Dear ImGui's text fields use it.
struct FieldClipboard {
    Clipboard system;
    std::string borrowed{};
    /// Where an answer goes. One that comes late is typed into the field.
    std::shared_ptr<std::string> arrived = std::make_shared<std::string>();
};

/// Once, on a new context. The clipboard must outlive it.
void connect_imgui(FieldClipboard&);
/// Before `ImGui::NewFrame`.
void type_late_paste(FieldClipboard&);
/// Before `ImGui::NewFrame`.
void feed_imgui(const Event&);
/// Ends the editing of a text field or the drag of a slider.
void release_active_widget();
/// Menus, combo boxes and dialogs.
std::size_t open_popups();
inline bool any_popup_open() { return open_popups() > 0; }
void close_top_menu();
void close_menus();
bool dialog_is_fading_in();

/// Whether a panel, a menu or a dialog there has more than it shows.
bool can_scroll_at(Point);
/// Moves what it shows down by this much.
void scroll_at(Point, double pixels);

/// A child window with the style's padding and no border.
bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags = 0);

/// The control that was drawn last. Its id is zero if it takes no input.
struct LastControl {
    ImGuiID id = 0, window = 0;
    ImGuiID pane = 0;       ///< The child of the main window that it is in.
    std::size_t depth = 0;  ///< How many menus and dialogs it is in.
};
LastControl last_control();
void scroll_to_last_control(float margin);
/// In the next frame it is pressed, or takes the keyboard if it is a text field.
void activate_control(ImGuiID, bool is_text);

}  // namespace vecgon::app
