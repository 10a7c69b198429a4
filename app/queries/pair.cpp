#include "queries/pair.hpp"

namespace vecgon::app {

std::uint64_t pair_size(const Polygon& a, const Polygon& b) {
    return std::uint64_t{a.vertex_count()} * b.vertex_count();
}

Relation relation_between(const Shape& a, const Shape& b) {
    if (a.radius() == 0 && b.radius() == 0) return relate(a.core(), b.core());
    if (!intersects(a, b)) return Relation::disjoint;
    return overlaps(a, b) ? Relation::overlapping : Relation::touching;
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

std::string_view sign_in_words(int sign) {
    return sign == 0 ? "zero" : sign > 0 ? "positive" : "negative";
}

}  // namespace vecgon::app
