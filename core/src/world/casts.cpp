// Rays and sweeps in a world.

#include <algorithm>
#include <tuple>

#include <vecgon/world.hpp>

#include "query/back_off.hpp"
#include "query/edge_hit.hpp"
#include "world/world_state.hpp"

namespace vecgon {

using namespace detail;

namespace {

bool comes_before(const WorldHit& a, const WorldHit& b) noexcept {
    return std::tie(a.t, a.shape) < std::tie(b.t, b.shape);
}

WorldHit named(const Slot& slot, const EdgeHit& hit) noexcept {
    return {slot.id, hit.t, hit.point, hit.normal, hit.edge};
}

/// The first of the hits that `ask(ShapeView)` gives, where none comes before `box` meets the
/// shape's.
template <class Ask>
std::optional<WorldHit> first_hit(const World& world, const Aabb& box, Wide move, Filter filter,
                                  const Ask& ask) {
    std::optional<WorldHit> first;
    float limit = 1;
    any_shape_on_way(world, box, move, limit, filter, [&](const Slot& slot) {
        const std::optional<EdgeHit> hit = ask(slot.shape);
        if (hit && (!first || comes_before(named(slot, *hit), *first))) {
            first = named(slot, *hit);
            // A later time may still round to this one.
            limit = hit->t * (1 + 0x1p-22F) + 0x1p-140F;
        }
        return false;
    });
    return first;
}

/// Calls `visit(WorldHit)` on each hit, until it returns true.
template <class Visit>
bool any_hit(Segment path, const World& world, Filter filter, const Visit& visit) {
    if (!all_finite(path.a, path.b)) return false;
    const float limit = 1;
    return any_shape_on_way(world, {path.a, path.a}, displacement(path.a, path.b), limit, filter,
                            [&](const Slot& slot) {
                                const std::optional<EdgeHit> hit = cast_at(path, slot.shape);
                                return hit && visit(named(slot, *hit));
                            });
}

}  // namespace

std::optional<WorldHit> cast(Segment path, const World& world, Filter filter) noexcept {
    if (!all_finite(path.a, path.b)) return std::nullopt;
    return first_hit(world, {path.a, path.a}, displacement(path.a, path.b), filter,
                     [path](ShapeView shape) { return cast_at(path, shape); });
}

void cast_all(Segment path, const World& world, std::vector<WorldHit>& out, Filter filter) {
    out.clear();
    any_hit(path, world, filter, [&](const WorldHit& hit) {
        out.push_back(hit);
        return false;
    });
    std::ranges::sort(out, comes_before);
}

bool has_line_of_sight(Segment path, const World& world, Filter filter) noexcept {
    return !any_hit(path, world, filter, [](const WorldHit& /*hit*/) { return true; });
}

std::optional<Segment> ricochet(Segment path, const WorldHit& hit, const World& world,
                                Filter filter) noexcept {
    const Wide move = displacement(path.a, path.b);
    const Wide normal = widened(hit.normal);
    const Wide rest = move * (1.0 - hit.t);
    const Wide bounced = rest - normal * (2 * wide_dot(rest, normal));
    const double length = wide_length(move);
    const bool is_sound =
        is_finite(path.a) && is_finite(hit.point) && is_finite(narrowed(bounced / 8));
    if (!is_sound || length == 0 || hit.normal == Vec2{}) return std::nullopt;

    // The start must be in sight of the old one, which puts it on the right side of every wall. In
    // a sharp corner only the way back leads there.
    const double step = float_step(widened(hit.point));
    Vec2 start = path.a;
    for (double back = 2 * step; back < length * hit.t; back *= 4) {
        const double lift = std::min(back, 4 * step + back / 1024);
        const Vec2 trial = saturated(widened(hit.point) + normal * lift - move * (back / length));
        if (has_line_of_sight({path.a, trial}, world, filter)) {
            start = trial;
            break;
        }
    }
    if (start == path.a && !has_line_of_sight({start, start}, world, filter)) return std::nullopt;
    // Nor may rounding turn a glancing path back into the wall.
    const Wide end = widened(start) + bounced;
    const double lift = float_step(end) + wide_length(bounced) * 0x1p-22;
    const bool is_glancing = wide_dot(bounced, normal) < lift;
    return Segment{start, saturated(is_glancing ? end + normal * lift : end)};
}

std::optional<WorldHit> sweep(const Shape& mover, Vec2 move, const World& world, Filter filter) {
    if (mover.empty() || !all_finite(move)) return std::nullopt;
    const ShapeView shape = mover;
    const Aabb box = padded(shape.core_box(), shape.radius + back_off_room(shape, move));
    return first_hit(world, box, widened(move), filter,
                     [&](ShapeView wall) { return sweep_at(shape, move, wall); });
}

}  // namespace vecgon
