#include "motion/walk/platforms.hpp"

#include <algorithm>
#include <limits>

#include "math/elementary.hpp"
#include "motion/walk/stride.hpp"
#include "query/edge_hit.hpp"
#include "query/relate.hpp"

namespace vecgon::detail {
namespace {

/// How a change of transform moves the points of the world that go with a shape.
class FloorMotion {
public:
    FloorMotion(const Transform& from, const Transform& to) noexcept
        : origin_(widened(from.translation)),
          move_(displacement(from.translation, to.translation)) {
        // A floor that is mirrored would throw its rider across.
        const bool is_mirrored =
            double{from.scale.x} * to.scale.x <= 0 || double{from.scale.y} * to.scale.y <= 0;
        if (is_mirrored || (from.rotation == to.rotation && from.scale == to.scale)) return;
        const Wide back = cosine_and_sine(-from.rotation);
        const Wide forth = cosine_and_sine(to.rotation);
        const auto change = [&](Wide axis) {
            const Wide local = turned(axis, back);
            return turned(
                       {local.x / from.scale.x * to.scale.x, local.y / from.scale.y * to.scale.y},
                       forth) -
                   axis;
        };
        per_x_ = change({1, 0});
        per_y_ = change({0, 1});
    }

    [[nodiscard]] Wide shift_at(Wide point) const noexcept {
        return move_ + per_x_ * (point.x - origin_.x) + per_y_ * (point.y - origin_.y);
    }

