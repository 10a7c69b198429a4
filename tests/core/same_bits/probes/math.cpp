#include <algorithm>
#include <cstdint>

#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

auto vec2_operators(Vec2 a, Vec2 b, float k) {
    Vec2 sum = a;
    sum += b;
    sum *= k;
    sum -= a;
    sum /= b;
    sum *= a;
    sum /= k;
    return std::tuple{-a, a + b, a - b, a * b, a / b, a * k, k * b, a / k, sum, a == b};
}

auto angle_operators(Angle a, Angle b, double k) {
    Angle sum = a;
    sum += b;
    sum *= k;
    sum -= a;
    sum /= k;
    return std::tuple{-a, a + b, a - b, a * k, k * b, a / k, a / b, sum, a < b, a == b};
}

auto length_comparisons(Vec2 a, Vec2 b) {
    using namespace length_order;
    return std::tuple{(a < b), (a > b), a <= b, a >= b};
}

auto struct_comparisons(Vec2 a, Vec2 b, LatticePoint p, LatticePoint q, Count i, Count j) {
    const Pair pair{static_cast<std::uint32_t>(p.x), 0};
    return std::tuple{Aabb{a, a} == Aabb{a, b},
                      Segment{a, a} == Segment{a, b},
                      Polar{a.x} == Polar{b.x},
                      Transform{a} == Transform{b},
                      Contact{0, a} == Contact{0, b},
                      Problem{.point = a} == Problem{.point = b},
                      p == q,
                      LatticeRow{p.y} == LatticeRow{q.y},
                      IndexRange{0, i} == IndexRange{0, j},
                      EdgePair{0, i} == EdgePair{0, j},
                      pair < Pair{4, 5}};
}

auto lattice_disc(Size radius, LatticePoint point) {
    const LatticeDisc disc = LatticeDisc::create(radius).value_or(*LatticeDisc::create(0));
    auto at = disc.begin();
    return std::tuple{disc.extent(), disc.contains(point), disc.row(point.y), *at++,
                      at == disc.end()};
}

auto lattice_ranges(Share share) {
    const auto disc = LatticeDisc::create(std::min(share * 12, 40.0F));
    return disc ? std::optional(std::tuple{disc->count(), *disc, disc->points(), disc->rows()})
                : std::nullopt;
}

}  // namespace

std::vector<Probe> math_probes() {
    return {
        {"Vec2 operators", vec2_operators},
        {"is_finite", is_finite},
        {"dot", dot},
        {"cross", cross},
        {"length", length},
        {"length_squared", length_squared},
        {"distance", distance},
        {"normalized", normalized},
        {"clamp_length", +[](Vec2 v, Size most) { return clamp_length(v, most); }},
        {"lerp", +[](Point a, Point b, Share t) { return lerp(a, b, t); }},
        {"rotated", rotated},
        {"angle_between", angle_between, 4000},
        {"length_order", length_comparisons},

        {"Angle operators", angle_operators},
        {"Angle::from_radians", Angle::from_radians},
        {"Angle::radians", +[](Angle angle) { return angle.radians(); }},
        {"wrapped", wrapped},
        {"turn_toward", turn_toward},

        {"from_polar", from_polar},
        {"to_polar", to_polar, 4000},
        {"from_screen_polar", from_screen_polar},
        {"to_screen_polar", to_screen_polar},

        {"contains(Aabb)", +[](Aabb box, Point point) { return contains(box, point); }},
        {"intersects(Aabb)", +[](Aabb a, Aabb b) { return intersects(a, b); }},

        {"side", +[](Segment s, Point point) { return side(s, point); }},
        {"contains(Segment)", +[](Segment s, Share t) { return contains(s, lerp(s.a, s.b, t)); }},
        {"intersects(Segment)", +[](Segment a, Segment b) { return intersects(a, b); }},
        {"intersection", intersection},
        {"nearest_point", +[](Segment s, Point point) { return nearest_point(s, point); }},

        {"transformed", transformed},
        {"untransformed", untransformed},

        {"comparisons of structs", struct_comparisons},

        {"LatticeDisc", lattice_disc},
        {"LatticeDisc ranges", lattice_ranges, 60},
    };
}

}  // namespace vecgon::same_bits
