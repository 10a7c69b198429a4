#pragma once

#include <optional>

#include "motion/slide/surroundings.hpp"

namespace vecgon::detail {

/// What stops a leg of a slide.
struct Surface {
    /// The share of the leg at which the mover comes to rest on it.
    double time = 0;
    Wide normal;
    const Piece* piece = nullptr;
};

/// The leg is covered.
std::optional<Surface> first_surface(const Surroundings& space, Wide start, Wide leg) noexcept;

}  // namespace vecgon::detail
