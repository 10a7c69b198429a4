#pragma once

#include <functional>
#include <span>
#include <string>

#include <imgui.h>

#include "canvas/drawing.hpp"
#include "edit/input.hpp"
#include "platform/host.hpp"

// All that differs between Dear ImGui 1.86 and 1.92.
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

/// First and last of each range that is loaded: Latin, Greek, Cyrillic, punctuation, arrows, and
/// the signs that formulas use.
inline constexpr ImWchar glyph_ranges[] = {0x20,   0x24F,  0x370,  0x52F,  0x1E00, 0x1EFF,
                                           0x2010, 0x2027, 0x20AC, 0x20AC, 0x2190, 0x2193,
                                           0x2212, 0x2265, 0xFFFD, 0xFFFD, 0};

class Fonts {
public:
    /// Before `ImGui::NewFrame`. Uses the first of each list that is a font, and Dear ImGui's own
    /// if none is.
    void load(std::span<const FilePath> regular, std::span<const FilePath> strong, float scale);

    [[nodiscard]] ImFont* face(Font font) const { return faces_[static_cast<std::size_t>(font)]; }
    [[nodiscard]] float size(Font font) const {
        return std::round(static_cast<float>(font_size(font)) * scale_);
    }
    [[nodiscard]] float width(std::string_view, Font) const;
    /// Undone by `ImGui::PopFont`.
    void push(Font) const;

private:
    std::string regular_, strong_;  ///< The files, which Dear ImGui borrows.
    ImFont* faces_[3] = {};
    float scale_ = 1;
};

/// A child window with the style's padding and no border.
bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags = 0);

}  // namespace vecgon::app
