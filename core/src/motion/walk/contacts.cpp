#include <vecgon/bounds.hpp>
#include <vecgon/walk.hpp>

#include "motion/walk/slopes.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon {

using namespace detail;

SurfaceKind surface_kind(Vec2 normal, const Walk& walk) noexcept {
    return Slopes(walk).kind_of(unit_or_zero(normal));
}

std::optional<Vec2> contact_point(const Shape& body, WorldContact contact, const World& world) {
    const Shape* shape = world.shape(contact.shape);
    if (shape == nullptr || shape->empty() || body.empty()) return std::nullopt;
    const Aabb box = body.bounds();
    const double size = longer_side(box);
    // Backing off and coming in again finds the surface with this normal, of several that one shape
    // may touch it with. A crushed body has further to back off.
    for (const double room : {size * 0x1p-10 + 64 * float_step(magnitude_of(box)), size}) {
        const Vec2 back = saturated(unit_or_zero(contact.normal) * room);
        Shape moved = body;
        moved.translate(back);
        const std::optional<Hit> hit = sweep(moved, back * -2, *shape);
        if (hit && hit->t > 0) return hit->point;
    }
    if (const std::optional<Gap> apart = gap(body, *shape)) return apart->on_b;
    return box_centre(box_intersection(box, shape->bounds()).value_or(box));
}

}  // namespace vecgon
