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
/// A menu, a combo box or a dialog.
bool any_popup_open();
void close_menus();
bool dialog_is_fading_in();

/// Whether a panel, a menu or a dialog there has more than it shows.
bool can_scroll_at(Point);
/// Moves what it shows down by this much.
void scroll_at(Point, double pixels);

/// A child window with the style's padding and no border.
bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags = 0);

}  // namespace vecgon::app
