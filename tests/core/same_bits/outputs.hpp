#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <tuple>
#include <type_traits>
#include <vector>

#include <vecgon/all.hpp>

namespace vecgon::same_bits {

/// The numbers in a result, each as the bits of the `double` that equals it, so that the width of
/// `size_t` does not show. Every NaN is recorded as the same one: processors differ in its sign and
/// payload, and the library promises neither. The sign of a zero does count.
class Outputs {
public:
    [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }

    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        const auto value = static_cast<double>(number);
        words_.push_back(std::isnan(value) ? 0x7FF8'0000'0000'0000
                                           : std::bit_cast<std::uint64_t>(value));
    }

    template <class Item>
    void add(const std::optional<Item>& item) {
        add(item.has_value());
        if (item) add(*item);
    }

    template <std::ranges::range Range>
    void add(const Range& items) {
        add(std::ranges::distance(items));
        for (const auto& item : items) add(item);
    }

    template <class... Items>
    void add(const std::tuple<Items...>& items) {
        std::apply([this](const Items&... each) { this->add_all(each...); }, items);
    }

    // A new type of result needs one more line here.
    void add(Vec2 v) { add_all(v.x, v.y); }
    void add(Angle angle) { add(angle.degrees()); }
    void add(Polar polar) { add_all(polar.radius, polar.angle); }
    void add(Aabb box) { add_all(box.min, box.max); }
    void add(Segment segment) { add_all(segment.a, segment.b); }
    void add(const Transform& t) { add_all(t.translation, t.rotation, t.scale); }
    void add(LatticePoint point) { add_all(point.x, point.y); }
    void add(LatticeRow row) { add_all(row.y, row.x_min, row.x_max); }
    void add(Step step) { add_all(step.position, step.arrived, step.stalled); }
    void add(Body body) { add_all(body.position, body.velocity); }
    void add(Missile m) { add_all(m.position, m.direction, m.hit, m.extending); }
    void add(Intercept found) { add_all(found.seconds, found.point); }
    void add(IndexRange range) { add_all(range.begin, range.end); }
    void add(Pair pair) { add_all(pair.a, pair.b); }
    void add(EdgePair pair) { add_all(pair.a, pair.b); }
    void add(const Problem& p) { add_all(p.fault, p.ring, p.first_edge, p.second_edge, p.point); }
    void add(Nearest nearest) { add_all(nearest.point, nearest.distance, nearest.edge); }
    void add(Gap found) { add_all(found.distance, found.on_a, found.on_b); }
    void add(Hit hit) { add_all(hit.t, hit.point, hit.normal); }
    void add(Contact contact) { add_all(contact.obstacle, contact.normal); }
    void add(const Slide& s) { add_all(s.touched, s.normal, s.stuck, s.contacts); }
    void add(const Collider& c) { add_all(c.layers, c.one_way, c.user); }
    void add(const WorldHit& h) { add_all(h.shape, h.t, h.point, h.normal, h.edge); }
    void add(const NearestShape& nearest) { add_all(nearest.shape, nearest.gap); }
    void add(ShapePair pair) { add_all(pair.a, pair.b); }
    void add(WorldContact contact) { add_all(contact.shape, contact.normal); }
    void add(const WorldSlide& slide) { add_all(slide.crushed, slide.contacts); }
    void add(const Walker& w) {
        add_all(w.velocity, w.on_floor, w.on_wall, w.on_ceiling, w.crushed, w.floor, w.floor_normal,
                w.floor_velocity, w.contacts);
    }
    void add(const Runner& r) { add_all(r.walker, r.jumped); }
    void add(PlatformerRates r) {
        add_all(r.acceleration, r.take_off_speed, r.gravity, r.fall_gravity, r.release_gravity);
    }
    void add(const FollowCamera& camera) { add_all(camera.centre, camera.focus, camera.lead); }
    void add(const Shape& s) { add_all(s.core(), s.radius(), s.bounds(), s.empty()); }

    void add(const Polygon& polygon) {
        add_all(polygon.transform(), polygon.bounds(), polygon.ring_count(),
                polygon.vertex_count());
        for (std::size_t i = 0; i < polygon.vertex_count(); ++i) add(polygon.vertex(i));
    }

private:
    template <class... Items>
    void add_all(const Items&... items) {
        (add(items), ...);
    }

    std::vector<std::uint64_t> words_;
};

}  // namespace vecgon::same_bits
