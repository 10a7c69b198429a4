#include "region/nesting.hpp"

#include <vecgon/region.hpp>
#include <vecgon/validate.hpp>

#include "region/overlay/overlay.hpp"

namespace vecgon {

using namespace detail;

std::vector<std::uint32_t> detail::parents_of(const FlatRings& rings) {
    std::vector<std::uint32_t> parents(rings.size(), no_index);
    if (rings.size() < 2) return parents;
    Chains chains;
    chains.expect(rings.points.size());
    for (std::uint32_t r = 0; r < rings.size(); ++r) chains.add_path(rings[r], {{1, 0}, r}, true);
    node_chains(chains);
    const Arrangement arrangement(chains.points, chains.list);

    // The innermost ring above each link. Crossing a link either leaves its ring or enters it.
    std::vector<std::uint32_t> above;
    above.reserve(arrangement.links.size());
    for (const Arrangement::Link& link : arrangement.links) {
        const std::uint32_t ring = link.chain.label.source;
        const std::uint32_t under = link.below == no_index ? no_index : above[link.below];
        if (under != ring) parents[ring] = under;
        above.push_back(under == ring ? parents[ring] : ring);
    }
    return parents;
}

std::vector<std::optional<std::size_t>> enclosing_rings(const Polygon& polygon) {
    std::vector<std::optional<std::size_t>> around;
    if (!is_valid(polygon)) return around;
    for (const std::uint32_t parent : parents_of(rings_of(polygon))) {
        around.push_back(parent == no_index ? std::nullopt : std::optional<std::size_t>(parent));
    }
    return around;
}

std::vector<Polygon> separate_pieces(const Polygon& polygon) {
    const FlatRings rings = overlay(chains_of(rings_of(polygon)), is_odd_in_a);
    const std::vector<std::uint32_t> parents = parents_of(rings);
    std::vector<FlatRings> by_shell(rings.size());
    for (const bool holes : {false, true}) {
        for (std::size_t r = 0; r < rings.size(); ++r) {
            if (is_positively_wound(rings[r]) != holes)
                by_shell[holes ? parents[r] : r].add_corners_of(rings[r]);
        }
    }
    std::vector<Polygon> pieces;
    for (const FlatRings& piece : by_shell) {
        if (piece.size() > 0) pieces.push_back(piece.polygon());
    }
    return pieces;
}

}  // namespace vecgon
