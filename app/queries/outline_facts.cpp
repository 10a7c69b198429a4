#include "queries/outline_facts.hpp"

#include <fmt/format.h>
#include <vecgon/measure.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {

std::vector<Problem> problems_of(const SceneCollider& shape) {
    return shape.geometry.open ? std::vector<Problem>{}
                               : validate(shape.polygon(), max_problems_a_shape);
}

std::string describe(const Problem& p) {
    const std::string at = brief(p.point);
    switch (p.fault) {
        case Fault::too_few_vertices:
            return fmt::format("ring {} has too few vertices, at {}", p.ring, at);
        case Fault::no_area: return fmt::format("ring {} has no area, at {}", p.ring, at);
        case Fault::edges_cross:
            return fmt::format("edges {} and {} cross at {}", p.first_edge, p.second_edge, at);
        case Fault::edges_overlap:
            return fmt::format("edges {} and {} share a stretch at {}", p.first_edge, p.second_edge,
                               at);
    }
    return {};
}

std::string_view name_of(Fault fault) {
    switch (fault) {
        case Fault::too_few_vertices: return "too_few_vertices";
        case Fault::no_area: return "no_area";
        case Fault::edges_cross: return "edges_cross";
        case Fault::edges_overlap: return "edges_overlap";
    }
    return {};
}

Measures measure(const SceneCollider& shape) {
    const Polygon& polygon = shape.polygon();
    return {shape, area(polygon), perimeter(polygon), centroid(polygon), is_convex(polygon)};
}

}  // namespace vecgon::app
