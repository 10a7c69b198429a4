#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>

#include "polygon/shape_view.hpp"
#include "query/convex.hpp"

namespace vecgon::detail {

using Collides = bool (*)(ShapeView, ShapeView);

/// A mover, and the walls that it is to be clear of. None is empty, and there is a wall.
struct Overlap {
    ShapeView mover;
    std::span<const ShapeView> walls;
    Collides collides;

    [[nodiscard]] bool is_free_after(Vec2 move) const {
        Polygon moved = mover.core;
        return moved.translate(move) && std::ranges::none_of(walls, [&](ShapeView wall) {
                   return collides({moved, mover.radius}, wall);
               });
    }
};

/// No longer move is a pair of floats.
inline constexpr double longest_move = 0x1p129;

/// The shortest translation of the mover, up to `max_length`, after which it is free.
std::optional<Vec2> shortest_push_out(const Overlap& overlap, double max_length = longest_move);

/// The same where nothing has a radius. And where something has, for an answer that is known to be
/// no shorter than `min_length`.
std::optional<Vec2> sharp_push_out(const Overlap& overlap, double max_length);
std::optional<Vec2> round_push_out(const Overlap& overlap, double min_length, double max_length);

/// No move shorter than its depth parts the two, which meet. Empty if that takes a search.
std::optional<Penetration> least_penetration(ShapeView a, ShapeView b);

/// `push_out`.
std::optional<Vec2> push_apart(ShapeView a, ShapeView b);

}  // namespace vecgon::detail
