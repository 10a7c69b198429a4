#pragma once

#include <array>

#include "base/item_header.hpp"
#include "canvas/drawing.hpp"

namespace vecgon::app {

enum class Tone : std::uint8_t { plain, clear, touch, hit, wrong };

/// A colour that each theme has its own of: an item's hue, or else a tone.
struct Paint {
    ItemId hue = 0;
    Tone tone = Tone::plain;
};

struct Theme {
    Color canvas, grid_minor, grid_major, axis;
    Color panel, bar, field, field_hovered, border;
    Color text, text_dim, accent, on_accent;
    Color clear, touch, hit, wrong;
    std::array<Color, item_colors.size() - 1> items;

    /// Of an item's or a layer's hue.
    [[nodiscard]] Color of(ItemId) const;
    [[nodiscard]] Color of(Tone) const;
    [[nodiscard]] Color of(Paint paint) const {
        return paint.hue != 0 ? of(paint.hue) : of(paint.tone);
    }
};

const Theme& dark_theme();
const Theme& light_theme();

}  // namespace vecgon::app
