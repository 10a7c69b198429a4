#include "formats/readers/list/families.hpp"

#include <algorithm>

namespace vecgon::app::list {
namespace {

template <class Test>
Cuts cuts_where(const Family& family, Test starts_shape) {
    Cuts cuts{0};
    for (std::size_t i = 1; i < family.size(); ++i) {
        if (starts_shape(family[i - 1], family[i])) cuts.push_back(i);
    }
    cuts.push_back(family.size());
    return cuts;
}

std::size_t polygons_between(const Cuts& cuts) {
    std::size_t count = 0;
    for (std::size_t i = 1; i < cuts.size(); ++i) count += cuts[i] - cuts[i - 1] >= 3 ? 1U : 0U;
    return count;
}

bool cuts_into_polygons(const Cuts& cuts) {
    return cuts.size() > 2 && polygons_between(cuts) == cuts.size() - 1;
}

}  // namespace

void order_by_index(Family& family) {
    if (!std::ranges::all_of(family,
                             [](const LoosePoint& point) { return point.index.has_value(); }))
        return;
    if (std::ranges::is_sorted(family, {}, &LoosePoint::index)) return;
    Family ordered = family;
    std::ranges::sort(ordered, {}, &LoosePoint::index);
    const bool counts_vertices =
        *ordered.back().index - *ordered.front().index + 1 == std::ssize(ordered);
    if (counts_vertices &&
        std::ranges::adjacent_find(ordered, {}, &LoosePoint::index) == ordered.end())
        family = std::move(ordered);
}

Cuts cuts_of(Findings& findings, const Family& family) {
    using P = const LoosePoint&;
    if (std::ranges::all_of(family, [](P p) { return p.index.has_value(); })) {
        // A number in the label counts either the shapes or each shape's vertices.
        Cuts changes = cuts_where(family, [](P a, P b) { return a.index != b.index; });
        if (cuts_into_polygons(changes)) return changes;
        if (changes.size() > 2)
            return cuts_where(family, [](P a, P b) { return b.index < a.index; });
    }
    Cuts headings = cuts_where(family, [](P, P b) { return b.before == Break::heading; });
    if (polygons_between(headings) > 0 && headings.size() > 2) return headings;
    Cuts breaks = cuts_where(family, [](P, P b) { return b.before != Break::none; });
    if (breaks.size() == 2 || polygons_between(breaks) == 0) return {0, family.size()};
    const bool split = cuts_into_polygons(breaks);
    const Part& second = *family[breaks[1]].part;
    findings.import.notes.add(split ? "a gap between vertices was taken to start a new shape"
                                    : "vertices on both sides of a gap were joined",
                              findings.between(second.start, second.end));
    return split ? breaks : Cuts{0, family.size()};
}

}  // namespace vecgon::app::list
