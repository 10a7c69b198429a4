#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace vecgon::app {

/// One character, drawn. All in pixels, with y down.
struct Glyph {
    int left = 0, top = 0;  ///< From the pen, on the baseline.
    int width = 0, height = 0;
    float advance = 0;
    std::vector<std::uint8_t> coverage{};  ///< Row by row.
};

/// From the system's fonts, at this many pixels to the em. Empty if none has it.
using GlyphSource = std::function<std::optional<Glyph>(char32_t, float em)>;

}  // namespace vecgon::app
