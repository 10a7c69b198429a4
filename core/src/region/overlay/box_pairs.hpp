#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/kernels.hpp"
#include "math/boxes.hpp"
#include "world/broad_phase.hpp"

namespace vecgon::detail {

/// Calls `visit(i, j)` once for each two boxes that meet, in no particular order, until a call
/// returns true.
template <class Visit>
void for_each_box_pair(std::span<const Aabb> boxes, const Visit& visit) {
    // Below this, the broad phase's memory costs more than it saves.
    constexpr std::size_t few = 32;
    if (boxes.size() <= few) {
        for (std::size_t i = 1; i < boxes.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const Aabb shared = box_overlap(boxes[i], boxes[j]);
                if (shared.min.x <= shared.max.x && shared.min.y <= shared.max.y && visit(j, i))
                    return;
            }
        }
        return;
    }
    constexpr std::size_t batch = 256;
    BroadPhase broad_phase;
    broad_phase.build(boxes);
    std::vector<Pair> pairs(batch + boxes.size());
    for (Strip rest : broad_phase.strips()) {
        while (rest.begin < rest.end) {
            const std::size_t found =
                kernels().prune_boxes(broad_phase.entries(), rest, pairs.data(), batch);
            for (const Pair pair : std::span(pairs.data(), found)) {
                if (visit(pair.a, pair.b)) return;
            }
        }
    }
}

}  // namespace vecgon::detail
