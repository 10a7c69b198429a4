#include "region/overlay/arrangement.hpp"

#include <algorithm>

#include "exact/predicates.hpp"
#include "math/small_vector.hpp"

namespace vecgon::detail {
namespace {

/// The chains from one node, from below, with each set of equal ones merged.
void add_links(std::span<const Chain> chains, std::span<KeyedIndex> starts, Arrangement& made) {
    const auto first_edge = [&](const KeyedIndex& start) {
        const std::uint32_t first = chains[start.index].first;
        return Segment{made.points[first], made.points[first + 1]};
    };
    sort_stably(starts, [&](const KeyedIndex& a, const KeyedIndex& b) {
        const Segment e = first_edge(a);
        const Vec2 tip = first_edge(b).b;
        return e.b != tip && orientation(e.a, e.b, tip) > 0;
    });
    for (std::size_t i = 0; i < starts.size();) {
        Chain chain = chains[starts[i].index];
        const Segment edge = first_edge(starts[i]);
        for (++i; i < starts.size() && first_edge(starts[i]).b == edge.b; ++i) {
            chain.label.weight = chain.label.weight + chains[starts[i].index].label.weight;
        }
        if (chain.label.weight == Winding{}) {
            made.cancelled.push_back(edge);
        } else {
            made.links.push_back({chain, no_index, {}});
        }
    }
}

/// A link that the scan line meets.
struct Active {
    std::uint64_t end = 0;
    std::uint32_t link = 0;
    /// The start of its edge there, or of an earlier one.
    std::uint32_t edge = 0;
};

}  // namespace

Arrangement::Arrangement(std::span<const Vec2> its_points, std::span<const Chain> chains)
    : points(its_points) {
    // A chain's start has its index, and its end an index past those of all starts.
    const auto count = static_cast<std::uint32_t>(chains.size());
    std::vector<KeyedIndex> events(2 * chains.size());
    for (std::uint32_t c = 0; c < count; ++c) {
        events[c] = {order_of(points[chains[c].first]), c};
        events[count + c] = {order_of(points[chains[c].last]), count + c};
    }
    sort_by_key(events);
    links.reserve(count);
    nodes.reserve(count);
    arrivals.reserve(count);
    std::vector<Active> status;
    status.reserve(32);

    for (std::size_t i = 0; i < events.size();) {
        const auto [order, index] = events[i];
        const Vec2 point = points[index < count ? chains[index].first : chains[index - count].last];
        const std::size_t first_event = i;
        while (i < events.size() && events[i].key == order && events[i].index < count) ++i;
        const auto first_link = static_cast<std::uint32_t>(links.size());
        add_links(chains, std::span(events).subspan(first_event, i - first_event), *this);
        while (i < events.size() && events[i].key == order) ++i;

        auto place = std::partition_point(status.begin(), status.end(), [&](Active& active) {
            if (active.end == order) return false;
            while (order_of(points[active.edge + 1]) < order) ++active.edge;
            return orientation(points[active.edge], points[active.edge + 1], point) > 0;
        });
        const auto node = static_cast<std::uint32_t>(nodes.size());
        std::uint32_t below = place == status.begin() ? no_index : place[-1].link;
        auto past = place;
        for (; past != status.end() && past->end == order; ++past) {
            arrivals.push_back(past->link);
            links[past->link].end = node;
        }
        const auto leaving = static_cast<std::ptrdiff_t>(links.size() - first_link);
        const std::ptrdiff_t more = leaving - (past - place);
        place = more > 0 ? status.insert(place, static_cast<std::size_t>(more), Active{})
                         : status.erase(place, place - more);
        for (std::uint32_t k = first_link; k < links.size(); ++k) {
            Link& link = links[k];
            link.start = node;
            link.below = below;
            link.above =
                (below == no_index ? Winding{} : links[below].above) + link.chain.label.weight;
            *place++ = {order_of(points[link.chain.last]), k, link.chain.first};
            below = k;
        }
        nodes.push_back({static_cast<std::uint32_t>(links.size()),
                         static_cast<std::uint32_t>(arrivals.size())});
    }
}

namespace {

/// A link of a boundary, which runs forward if the inside is above it.
struct Turn {
    std::uint32_t next = no_index;
    bool is_boundary = false, is_forward = false;
};

/// At a node, a boundary goes on by the link that bounds the same wedge of the inside.
std::vector<Turn> turns_of(const Arrangement& arrangement, IsInside is_inside) {
    std::vector<Turn> turns(arrangement.links.size());
    for (std::size_t k = 0; k < turns.size(); ++k) {
        turns[k].is_forward = is_inside(arrangement.links[k].above);
        turns[k].is_boundary = turns[k].is_forward != is_inside(arrangement.links[k].under());
    }
    struct Ray {
        std::uint32_t link;
        bool arrives;
    };
    SmallVector<Ray, 16> around;
    Arrangement::Node before;
    for (const Arrangement::Node node : arrangement.nodes) {
        around.clear();
        for (std::uint32_t k = before.links_end; k < node.links_end; ++k) {
            if (turns[k].is_boundary) around.push_back({k, !turns[k].is_forward});
        }
        for (std::uint32_t i = node.arrivals_end; i > before.arrivals_end; --i) {
            const std::uint32_t k = arrangement.arrivals[i - 1];
            if (turns[k].is_boundary) around.push_back({k, turns[k].is_forward});
        }
        for (std::size_t i = 0; i < around.size(); ++i) {
            if (around[i].arrives)
                turns[around[i].link].next = around[(i == 0 ? around.size() : i) - 1].link;
        }
        before = node;
    }
    return turns;
}

}  // namespace

FlatRings boundary_of(const Arrangement& arrangement, IsInside is_inside) {
    std::vector<Turn> turns = turns_of(arrangement, is_inside);
    FlatRings rings;
    rings.points.reserve(arrangement.points.size());
    // The walk so far, the nodes on it, and for each node where on it that is.
    std::vector<Vec2> walk;
    walk.reserve(arrangement.points.size());
    SmallVector<std::uint32_t, 64> passed;
    std::vector<std::uint32_t> places(arrangement.nodes.size(), no_index);

    for (std::uint32_t first = 0; first < turns.size(); ++first) {
        for (std::uint32_t k = first; turns[k].is_boundary; k = turns[k].next) {
            turns[k].is_boundary = false;
            const Arrangement::Link& link = arrangement.links[k];
            const bool is_forward = turns[k].is_forward;
            const std::uint32_t from = is_forward ? link.start : link.end;
            const std::uint32_t to = is_forward ? link.end : link.start;
            places[from] = static_cast<std::uint32_t>(walk.size());
            passed.push_back(from);
            for (std::uint32_t i = 0; i < link.chain.last - link.chain.first; ++i) {
                walk.push_back(
                    arrangement.points[is_forward ? link.chain.first + i : link.chain.last - i]);
            }
            // Coming back to a node closes a ring, so a hole that touches its piece is one of its
            // own.
            const std::uint32_t start = places[to];
            if (start == no_index) continue;
            rings.add_corners_of(std::span(walk).subspan(start));
            walk.resize(start);
            while (places[to] != no_index) {
                places[passed.back()] = no_index;
                passed.shrink_to(passed.size() - 1);
            }
        }
    }
    return rings;
}

}  // namespace vecgon::detail
