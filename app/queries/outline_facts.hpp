#pragma once

#include <optional>
#include <string>
#include <vector>

#include <vecgon/validate.hpp>

#include "queries/colliders.hpp"

// What the library says about one collider by itself.
namespace vecgon::app {

inline constexpr std::size_t max_problems_a_shape = 50;

/// An open chain has none, and a round shape's core needs no area.
std::vector<Problem> problems_of(const SceneCollider&);
/// Such as "edges 0 and 2 cross at (5, 4)".
std::string describe(const Problem&);
std::string_view name_of(Fault);

/// Of a valid outline, which for a round shape is its core.
struct Measures {
    SceneCollider shape;
    double area = 0, perimeter = 0;
    std::optional<Vec2> centroid;
    bool convex = false;
};

Measures measure(const SceneCollider&);

}  // namespace vecgon::app
