#pragma once

// The text of each value, for `print.hpp`. Nothing here is part of the API.

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <vecgon/camera.hpp>
#include <vecgon/platformer.hpp>
#include <vecgon/recorder.hpp>
#include <vecgon/region.hpp>
#include <vecgon/shape.hpp>
#include <vecgon/smoothing.hpp>
#include <vecgon/triangles.hpp>
#include <vecgon/vecgon.hpp>
#include <vecgon/walk.hpp>
#include <vecgon/world.hpp>

namespace vecgon::detail {

class Printer {
public:
    [[nodiscard]] const std::string& text() const noexcept { return text_; }

    /// Adds words, numbers, lists and the library's values.
    template <class... Items>
    void add(const Items&... items) {
        (add_one(items), ...);
    }

    /// `Type{name: value, ...}`, from names and values in turn.
    template <class... Fields>
    void record(const char* type, const Fields&... fields) {
        add(type, "{");
        add_fields(fields...);
        add("}");
    }

    /// The name of an enumerator, from those of its type in order, or else `Type(number)`.
    template <class Enum>
    void enumerator(const char* type, Enum value, std::initializer_list<const char*> names) {
        const auto index = static_cast<std::uint64_t>(value);
        if (index < names.size()) return add(names.begin()[static_cast<std::size_t>(index)]);
        add(type, "(", static_cast<std::underlying_type_t<Enum>>(value), ")");
    }

private:
    template <class Item>
    void add_one(const Item& item) {
        if constexpr (std::convertible_to<Item, const char*>) {
            text_ += item;
        } else if constexpr (std::same_as<Item, bool>) {
            text_ += item ? "true" : "false";
        } else if constexpr (std::is_arithmetic_v<Item>) {
            add_number(item);
        } else if constexpr (requires { item.has_value(); }) {
            item.has_value() ? add(*item) : add("none");
        } else if constexpr (requires { item.begin(); }) {
            add_list(item);
        } else {
            print_value(*this, item);
        }
    }

    template <class Number>
    void add_number(Number number) {
        std::array<char, 32> digits{};  // A double takes at most 24.
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        const std::string_view written(digits.data(),
                                       static_cast<std::size_t>(end - digits.data()));
        // Processors differ in the sign of a NaN, and libraries in how they spell it.
        text_ += written.find("nan") == std::string_view::npos ? written : "nan";
    }

    template <class List>
    void add_list(const List& list) {
        const char* separator = "";
        add("[");
        for (const auto& item : list) {
            add(separator, item);
            separator = ", ";
        }
        add("]");
    }

    template <class Value, class... Rest>
    void add_fields(const char* name, const Value& value, const Rest&... rest) {
        add(name, ": ", value);
        if constexpr (sizeof...(rest) > 0) {
            add(", ");
            add_fields(rest...);
        }
    }

