#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "motion/slide/surroundings.hpp"

namespace vecgon::detail {

inline bool is_slanted(Wide normal) noexcept { return normal.x != 0 && normal.y != 0; }

/// The float steps to leave above a slanted face, since rounding moves a vertex by up to a step on
/// each axis. On a level or an upright face it often moves none, and the touch can be exact.
inline constexpr double slanted_room = 2;

/// A wall that a slide met.
struct Met {
    std::uint64_t name = 0;
    Vec2 normal;

    friend constexpr bool operator==(Met, Met) noexcept = default;
};

struct Settled {
    /// Exactly free of overlap.
    Vec2 move;
    /// What it had sunk into.
    std::array<std::optional<Met>, 2> met{};
};

/// The move in floats that is nearest to `place` and free, if there is one within a few hairlines.
/// With `as_given`, a place that is free as it is gets no room added.
std::optional<Settled> settle(Surroundings& space, Wide place, bool as_given);

}  // namespace vecgon::detail
