#pragma once

#include "items/vectors/vectors.hpp"

namespace vecgon::app {

/// Each label is the operation in C++.
inline constexpr std::array<Option, 11> vector_operations{{
    {"sum", "a + b"},
    {"difference", "a - b"},
    {"product", "a * b"},
    {"quotient", "a / b"},
    {"scaled", "a * k"},
    {"unit", "normalized(a)"},
    {"dot", "dot(a, b)"},
    {"cross", "cross(a, b)"},
    {"projection", "project(a, b)"},
    {"reflection", "reflect(a, b)"},
    {"lerp", "lerp(a, b, t)"},
}};

inline std::string_view notation(VectorOperation operation) {
    return vector_operations[static_cast<std::size_t>(operation)].label;
}

/// Empty for dot and cross, which give no vector.
std::optional<Vec2> vector_result(const Vectors&, VectorOperation);
/// The steps from the drawn operation to its result.
std::string working(const Vectors&);

}  // namespace vecgon::app
