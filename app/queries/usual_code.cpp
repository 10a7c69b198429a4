#include "queries/usual_code.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <vecgon/bounds.hpp>

#include "base/numbers.hpp"
#include "queries/pair.hpp"

namespace vecgon::app {
namespace {

float float_cross(Segment s, Vec2 p) {
    return (s.b.x - s.a.x) * (p.y - s.a.y) - (s.b.y - s.a.y) * (p.x - s.a.x);
}

/// The float sign. The first time that it is wrong is noted in `cause`.
int float_side(Segment s, Vec2 p, std::optional<WrongSide>& cause) {
    const float value = float_cross(s, p);
    const int sign = static_cast<int>(value > 0) - static_cast<int>(value < 0);
    if (!cause && sign != side(s, p)) cause = WrongSide{s, p, value, side(s, p)};
    return sign;
}

FloatVerdict float_segments_meet(Segment s, Segment t) {
    FloatVerdict verdict;
    if (!intersects(box_around({s.a, s.b}), box_around({t.a, t.b}))) return verdict;
    const auto straddles = [&](Segment line, Segment ends) {
        const int first = float_side(line, ends.a, verdict.cause);
        return first * float_side(line, ends.b, verdict.cause) <= 0;
    };
    verdict.meets = straddles(s, t) && straddles(t, s);
    if (verdict.meets == intersects(s, t)) verdict.cause.reset();
    return verdict;
}

}  // namespace

FloatVerdict float_contains(const Polygon& polygon, Vec2 point) {
    FloatVerdict verdict;
    for (std::size_t i = 0; i < polygon.vertex_count(); ++i) {
        const Segment edge = polygon.edge(i);
        const bool in_box = contains(box_around({edge.a, edge.b}), point);
        const bool level = (edge.a.y > point.y) != (edge.b.y > point.y);
        if (!in_box && !level) continue;
        const int sign = float_side(edge, point, verdict.cause);
        if (in_box && sign == 0) return {true, verdict.cause};
        if (level && (sign > 0) == (edge.b.y > edge.a.y)) verdict.meets = !verdict.meets;
    }
    return verdict;
}

FloatVerdict float_intersects(const Polygon& a, const Polygon& b) {
    FloatVerdict verdict;
    const auto settles = [&](const FloatVerdict& part) {
        if (part.cause && (part.meets || !verdict.cause)) verdict.cause = part.cause;
        verdict.meets = part.meets;
        return part.meets;
    };
    std::vector<Segment> others;
    others.reserve(b.vertex_count());
    for (std::size_t j = 0; j < b.vertex_count(); ++j) others.push_back(b.edge(j));
    for (std::size_t i = 0; i < a.vertex_count(); ++i) {
        const Segment edge = a.edge(i);
        for (const Segment& other : others) {
            if (settles(float_segments_meet(edge, other))) return verdict;
        }
    }
    for (const auto& [outer, inner] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (std::size_t r = 0; r < inner->ring_count(); ++r) {
            if (settles(float_contains(*outer, inner->vertex(inner->ring(r).begin))))
                return verdict;
        }
    }
    return verdict;
}

std::string why_float_fails(const FloatVerdict& verdict) {
    if (!verdict.cause) return "Its cross products round.";
    const WrongSide& cause = *verdict.cause;
    return fmt::format(
        "For the point {} and the edge from {} to {}, the cross product is {} in float, but is "
        "really {}.",
        exact(cause.point), exact(cause.edge.a), exact(cause.edge.b), brief(cause.float_cross),
        sign_in_words(cause.true_side));
}

}  // namespace vecgon::app
