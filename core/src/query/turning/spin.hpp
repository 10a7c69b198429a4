#pragma once

#include <algorithm>
#include <optional>

#include <vecgon/query.hpp>

#include "math/elementary.hpp"
#include "math/trig.hpp"
#include "polygon/edge_view.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// In double, and from the mover's origin at the start.
struct Stretch {
    Wide a, b;

    [[nodiscard]] double distance_to(Wide point) const noexcept {
        return wide_length(point - nearest_between(a, b, point));
    }
    [[nodiscard]] bool parts(const Stretch& other) const noexcept {
        return wide_cross(b - a, other.a - a) * wide_cross(b - a, other.b - a) < 0;
    }
    /// How far the distances of its points from `centre` are from `radius`, or less than zero.
    [[nodiscard]] double radial_gap(Wide centre, double radius) const noexcept {
        const double furthest = std::max(wide_length(a - centre), wide_length(b - centre));
        return std::max(distance_to(centre) - radius, radius - furthest);
    }
};

/// A mover that travels and turns, and a wall.
struct Spin {
    ShapeView a, b;
    Vec2 move;
    Angle turn;
    Vec2 origin = a.core.position();
    /// Added to the mover's place.
    Wide shift{};

    [[nodiscard]] Stretch local(Segment edge) const noexcept {
        return {displacement(origin, edge.a), displacement(origin, edge.b)};
    }
    [[nodiscard]] Wide centre(double time) const noexcept { return widened(move) * time + shift; }
    [[nodiscard]] Wide unit(double time) const noexcept { return cosine_and_sine(turn * time); }

    /// As a game would pose it.
    [[nodiscard]] std::optional<Polygon> posed_at(float time) const noexcept {
        Polygon moved = a.core;
        return moved.translate(move * time) && moved.rotate(turn * time) ? std::optional(moved)
                                                                         : std::nullopt;
    }

    /// The distance between the cores, or `enough` if that is less.
    [[nodiscard]] double clearance(double time, double enough) const noexcept {
        const EdgeView mover(a.core);
        const EdgeView wall(b.core);
        const Wide at = centre(time);
        const Wide way = unit(time);
        const auto world = [&](Wide point) { return saturated(point + widened(origin)); };
        const auto of_mover_is_in_wall = [&](std::uint32_t /*index*/, Vec2 vertex) {
            return contains(b.core, world(at + turned(displacement(origin, vertex), way)));
        };
        const auto of_wall_is_in_mover = [&](std::uint32_t /*index*/, Vec2 vertex) {
            return contains(a.core,
                            world(turned(displacement(origin, vertex) - at, {way.x, -way.y})));
        };
        if (any_ring_start(mover, a.core_box(), of_mover_is_in_wall) ||
            any_ring_start(wall, b.core_box(), of_wall_is_in_mover)) {
            return 0;
        }
        for (std::size_t i = 0; i < a.core.vertex_count(); ++i) {
            const Stretch start = local(a.core.edge(i));
            const Stretch own{at + turned(start.a, way), at + turned(start.b, way)};
            const Aabb near = padded(box_of({world(own.a), world(own.b)}), enough);
            any_edge(
                wall, wall.root(), [&](const Aabb& box) { return boxes_meet(box, near); },
                [&](const WorldEdge& edge) {
                    const Stretch other = local(edge.segment);
                    enough = own.parts(other) && other.parts(own)
                                 ? 0
                                 : std::min({enough, other.distance_to(own.a),
                                             own.distance_to(other.a)});
                    return false;
                });
        }
        return enough;
    }
};

}  // namespace vecgon::detail
