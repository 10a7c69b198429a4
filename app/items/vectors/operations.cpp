#include "items/vectors/operations.hpp"

#include <fmt/format.h>
#include <vecgon/projection.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

/// A negative number is bracketed, so that "3 − (-2)" reads well.
std::string operand(float value) {
    return value < 0 ? fmt::format("({})", brief(value)) : brief(value);
}

}  // namespace

std::optional<Vec2> vector_result(const Vectors& v, VectorOperation operation) {
    switch (operation) {
        case VectorOperation::sum: return v.a + v.b;
        case VectorOperation::difference: return v.a - v.b;
        case VectorOperation::product: return v.a * v.b;
        case VectorOperation::quotient: return v.a / v.b;
        case VectorOperation::scaled: return v.a * v.factor;
        case VectorOperation::unit: return normalized(v.a);
        case VectorOperation::projection: return project(v.a, v.b);
        case VectorOperation::reflection: return reflect(v.a, v.b);
        case VectorOperation::lerp: return lerp(v.a, v.b, v.share);
        default: return std::nullopt;
    }
}

std::string working(const Vectors& v) {
    const auto each = [&](std::string_view sign, Vec2 right) {
        return fmt::format("({1} {0} {2}, {3} {0} {4})", sign, brief(v.a.x), operand(right.x),
                           brief(v.a.y), operand(right.y));
    };
    const auto products = [](float p, float q, std::string_view sign, float r, float s) {
        return fmt::format("{} × {} {} {} × {}", brief(p), operand(q), sign, operand(r),
                           operand(s));
    };
    const auto by_angle = [&](std::string_view function) {
        return fmt::format("\n  = |a| |b| {0} θ\n  = {1} × {2} × {0} {3}°", function,
                           brief(length(v.a)), brief(length(v.b)),
                           brief(angle_between(v.a, v.b).degrees()));
    };
    switch (v.drawn) {
        case VectorOperation::sum: return each("+", v.b);
        case VectorOperation::difference: return each("−", v.b);
        case VectorOperation::product: return each("×", v.b);
        case VectorOperation::quotient: return each("/", v.b);
        case VectorOperation::scaled: return each("×", {v.factor, v.factor});
        case VectorOperation::unit:
            return fmt::format("a / √({}² + {}²)", operand(v.a.x), operand(v.a.y));
        case VectorOperation::dot:
            return "a.x b.x + a.y b.y\n  = " + products(v.a.x, v.b.x, "+", v.a.y, v.b.y) +
                   by_angle("cos");
        case VectorOperation::cross:
            return "a.x b.y − a.y b.x\n  = " + products(v.a.x, v.b.y, "−", v.a.y, v.b.x) +
                   by_angle("sin");
        case VectorOperation::projection:
            return fmt::format("b × dot(a, b) / dot(b, b)\n  = {} × {} / {}", brief(v.b),
                               operand(dot(v.a, v.b)), brief(dot(v.b, v.b)));
        case VectorOperation::reflection:
            return fmt::format("a − 2 × project(a, b)\n  = {} − 2 × {}", brief(v.a),
                               brief(project(v.a, v.b)));
        case VectorOperation::lerp:
            return fmt::format("a + (b − a) × t\n  = {} + {} × {}", brief(v.a), brief(v.b - v.a),
                               operand(v.share));
    }
    return {};
}

}  // namespace vecgon::app
