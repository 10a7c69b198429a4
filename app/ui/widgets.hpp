#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/field.hpp"
#include "canvas/theme.hpp"
#include "ui/focus.hpp"
#include "ui/fonts.hpp"
#include "ui/shim.hpp"
#include "ui/style.hpp"

namespace vecgon::app {

/// The program's controls, and the little that they remember between frames. Text passed as a
/// `string_view` is shown as it is; Dear ImGui gives no meaning to its `##` or `%`.
class Widgets {
public:
    const Theme* theme = &dark_theme();
    Fonts fonts;
    Focus focus;
    float scale = 1;
    bool tooltips = true;
    /// Where each named control was in the last frame, if it could be seen. Tests click by these.
    std::map<std::string, Rect, std::less<>> places;

    void begin_frame(bool person_pressed);
    void end_frame();
    /// Whether a tooltip is about to show, so that another frame is due.
    [[nodiscard]] bool tooltip_pending() const { return tooltip_pending_; }
    /// Whether a text field had the keyboard in the last frame.
    [[nodiscard]] static bool typing() { return ImGui::GetIO().WantTextInput; }
    [[nodiscard]] bool typing_prose() const { return prose_frame_ + 1 >= ImGui::GetFrameCount(); }
    /// The next field of prose takes the keyboard, with all of it selected.
    void begin_prose() { prose_wanted_ = true; }
    [[nodiscard]] const std::string& refusal_shown() const { return refusal_; }
    [[nodiscard]] float px(float size) const { return std::round(size * scale); }

    /// Gives the last control its name, its tooltip and its turn at the keyboard.
    void describe(std::string_view name, std::string_view tooltip, Control = Control::button);

    void text(std::string_view, Color, Font = Font::normal) const;
    void wrapped(std::string_view, Color, Font = Font::normal) const;
    void heading(std::string_view) const;
    /// With line ends put in to fit.
    [[nodiscard]] std::string broken(std::string_view, float width, Font = Font::normal) const;
    /// Cut short with an ellipsis to fit.
    [[nodiscard]] std::string fitted(std::string_view, float width, Font = Font::normal) const;
    /// The same, but it is the start that gives way.
    [[nodiscard]] std::string fitted_end(std::string_view, float width) const;
    /// Goes on in the same line if a button with this label still fits there.
    void same_line_if_room(std::string_view words) const;

    bool button(const char* words, std::string_view tooltip, bool lit = false, bool enabled = true);
    /// It shows its icon, and its name too if `named`.
    bool icon_button(const char* icon, const char* name, bool named, std::string_view tooltip,
                     bool lit = false, bool enabled = true);
    bool checkbox(std::string_view words, bool& value, std::string_view tooltip);
    /// A list row, as wide as there is room for unless `width` is given.
    bool row(std::string_view words, bool selected, Color, std::string_view tooltip = {},
             float width = 0);
    /// An icon before a row, and as low.
    bool row_icon(const char* icon, Color, std::string_view name, std::string_view tooltip,
                  Control = Control::row);
    /// Rows follow, then `ImGui::EndCombo`, if it returns true.
    bool begin_combo(std::string_view name, std::string_view shown, std::string_view tooltip,
                     float width = 0);
    /// A label in the left column; the control follows on the same line.
    void label(std::string_view);

    /// Gives the new text once editing ends.
    std::optional<std::string> typed_text(std::string_view name, const std::string& shown,
                                          float width, std::string_view tooltip);
    /// The same for any number of lines, wrapped, as wide as there is room for.
    std::optional<std::string> typed_prose(std::string_view name, const std::string& shown,
                                           int lines, std::string_view tooltip);
    /// Refuses, beside the field, what is no number or is out of range.
    std::optional<double> typed_number(std::string_view name, const std::string& shown,
                                       Range allowed, float width, std::string_view tooltip,
                                       bool as_float = true);
    /// A slider that stretches to hold the value.
    bool slider(std::string_view name, double& value, Range usual, Range allowed, float width,
                std::string_view tooltip);

private:
    bool nameless_button(const char* shown, bool lit, bool enabled) const;

    /// `field` draws the text field, with that label and for that text.
    std::optional<std::string> edit_text(
        std::string_view name, const std::string& shown, std::string_view tooltip,
        const std::function<void(const char*, std::string&)>& field);

    struct Typing {
        std::string text, before;
        int frame = 0;
    };

    std::map<ImGuiID, Typing> typing_;
    int prose_frame_ = -2;  ///< The last in which such a field had the keyboard.
    bool prose_wanted_ = false;
    ImGuiID sliding_ = 0;
    Range sliding_range_;
    std::string refusal_;
    Rect refused_field_;
    Point hovered_corner_;
    double hovered_since_ = 0;
    bool hovering_ = false, tooltip_pending_ = false;
};

/// Calls `row` for each of `count` equally tall rows that can be seen.
void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row);

/// One setting as a labelled control, or two for a vector. True if the value was changed.
/// `names` are the items that a reference may name.
bool edit_field(Widgets&, const Field&, const std::vector<std::string>& names = {});

}  // namespace vecgon::app
