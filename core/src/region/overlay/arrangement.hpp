#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "region/overlay/chains.hpp"

namespace vecgon::detail {

/// Noded chains as a planar graph, found by a scan line.
struct Arrangement {
    /// Chains that are the same edge become one, with the sum of their weights.
    Arrangement(std::span<const Vec2> its_points, std::span<const Chain> chains);

    struct Link {
        Chain chain;
        /// The link that is just under its start. It comes earlier in the list.
        std::uint32_t below = no_index;
        Winding above;
        /// Its ends, by the index of their nodes.
        std::uint32_t start = 0, end = 0;

        [[nodiscard]] Winding under() const noexcept { return above + -chain.label.weight; }
    };

    /// Where the links that start at a node end in `links`, and those that end there in `arrivals`.
    /// Each are in order from below.
    struct Node {
        std::uint32_t links_end = 0, arrivals_end = 0;
    };

    std::span<const Vec2> points;
    std::vector<Link> links;
    std::vector<Node> nodes;
    std::vector<std::uint32_t> arrivals;
    /// The edges whose weights came to nothing. They are no links.
    std::vector<Segment> cancelled;
};

/// Whether a point with this winding is in a result.
using IsInside = bool (*)(Winding);

/// The boundary of what is inside, as simple rings that have it on their left.
FlatRings boundary_of(const Arrangement& arrangement, IsInside is_inside);

}  // namespace vecgon::detail
