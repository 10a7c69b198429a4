#include <vecgon/aabb.hpp>

#include "math/boxes.hpp"

namespace vecgon {
namespace {

bool holds_anything(Aabb box) noexcept { return box.min.x <= box.max.x && box.min.y <= box.max.y; }

}  // namespace

bool contains(Aabb box, Vec2 point) noexcept {
    return is_finite(point) && detail::box_holds(box, point);
}

bool intersects(Aabb a, Aabb b) noexcept {
    return holds_anything(a) && holds_anything(b) && detail::boxes_meet(a, b);
}

}  // namespace vecgon
