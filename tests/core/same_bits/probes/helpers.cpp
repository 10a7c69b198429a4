#include <vecgon/bounds.hpp>
#include <vecgon/outlines.hpp>
#include <vecgon/projection.hpp>
#include <vecgon/smoothing.hpp>

#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

auto boxes_around_rings(const Rings& rings, Point a, Point b) {
    std::vector<Aabb> boxes{box_around({a.value, b.value})};
    for (const auto& ring : rings) boxes.push_back(box_around(ring));
    return boxes;
}

auto scalar_spring(Body from, Point to, Share rate, Seconds seconds) {
    const ScalarBody body{from.position.x, from.velocity.x};
    const ScalarBody next = step_spring(body, to.value.x, 20 * rate, seconds);
    return std::tuple{next.value, next.velocity, next == body};
}

auto angular_spring(Angle from, Angle velocity, Angle to, Share rate, Seconds seconds) {
    const AngularBody body{from, velocity};
    const AngularBody next = step_spring(body, to, 20 * rate, seconds);
    return std::tuple{next.angle, next.velocity, next == body};
}

Polygon any_regular_polygon(Count a, Count b, Size radius, Angle first) {
    return regular_polygon(static_cast<int>(a % 15 + 10 * (b % 15)), radius, first);
}

}  // namespace

std::vector<Probe> helper_probes() {
    return {
        {"perpendicular", perpendicular},
        {"project", project},
        {"reject", reject},
        {"reflect", reflect},

        {"is_empty", is_empty},
        {"box_centre", box_centre},
        {"box_size", box_size},
        {"box_from_centre", +[](Point p, Size w, Size h) { return box_from_centre(p, {w, h}); }},
        {"box_around", boxes_around_rings},
        {"merged", merged},
        {"box_intersection", box_intersection},
        {"inflated", +[](Aabb box, Vec2 margin) { return inflated(box, margin.x); }},
        {"translated", translated},
        {"clamp_to_box", +[](Point p, Aabb box) { return clamp_to_box(p, box); }},
        {"encloses", +[](Aabb a, Aabb b, Size by) { return encloses(inflated(a, by), b); }},

        {"rectangle_polygon", +[](Size w, Size h) { return rectangle_polygon({w, h}); }},
        {"box_polygon", box_polygon},
        {"regular_polygon", any_regular_polygon},

        {"step_toward(float)",
         +[](Point p, Size v, Seconds t) { return step_toward(p.value.x, p.value.y, v, t); }},
        {"damp(float)",
         +[](Point p, Share rate, Seconds t) { return damp(p.value.x, p.value.y, 20 * rate, t); }},
        {"damp(Angle)",
         +[](Angle a, Angle to, Share rate, Seconds t) { return damp(a, to, 20 * rate, t); }},
        {"step_spring(ScalarBody)", scalar_spring},
        {"step_spring(AngularBody)", angular_spring},
    };
}

}  // namespace vecgon::same_bits
