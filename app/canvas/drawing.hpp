#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/image.hpp"
#include "base/point.hpp"
#include "base/rim.hpp"

// A picture of the canvas as plain data, in pixels. It feeds the screen and the SVG writer.
namespace vecgon::app {

struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    friend bool operator==(Color, Color) = default;
    /// With its opacity multiplied by `share`.
    [[nodiscard]] constexpr Color faded(double share) const {
        return {r, g, b, static_cast<std::uint8_t>(a * share)};
    }
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

/// A line with round ends. With `a == b` it is a dot.
struct Stroke {
    Vec2 a, b;
    float width = 1;
    Color color;
};

/// A run of a layer's rings.
struct RingSpan {
    std::uint32_t first_ring = 0, end_ring = 0;
    [[nodiscard]] bool empty() const { return first_ring == end_ring; }
};

/// Even-odd. With a mask, only what is inside both.
struct Fill {
    RingSpan path, mask;
    Color color;
};

/// A round shape with its true arcs, for a format that has them.
struct Curve {
    std::vector<RimLoop> rim;
    double radius = 0;
    RingSpan stands_for;  ///< The rings that approximate it in fills.
    Color outline;
    double width = 0, dash = 0;
};

/// Its art and its images are drawn first, then its fills, and then its strokes.
struct Layer {
    std::vector<SpriteBatch> art;  ///< Only on the screen.
    std::vector<PlacedImage> images;
    std::vector<Vec2> points;
    std::vector<std::uint32_t> ring_starts{0};  ///< Into `points`, with one more at the end.
    std::vector<Fill> fills;
    std::vector<Stroke> strokes;
    std::vector<Curve> curves;  ///< Only for a view with `true_arcs`, in place of their strokes.

    /// Keeps the memory.
    void clear() {
        art.clear();
        images.clear();
        points.clear();
        ring_starts.resize(1);
        fills.clear();
        strokes.clear();
        curves.clear();
    }
};

enum class Font : std::uint8_t { small, normal, strong };

constexpr double font_size(Font font) {
    return font == Font::small ? 14 : font == Font::normal ? 16 : 17;
}

/// One line of text.
struct Label {
    Rect box;
    std::string text;
    Font font = Font::small;
    Color color, backing;
    Point padding;
};

struct Drawing {
    Point size;
    double ui_scale = 1;
    Color background;
    /// The height of the strip above the canvas that has the headlines, at negative y.
    double band = 0;
    Color band_color;
    /// The grid and the shapes, inside `changed` only. Elsewhere they are as in the last drawing.
    Layer base;
    Rect changed;
    /// All the rest, whole.
    Layer overlay;
    std::vector<Label> labels;
};

}  // namespace vecgon::app
