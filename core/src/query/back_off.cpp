#include "query/back_off.hpp"

#include <algorithm>
#include <cmath>

#include "polygon/translation_steps.hpp"
#include "query/relate.hpp"
#include "query/time_of_impact.hpp"
#include "query/tunnelling.hpp"

namespace vecgon::detail {
namespace {

/// Until then no rounding brings even the boxes together.
float surely_free_until(ShapeView a, Vec2 move, ShapeView b) noexcept {
    const Aabb box = padded(a.core_box(), reach_of(a, b).sum() + back_off_room(a, move) / 8);
    return static_cast<float>(BoxTimes(widened(move)).first(box, b.core_box()));
}

template <class IsFree>
float retreat_until(const IsFree& is_free, ShapeView a, Vec2 move, float t, ShapeView b) {
    if (t == 0 || is_free(move * t)) return t;
    const Wide steps = translation_steps(a.core, widened(move) * t);
    const double one_step = std::min(steps.x / std::abs(move.x), steps.y / std::abs(move.y));
    double retreat = std::max(power_of_two_within(one_step) / 2, float_step(t));
    float earliest = 0;
    for (int tries = 0;; ++tries) {
        // Along a slope the rounding is as good as random, so several near times are worth a try.
        // Ever rounder times follow, which keep a shape on the line of a slot that it fits exactly.
        if (tries >= 16 && tries % 4 == 0) retreat *= 2;
        if (tries == 2) earliest = std::min(t, surely_free_until(a, move, b));
        t = std::max(earliest, static_cast<float>((std::ceil(t / retreat) - 1) * retreat));
        if (t == 0 || is_free(move * t)) return t;
        if (t == earliest) earliest = 0;
    }
}

bool cross_between_ends(Segment e, Segment f) noexcept {
    return orientation(e.a, e.b, f.a) * orientation(e.a, e.b, f.b) < 0 &&
           orientation(f.a, f.b, e.a) * orientation(f.a, f.b, e.b) < 0;
}

}  // namespace

double back_off_room(ShapeView a, Vec2 move) noexcept {
    return 16 *
           float_step(start_magnitude(a) + a.radius + std::max(std::abs(move.x), std::abs(move.y)));
}

float backed_off(ShapeView a, Vec2 move, double time, ShapeView b, std::optional<EdgePair> met) {
    const auto is_free = [&](Vec2 way) {
        Polygon moved = a.core;
        if (!moved.translate(way)) return true;
        if (met && cross_between_ends(moved.edge(met->a), b.core.edge(met->b))) return false;
        return !shapes_overlap({moved, a.radius}, b) && !has_tunnelled(a.core, moved, b.core);
    };
    return retreat_until(is_free, a, move, static_cast<float>(time), b);
}

float backed_off(ShapeView a, Vec2 move, double time, ShapeView b, const Parting& parting) {
    const auto is_free = [&](Vec2 way) { return parting.holds_after(way); };
    return retreat_until(is_free, a, move, static_cast<float>(time), b);
}

}  // namespace vecgon::detail
