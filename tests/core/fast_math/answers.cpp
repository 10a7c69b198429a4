#include "core/fast_math/answers.hpp"

#include <bit>

#include <vecgon/vecgon.hpp>

namespace vecgon::fast_math_test {

#if defined(__FAST_MATH__)
Answers answers_with_fast_math(const Question& question) {
#else
Answers answers_without_fast_math(const Question& question) {
#endif
    const Polygon a = support::polygon_of(question.a, question.pose_a);
    const Polygon b = support::polygon_of(question.b, question.pose_b);
    const Vec2 point = question.point;
    const auto bits = [](auto value) { return std::bit_cast<std::uint64_t>(value); };
    const Vec2 not_a_point = std::bit_cast<Vec2>(~std::uint64_t{0});
    return {intersects(a, b),
            any_vertex_inside(a, b),
            static_cast<std::uint64_t>(locate(a, point)),
            validate(a).size(),
            is_convex(a),
            intersects(a.edge(0), b.edge(0)),
            static_cast<std::uint64_t>(side(a.edge(0), point)),
            bits(a.bounds().min),
            bits(a.vertex(0)),
            bits(transformed(question.b[0][0], question.pose_b)),
            bits(area(a)),
            bits(to_polar(point).angle.radians()),
            bits(step_toward(point, b.vertex(0), 3, 0.01F).position),
            is_finite(not_a_point),
            contains(a, not_a_point),
            Polygon::create({not_a_point}).has_value()};
}

}  // namespace vecgon::fast_math_test
