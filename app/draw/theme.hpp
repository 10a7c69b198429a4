#pragma once

#include <array>

#include "draw/drawing.hpp"
#include "model/report/report.hpp"

namespace vecgon::app {

struct Theme {
    Color canvas, grid_minor, grid_major, axis;
    Color panel, bar, field, field_hovered, border;
    Color text, text_dim, accent, on_accent;
    Color clear, touch, hit, wrong;
    std::array<Color, 6> items;

    [[nodiscard]] Color of(ItemId id) const {
        return items[(id + items.size() - 1) % items.size()];
    }
    [[nodiscard]] Color of(Tone) const;
    /// Each version of a mover has its own colour, on the canvas and in the plots.
    [[nodiscard]] Color of(const Run&) const;
};

const Theme& dark_theme();
const Theme& light_theme();

}  // namespace vecgon::app
