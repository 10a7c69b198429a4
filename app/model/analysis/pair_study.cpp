#include "model/analysis/pair_study.hpp"

#include <vecgon/query.hpp>

namespace vecgon::app {
namespace {

void add_contained(std::vector<Vec2>& found, const Polygon& inner, const Polygon& outer) {
    constexpr std::size_t max_vertices = 1000;
    if (inner.vertex_count() > max_vertices) return;
    for (std::size_t i = 0; i < inner.vertex_count(); ++i) {
        if (contains(outer, inner.vertex(i))) found.push_back(inner.vertex(i));
    }
}

}  // namespace

std::size_t pair_size(const Polygon& a, const Polygon& b) {
    return a.vertex_count() * b.vertex_count();
}

bool is_overlap(Relation relation) {
    return relation != Relation::disjoint && relation != Relation::touching;
}

std::string_view name_of(Relation relation) {
    switch (relation) {
        case Relation::disjoint: return "disjoint";
        case Relation::touching: return "touching";
        case Relation::overlapping: return "overlapping";
        case Relation::contains: return "contains";
        case Relation::within: return "within";
        case Relation::equal: return "equal";
    }
    return {};
}

PairStudy study_pair(const ItemPtr& a, const ItemPtr& b, bool compare, bool want_push_out) {
    const Polygon& first = a->polygon();
    const Polygon& second = b->polygon();
    PairStudy study;
    study.a = a;
    study.b = b;
    study.relation = relate(first, second);
    if (study.relation == Relation::disjoint) {
        study.gap = gap(first, second);
    } else {
        study.edges = meeting_edges(first, second, max_marked_edges);
        add_contained(study.contained, first, second);
        add_contained(study.contained, second, first);
    }
    if (is_overlap(study.relation) && want_push_out) {
        study.push_out_skipped = pair_size(first, second) > max_push_out_size;
        if (!study.push_out_skipped) study.push_out = push_out(first, second);
    }
    if (compare && pair_size(first, second) <= max_compared_size) {
        study.usual =
            UsualAnswers{any_vertex_inside(first, second), float_intersects(first, second)};
    }
    return study;
}

}  // namespace vecgon::app