    std::string text_;
};

/// Keeps out the types that merely convert to one of those below.
template <class Other>
void print_value(Printer& out, const Other& v) = delete;

inline void print_value(Printer& out, const Vec2& v) { out.add("(", v.x, ", ", v.y, ")"); }
inline void print_value(Printer& out, const LatticePoint& v) { out.add("(", v.x, ", ", v.y, ")"); }
inline void print_value(Printer& out, const Angle& v) { out.add(v.degrees(), " degrees"); }

inline void print_value(Printer& out, const Location& v) {
    out.enumerator("Location", v, {"outside", "boundary", "inside"});
}
inline void print_value(Printer& out, const Relation& v) {
    out.enumerator("Relation", v,
                   {"disjoint", "touching", "overlapping", "contains", "within", "equal"});
}
inline void print_value(Printer& out, const Fault& v) {
    out.enumerator("Fault", v, {"too_few_vertices", "no_area", "edges_cross", "edges_overlap"});
}
inline void print_value(Printer& out, const SurfaceKind& v) {
    out.enumerator("SurfaceKind", v, {"floor", "steep", "wall", "ceiling"});
}
inline void print_value(Printer& out, const FillRule& v) {
    out.enumerator("FillRule", v, {"even_odd", "non_zero"});
}
inline void print_value(Printer& out, const Corners& v) {
    out.enumerator("Corners", v, {"round", "mitred"});
}
inline void print_value(Printer& out, const ShapeId& v) { out.enumerator("ShapeId", v, {"none"}); }

inline void print_value(Printer& out, const Polar& v) {
    out.record("Polar", "radius", v.radius, "angle", v.angle);
}
inline void print_value(Printer& out, const Segment& v) {
    out.record("Segment", "a", v.a, "b", v.b);
}
inline void print_value(Printer& out, const Aabb& v) {
    out.record("Aabb", "min", v.min, "max", v.max);
}
inline void print_value(Printer& out, const Transform& v) {
    out.record("Transform", "translation", v.translation, "rotation", v.rotation, "scale", v.scale);
}
inline void print_value(Printer& out, const LatticeRow& v) {
    out.record("LatticeRow", "y", v.y, "x_min", v.x_min, "x_max", v.x_max);
}
inline void print_value(Printer& out, const IndexRange& v) {
    out.record("IndexRange", "begin", v.begin, "end", v.end);
}
inline void print_value(Printer& out, const Problem& v) {
    out.record("Problem", "fault", v.fault, "ring", v.ring, "first_edge", v.first_edge,
               "second_edge", v.second_edge, "point", v.point);
}
inline void print_value(Printer& out, const EdgePair& v) {
    out.record("EdgePair", "a", v.a, "b", v.b);
}
inline void print_value(Printer& out, const Triangle& v) {
    out.record("Triangle", "a", v.a, "b", v.b, "c", v.c);
}
inline void print_value(Printer& out, const Pair& v) { out.record("Pair", "a", v.a, "b", v.b); }
inline void print_value(Printer& out, const Nearest& v) {
    out.record("Nearest", "point", v.point, "distance", v.distance, "edge", v.edge);
}
inline void print_value(Printer& out, const Gap& v) {
    out.record("Gap", "distance", v.distance, "on_a", v.on_a, "on_b", v.on_b);
}
inline void print_value(Printer& out, const Hit& v) {
    out.record("Hit", "t", v.t, "point", v.point, "normal", v.normal);
}
inline void print_value(Printer& out, const Contact& v) {
    out.record("Contact", "obstacle", v.obstacle, "normal", v.normal);
}
inline void print_value(Printer& out, const Slide& v) {
    out.record("Slide", "touched", v.touched, "normal", v.normal, "stuck", v.stuck, "contacts",
               v.contacts);
}
inline void print_value(Printer& out, const Step& v) {
    out.record("Step", "position", v.position, "arrived", v.arrived, "stalled", v.stalled);
}
inline void print_value(Printer& out, const Body& v) {
    out.record("Body", "position", v.position, "velocity", v.velocity);
}
inline void print_value(Printer& out, const ScalarBody& v) {
    out.record("ScalarBody", "value", v.value, "velocity", v.velocity);
}
inline void print_value(Printer& out, const AngularBody& v) {
    out.record("AngularBody", "angle", v.angle, "velocity", v.velocity);
}
inline void print_value(Printer& out, const Arrive& v) {
    out.record("Arrive", "max_speed", v.max_speed, "max_acceleration", v.max_acceleration);
}
inline void print_value(Printer& out, const Missile& v) {
    out.record("Missile", "position", v.position, "direction", v.direction, "hit", v.hit,
               "extending", v.extending);
}
inline void print_value(Printer& out, const Homing& v) {
    out.record("Homing", "speed", v.speed, "turn_per_second", v.turn_per_second, "hit_radius",
               v.hit_radius);
}
inline void print_value(Printer& out, const Intercept& v) {
    out.record("Intercept", "seconds", v.seconds, "point", v.point);
}
inline void print_value(Printer& out, const Circle& v) {
    out.record("Circle", "centre", v.centre, "radius", v.radius);
}
inline void print_value(Printer& out, const Capsule& v) {
    out.record("Capsule", "a", v.a, "b", v.b, "radius", v.radius);
}
inline void print_value(Printer& out, const Collider& v) {
    out.record("Collider", "layers", v.layers, "one_way", v.one_way, "user", v.user);
}
inline void print_value(Printer& out, const Filter& v) {
    out.record("Filter", "mask", v.mask, "ignore", v.ignore);
}
inline void print_value(Printer& out, const WorldHit& v) {
    out.record("WorldHit", "shape", v.shape, "t", v.t, "point", v.point, "normal", v.normal, "edge",
               v.edge);
}
inline void print_value(Printer& out, const NearestShape& v) {
    out.record("NearestShape", "shape", v.shape, "gap", v.gap);
}
inline void print_value(Printer& out, const ShapePair& v) {
    out.record("ShapePair", "a", v.a, "b", v.b);
}
inline void print_value(Printer& out, const WorldContact& v) {
    out.record("WorldContact", "shape", v.shape, "normal", v.normal);
}
inline void print_value(Printer& out, const WorldSlide& v) {
    out.record("WorldSlide", "crushed", v.crushed, "contacts", v.contacts);
}
inline void print_value(Printer& out, const WorldContacts& v) { out.add(v); }
inline void print_value(Printer& out, const Walk& v) {
    out.record("Walk", "up", v.up, "max_slope", v.max_slope, "step_height", v.step_height, "snap",
               v.snap, "filter", v.filter);
}
inline void print_value(Printer& out, const Walker& v) {
    out.record("Walker", "velocity", v.velocity, "on_floor", v.on_floor, "on_wall", v.on_wall,
               "on_ceiling", v.on_ceiling, "crushed", v.crushed, "floor", v.floor, "floor_normal",
               v.floor_normal, "floor_velocity", v.floor_velocity, "drop_through", v.drop_through,
               "contacts", v.contacts);
}
inline void print_value(Printer& out, const Platformer& v) {
    out.record("Platformer", "top_speed", v.top_speed, "seconds_to_top_speed",
               v.seconds_to_top_speed, "jump_height", v.jump_height, "seconds_to_peak",
               v.seconds_to_peak, "fall_multiplier", v.fall_multiplier, "short_hop_height",
               v.short_hop_height, "coyote_seconds", v.coyote_seconds, "buffer_seconds",
               v.buffer_seconds, "max_fall_speed", v.max_fall_speed, "keeps_floor_speed",
               v.keeps_floor_speed);
}
inline void print_value(Printer& out, const PlatformerInput& v) {
    out.record("PlatformerInput", "run", v.run, "jump", v.jump, "drop", v.drop);
}
inline void print_value(Printer& out, const Runner& v) {
    out.record("Runner", "walker", v.walker, "jumped", v.jumped, "jump_was_held", v.jump_was_held);
}
inline void print_value(Printer& out, const PlatformerRates& v) {
    out.record("PlatformerRates", "acceleration", v.acceleration, "take_off_speed",
               v.take_off_speed, "gravity", v.gravity, "fall_gravity", v.fall_gravity,
               "release_gravity", v.release_gravity);
}
inline void print_value(Printer& out, const CameraRig& v) {
    out.record("CameraRig", "view_size", v.view_size, "dead_zone", v.dead_zone,
               "look_ahead_seconds", v.look_ahead_seconds, "lag_seconds", v.lag_seconds, "bounds",
               v.bounds);
}
inline void print_value(Printer& out, const FollowCamera& v) {
    out.record("FollowCamera", "centre", v.centre, "focus", v.focus, "lead", v.lead, "started",
               v.started);
}

inline void print_value(Printer& out, const RecorderSettings& v) {
    out.record("RecorderSettings", "hz", v.hz, "y_up", v.y_up, "first_frame", v.first_frame,
               "max_bytes", v.max_bytes);
}

/// The local rings, and the transform unless it is the identity: enough to make it again.
inline void print_value(Printer& out, const Polygon& v) {
    std::vector<std::vector<Vec2>> rings(v.ring_count());
    for (std::size_t r = 0; r < rings.size(); ++r) {
        const auto [begin, end] = v.ring(r);
        for (std::size_t i = begin; i < end; ++i) rings[r].push_back(v.local_vertex(i));
    }
    if (v.transform() == Transform{}) return out.record("Polygon", "rings", rings);
    out.record("Polygon", "rings", rings, "transform", v.transform());
}
inline void print_value(Printer& out, const Shape& v) {
    out.record("Shape", "core", v.core(), "radius", v.radius());
}

template <class Value>
concept Printable = requires(Printer& out, const Value& value) { detail::print_value(out, value); };

}  // namespace vecgon::detail
