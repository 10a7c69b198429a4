#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "motion/slide/surroundings.hpp"

namespace vecgon::detail {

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