    /// How much the shifts of two points can differ, for each unit between them.
    [[nodiscard]] double spread() const noexcept {
        return wide_length(per_x_) + wide_length(per_y_);
    }

private:
    Wide origin_, move_, per_x_, per_y_;
};

double size_of(ShapeView body) noexcept { return longer_side(loose_box(body)); }

/// The point of the core that keeps its place on the floor: the nearest to it, or the middle of a
/// side that lies on it.
Wide pivot_of(ShapeView body, Wide normal) noexcept {
    double lowest = std::numeric_limits<double>::infinity();
    for (const Vec2 vertex : body.core.vertices()) {
        lowest = std::min(lowest, wide_dot(normal, widened(vertex)));
    }
    lowest += 0x1p-15 * size_of(body);
    Wide sum;
    double count = 0;
    for (const Vec2 vertex : body.core.vertices()) {
        if (wide_dot(normal, widened(vertex)) > lowest) continue;
        sum = sum + widened(vertex);
        ++count;
    }
    return sum / count;
}

/// Up first and down last, so as to keep clear of the shapes that move along with the floor.
double move_with(Shape& body, Walker& walker, const WallSource& source, const Slopes& slopes,
                 Wide shift, double slack, double step_height) {
    Stride stride(body, source, slopes, walker);
    Legs& legs = stride.legs;
    legs.is_carried = true;
    const double rise = slopes.height(shift);
    stride.lift(std::max(rise, 0.0));
    const double risen = legs.height();
    legs.go(slopes.up * (slack + legs.reach()));
    slack = legs.height() - risen;
    stride.run(slopes.sideways(shift), slopes.up, step_height);
    stride.lift(std::min(rise, 0.0));
    // It may be in the way of something else that has moved. Leaving that comes next.
    const std::optional<Settled> settled = settle(legs.trail.space(), legs.trail.place(), true);
    body.translate(settled ? settled->move : narrowed(legs.trail.place()));
    return slack;
}

/// The floor, and the other tiles of a lift, which have moved into the body but are clear of where
/// it is going.
void list_lift(const Shape& body, ShapeId floor, Wide way, const WallSource& source,
               SmallVector<ShapeId, 16>& lift) {
    lift.push_back(floor);
    Shape there = body;
    there.translate(narrowed(way));
    any_shape_near(*source.world, loose_box(body), source.filter, [&](const Slot& slot) {
        if (slot.id != floor && shapes_overlap(body, slot.shape) &&
            !shapes_overlap(there, slot.shape)) {
            lift.push_back(slot.id);
        }
        return false;
    });
}

/// How far a one-way shape that was under the body has risen into it.
double rise_into(const Shape& body, const Shape& platform, const Slopes& slopes) {
    if (platform.empty() || !shapes_overlap(body, platform)) return 0;
    const double size = size_of(body);
    Shape above = body;
    above.translate(narrowed(slopes.up * (2 * size)));
    const std::optional<EdgeHit> hit = sweep_at(above, narrowed(slopes.up * (-2 * size)), platform);
    return hit && hit->t > 0 ? 2 * size * (1 - hit->t) : 0;
}

}  // namespace

Carried carry(Shape& body, Walker& walker, const WallSource& source, const Slopes& slopes,
              double step_height) {
    const World& world = *source.world;
    const WalkMemory& memory = walker.memory;
    const bool is_where_it_was = body.position() == memory.position;
    Carried carried;
    const Shape* floor = walker.floor == memory.floor ? world.shape(walker.floor) : nullptr;
    if (floor != nullptr && floor->transform() != memory.floor_transform &&
        floor->core().local_vertex(0) == memory.floor_vertex) {
        const FloorMotion motion(memory.floor_transform, floor->transform());
        const Wide shift = motion.shift_at(pivot_of(body, unit_or_zero(walker.floor_normal)));
        const double size = size_of(body);
        const double slack = std::min(size, size * motion.spread() / slopes.steepest.x);
        SmallVector<ShapeId, 16> lift;
        list_lift(body, walker.floor, shift + slopes.up * (slack + size / 64), source, lift);
        WallSource others = source;
        others.also_ignore = lift;
        if (all_finite(narrowed(shift))) {
            carried = {shift, move_with(body, walker, others, slopes, shift, slack, step_height)};
        }
    }
    if (source.drops() || !is_where_it_was) return carried;
    double rise = 0;
    for (const ShapeId id : memory.beneath) {
        const Shape* platform = id == ShapeId::none ? nullptr : world.shape(id);
        if (platform != nullptr) rise = std::max(rise, rise_into(body, *platform, slopes));
    }
    if (rise > 0) carried.slack = move_with(body, walker, source, slopes, slopes.up * rise, 0, 0);
    return carried;
}

void remember_platforms(const Shape& body, Walker& walker, const WallSource& source,
                        const Slopes& slopes) {
    WalkMemory& memory = walker.memory;
    memory.floor = walker.floor;
    const Shape* floor = source.world->shape(walker.floor);
    memory.floor_transform = floor != nullptr ? floor->transform() : Transform{};
    memory.floor_vertex = floor != nullptr ? floor->core().local_vertex(0) : Vec2{};
    memory.position = body.position();
    memory.beneath = {};
    const WorldState* state = WorldAccess::state(*source.world);
    if (state == nullptr || state->one_way_count == 0) return;

    // The nearest, in order.
    std::array<std::pair<float, ShapeId>, std::tuple_size_v<decltype(memory.beneath)>> nearest{};
    nearest.fill({2, ShapeId::none});
    const Wide down = slopes.up * -size_of(body);
    any_shape_near(*source.world, swept_box(loose_box(body), {}, down, 0), source.filter,
                   [&](const Slot& slot) {
                       const Wide facing = widened(slot.collider.one_way);
                       if (slopes.height(facing) <= 0) return false;
                       const auto hit = sweep_at(body, narrowed(down), slot.shape);
                       if (!hit || wide_dot(widened(hit->normal), facing) <= 0) return false;
                       nearest.back() = std::min(nearest.back(), {hit->t, slot.id});
                       std::ranges::sort(nearest);
                       return false;
                   });
    for (std::size_t i = 0; i < nearest.size(); ++i) memory.beneath[i] = nearest[i].second;
}

}  // namespace vecgon::detail
