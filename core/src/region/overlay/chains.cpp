#include "region/overlay/chains.hpp"

#include <algorithm>

namespace vecgon::detail {
namespace {

/// Longer chains would have looser boxes, and would need searching rather than walking.
constexpr std::size_t max_chain_edges = 24;

}  // namespace

void Chains::expect(std::size_t point_count) {
    points.reserve(2 * point_count + 64);
    list.reserve(point_count / 2 + 32);
}

void Chains::add_path(std::span<const Vec2> path, Label label, bool is_closed, bool is_new) {
    if (path.empty()) return;
    std::size_t first = points.size();
    bool rises = false;
    const auto end_chain = [&] {
        if (!rises) std::reverse(points.data() + first, points.data() + points.size());
        list.push_back({static_cast<std::uint32_t>(first),
                        static_cast<std::uint32_t>(points.size() - 1),
                        {rises ? label.weight : -label.weight, label.source},
                        is_new});
        first = points.size();
    };
    Vec2 from = path[0];
    for (std::size_t i = 1; i < path.size() + (is_closed ? 1 : 0); ++i) {
        const Vec2 to = path[i < path.size() ? i : 0];
        if (to == from) continue;
        const bool next_rises = order_of(from) < order_of(to);
        const std::size_t count = points.size() - first;
        if (count > 0 && (next_rises != rises || count > max_chain_edges)) end_chain();
        if (points.size() == first) points.push_back(from);
        points.push_back(to);
        rises = next_rises;
        from = to;
    }
    if (points.size() > first) end_chain();
}

void Chains::add_rings(const FlatRings& rings, Label label) {
    for (std::size_t r = 0; r < rings.size(); ++r) add_path(rings[r], label, true);
}

}  // namespace vecgon::detail
