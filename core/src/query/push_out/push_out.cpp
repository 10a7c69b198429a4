// Most overlaps are ended by the obvious move, which is tried before any search.

#include "query/push_out/push_out.hpp"

#include <array>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "kernels/kernels.hpp"
#include "polygon/translation_steps.hpp"
#include "query/convex.hpp"
#include "query/free_float.hpp"
#include "query/gap.hpp"
#include "query/parting.hpp"
#include "query/relate.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// `least_penetration`, by a search for the move that parts the cores.
Penetration searched_penetration(ShapeView a, ShapeView b) {
    const std::optional<Vec2> move = push_apart(a.core, b.core);
    if (!move) return {};
    const double length = wide_length(widened(*move));
    return {widened(*move) / length, length + reach_of(a, b).sum()};
}

/// For two convex polygons. Empty only if rounding spoils each try.
VECGON_INLINE std::optional<Vec2> along_axis(ShapeView a, ShapeView b, const Penetration& way) {
    const auto [normal, depth] = way;
    // Rounding the move, the translation and a vertex before and after is at most 3 steps in all.
    const double step = float_step(a.state().pose.magnitude + depth);
    if (normal.x != 0 && normal.y != 0 && 3 * step <= depth * 0x1p-16) {
        return narrowed(normal * (depth + 3 * step));
    }
    const Parting parting(a, b, normal);
    for (const double more : {0.0, 0.5, 1.0, 2.0, 3.0}) {
        const Vec2 move = narrowed(normal * (depth + more * step) + Wide{});
        if (parting.holds_after(move)) return move;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Penetration> detail::least_penetration(ShapeView a, ShapeView b) {
    const double reach = reach_of(a, b).sum();
    const bool cores_meet = intersects(a.core, b.core);
    if (!cores_meet || a.is_disc() || b.is_disc()) {
        const ClosestFeatures closest = closest_features(a.core, b.core);
        if (closest.squared == 0) return std::nullopt;
        const double side = cores_meet ? -1 : 1;
        return Penetration{closest.normal() * side, reach - side * square_root(closest.squared)};
    }
    if (!suit_convex_kernels(a.state(), b.state())) return std::nullopt;
    std::optional<Penetration> of_cores = convex_penetration(a.state(), b.state());
    if (of_cores) of_cores->depth += reach;
    return of_cores;
}

std::optional<Vec2> detail::shortest_push_out(const Overlap& overlap, double max_length) {
    const ShapeView mover = overlap.mover;
    const bool is_round = mover.radius > 0 || std::ranges::any_of(overlap.walls, [](ShapeView b) {
                              return b.radius > 0;
                          });
    Penetration deepest;
    for (const ShapeView wall : overlap.walls) {
        if (!shapes_overlap(mover, wall)) continue;
        std::optional<Penetration> found = least_penetration(mover, wall);
        if (!found && is_round) found = searched_penetration(mover, wall);
        if (found && found->depth > deepest.depth) deepest = *found;
    }
    const Wide guess = deepest.normal * deepest.depth;
    const Wide steps = translation_steps(mover.core, guess);
    const double step = std::max(steps.x, steps.y);
    const double min_length = deepest.depth * (1 - 0x1p-13) - 8 * step;
    if (min_length > max_length) return std::nullopt;
    if (deepest.depth > 0 && deepest.depth <= max_length) {
        const auto is_free = [&](Vec2 move) { return overlap.is_free_after(move); };
        const double noise = std::min(step * 0x1p-19, std::min(steps.x, steps.y));
        if (const auto move = free_float_near(guess, steps, noise, guess, is_free)) return move;
    }
    return is_round ? round_push_out(overlap, min_length, max_length)
                    : sharp_push_out(overlap, max_length);
}

std::optional<Vec2> detail::push_apart(ShapeView a, ShapeView b) {
    if (a.radius == 0 && b.radius == 0 && suit_convex_kernels(a.state(), b.state())) {
        const std::optional<Penetration> way = convex_penetration(a.state(), b.state());
        if (!way) return std::nullopt;
        if (const std::optional<Vec2> move = along_axis(a, b, *way)) return move;
    }
    if (!shapes_overlap(a, b)) return std::nullopt;
    const Overlap overlap{a, {&b, 1}, shapes_overlap};
    return a.radius > 0 || b.radius > 0 ? shortest_push_out(overlap)
                                        : sharp_push_out(overlap, longest_move);
}

std::optional<Vec2> push_out(const Polygon& a, const Polygon& b) { return push_apart(a, b); }

std::optional<Vec2> push_out(const Shape& a, const Shape& b) { return push_apart(a, b); }

}  // namespace vecgon
