#pragma once

#include <cstdint>
#include <optional>

#include <vecgon/contact.hpp>

#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// See `WorldHit::edge`.
struct EdgeHit : Hit {
    std::uint32_t edge = 0;
};

/// `cast` and `sweep`.
std::optional<EdgeHit> cast_at(Segment path, ShapeView shape) noexcept;
std::optional<EdgeHit> sweep_at(ShapeView a, Vec2 move, ShapeView b);

/// A point of two polygons that meet.
Vec2 shared_point(const Polygon& a, const Polygon& b) noexcept;

}  // namespace vecgon::detail
