#pragma once

#include <array>
#include <cstdint>

#include "base/field.hpp"

namespace vecgon::app {

/// The side from which a one-way shape is solid. It is named by the axes, which no view changes.
enum class Side : std::uint8_t { none, minus_y, plus_y, minus_x, plus_x };

/// As `Collider::one_way` takes it.
inline Vec2 facing(Side side) {
    constexpr std::array<Vec2, 5> ways{{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return ways[static_cast<std::size_t>(side)];
}

inline Field one_way_field(Side& side) {
    static constexpr std::array<Option, 5> options{{
        {"none", "No: solid all round"},
        {"-y", "From −y: top, if y is down"},
        {"+y", "From +y: top, if y is up"},
        {"-x", "From −x: the left"},
        {"+x", "From +x: the right"},
    }};
    return Field{"one_way", "One-way", choice(side, options),
                 "Movers are stopped from this side only, and pass through from the others"}
        .since(2);
}

}  // namespace vecgon::app
