#include "queries/outline_facts.hpp"

#include <fmt/format.h>
#include <vecgon/measure.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {

std::vector<Problem> problems_of(const SceneCollider& shape) {
    if (shape.geometry.open) return {};
    if (!shape.is_round()) return validate(shape.core(), max_problems_a_shape);
    std::vector<Problem> problems =
        validate(shape.core(), max_problems_a_shape + shape.core().ring_count());
    std::erase_if(problems, [](const Problem& p) {
        return p.fault == Fault::too_few_vertices || p.fault == Fault::no_area;
    });
    problems.resize(std::min(problems.size(), max_problems_a_shape));
    return problems;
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
    const Polygon& polygon = shape.core();
    return {shape, area(polygon), perimeter(polygon), centroid(polygon), is_convex(polygon)};
}

}  // namespace vecgon::app
