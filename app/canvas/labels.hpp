#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "canvas/theme.hpp"

namespace vecgon::app {

/// The width of a text in pixels, UI scale included.
using TextWidth = std::function<double(std::string_view, Font)>;

/// For when no font is at hand, at a UI scale of 1.
double estimated_width(std::string_view, Font);

/// Breaks text at its line ends, and at spaces so that lines fit `room`. A longer word stands
/// alone.
std::vector<std::string_view> wrap_lines(std::string_view, double room,
                                         const std::function<double(std::string_view)>& width);

/// The size of `Labeller::paragraph`'s text.
Point paragraph_size(std::string_view words, Font, const TextWidth&, double ui_scale);
/// Where it goes: it hangs from its point, and gives way to the canvas's edges while that is in
/// sight.
Rect paragraph_box(Point from, Point size, Point canvas_size, double ui_scale);

/// The height of a band for so many lines of headlines.
double headline_band(int rows, double ui_scale);

/// Places labels so that none covers another or leaves the canvas. First come, first served: one
/// that finds no room is left out.
class Labeller {
public:
    Labeller(Drawing&, const Theme&, const TextWidth&);

    /// In the band above the canvas, after the last if there is room on its line. What the band
    /// cannot hold is cut short, or left out.
    void headline(std::string_view words, Color, Font);
    /// A person's text from this point, wrapped, whatever else is there.
    void paragraph(Point, std::string_view words, Color, Font);
    /// Beside a point, toward `away` if there is room there. False if there is none anywhere.
    bool beside(Point, std::string_view text, Color, Point away = {1, -1}, Font = Font::small);
    /// `anchor` is the point's place in the label: (0, 0) is its top left and (1, 1) its bottom
    /// right.
    bool at(Point, Point anchor, std::string_view text, Color, Font = Font::small);
    [[nodiscard]] bool full() const;

    /// While it is set, no label goes where it says, in pixels.
    std::function<bool(const Rect&)> is_taken;

private:
    Drawing& drawing_;
    const Theme& theme_;
    const TextWidth& width_;
    Point headline_end_;  ///< The top right corner of the last one.
};

}  // namespace vecgon::app
