#include <algorithm>

#include <vecgon/region.hpp>

#include "outline/outline.hpp"
#include "region/overlay/overlay.hpp"

namespace vecgon {

using namespace detail;

namespace {

Polygon combined(const Polygon& a, const Polygon& b, IsInside is_inside) {
    Chains chains;
    chains.expect(a.vertex_count() + b.vertex_count());
    FlatRings rings = rings_of(a);
    chains.add_rings(rings, {{1, 0}});
    rings.assign(b);
    chains.add_rings(rings, {{0, 1}});
    return overlay(std::move(chains), is_inside).polygon();
}

/// Leaves of each source's chains just its boundary, weighted to wind once round its inside.
void orient_sources(Chains& chains) {
    std::vector<Chain> unknown;
    std::erase_if(chains.list, [&](const Chain& chain) {
        if (chain.label.source != no_index) unknown.push_back(chain);
        return chain.label.source != no_index;
    });
    std::ranges::stable_sort(unknown, {}, [](const Chain& chain) { return chain.label.source; });
    for (auto first = unknown.begin(); first != unknown.end();) {
        const auto last = std::find_if(first, unknown.end(), [&](const Chain& chain) {
            return chain.label.source != first->label.source;
        });
        const Arrangement alone(chains.points, {first, last});
        for (Arrangement::Link link : alone.links) {
            if (!is_odd_in_a(link.chain.label.weight)) continue;
            link.chain.label.weight = {is_odd_in_a(link.above) ? 1 : -1, 0};
            chains.list.push_back(link.chain);
        }
        first = last;
    }
}

}  // namespace

Polygon united(const Polygon& a, const Polygon& b) {
    return combined(a, b, [](Winding w) { return is_odd(w.a) || is_odd(w.b); });
}

Polygon intersected(const Polygon& a, const Polygon& b) {
    return combined(a, b, [](Winding w) { return is_odd(w.a) && is_odd(w.b); });
}

Polygon subtracted(const Polygon& a, const Polygon& b) {
    return combined(a, b, [](Winding w) { return is_odd(w.a) && !is_odd(w.b); });
}

Polygon united(std::span<const Polygon> polygons) {
    Chains chains;
    FlatRings rings;
    for (std::uint32_t i = 0; i < polygons.size(); ++i) {
        rings.assign(polygons[i]);
        const auto turn =
            static_cast<std::int32_t>(PolygonAccess::state(polygons[i]).pose.convex_winding);
        chains.add_rings(rings, turn != 0 ? Label{{turn, 0}} : Label{{1, 0}, i});
    }
    // All are noded together, so nothing is rounded twice.
    node_chains(chains);
    orient_sources(chains);
    return boundary_of(Arrangement(chains.points, chains.list), is_positive_in_a).polygon();
}

Polygon united(std::initializer_list<Polygon> polygons) {
    return united(std::span(polygons.begin(), polygons.size()));
}

Polygon repaired(const Polygon& polygon) { return repaired(polygon, FillRule::even_odd); }

Polygon repaired(const Polygon& polygon, FillRule rule) {
    const IsInside is_not_zero = [](Winding w) { return w.a != 0; };
    return overlay(chains_of(rings_of(polygon)),
                   rule == FillRule::even_odd ? is_odd_in_a : is_not_zero)
        .polygon();
}

}  // namespace vecgon
