#include "model/kinds/vectors.hpp"

#include <array>

namespace vecgon::app {
namespace {

constexpr std::array<Option, 8> operations{{
    {"sum", "a + b"},
    {"difference", "a - b"},
    {"product", "a * b"},
    {"quotient", "a / b"},
    {"scaled", "a * k"},
    {"unit", "normalized(a)"},
    {"dot", "dot(a, b)"},
    {"cross", "cross(a, b)"},
}};

}  // namespace

Fields fields(Vectors& v) {
    return {
        {"drawn", "Operation", choice(v.drawn, operations),
         "The operation that is drawn and worked out"},
        {"a", "a", &v.a, "The first vector", "units", {-10, 10}},
        {"b", "b", &v.b, "The second vector", "units", {-10, 10}},
        {"factor", "k", &v.factor, "The number that scales a", "times", {-3, 3}},
        {"position", "Origin", &v.position, "Where both arrows start", "units", {-10, 10}},
    };
}

Handles handles(const Vectors& v) {
    return {{v.position, "move both arrows"},
            {v.position + v.a, "change a"},
            {v.position + v.b, "change b"}};
}

void drag(Vectors& v, std::size_t handle, Vec2 to) {
    (handle == 1 ? v.a : v.b) = narrow(widen(to) - widen(v.position));
}

Rect extent(const Vectors& v) {
    const Point origin = widen(v.position);
    Rect box = rect_of(origin, origin + widen(v.a));
    box.add(origin + widen(v.b));
    const auto result = vector_result(v, v.drawn);
    if (result && is_finite(*result)) box.add(origin + widen(*result));
    return box;
}

std::string_view notation(Operation operation) {
    return operations[static_cast<std::size_t>(operation)].label;
}

std::optional<Vec2> vector_result(const Vectors& v, Operation operation) {
    switch (operation) {
        case Operation::sum: return v.a + v.b;
        case Operation::difference: return v.a - v.b;
        case Operation::product: return v.a * v.b;
        case Operation::quotient: return v.a / v.b;
        case Operation::scaled: return v.a * v.factor;
        case Operation::unit: return normalized(v.a);
        default: return std::nullopt;
    }
}

void start_at_size(Vectors& v, float unit) {
    v.a = Vec2{1, 0.25F} * unit;
    v.b = Vec2{0.25F, -0.75F} * unit;
}

}  // namespace vecgon::app
