#include <vecgon/pairs.hpp>

#include <algorithm>
#include <vector>

#include "exact/compiler.hpp"
#include "kernels/kernels.hpp"
#include "outline/outline.hpp"
#include "world/broad_phase.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Candidates are tested in batches, so that a pile of shapes does not need quadratic memory.
constexpr std::size_t batch_size = 2048;

VECGON_INLINE void prefetch_leaves(const Polygon& polygon) noexcept {
    const Summary& summary = PolygonAccess::state(polygon).summary;
    if (summary.leaf_count == 1) return;
    prefetch(summary.leaves[0]);
    prefetch(summary.leaves[summary.leaf_count - 1]);
}

/// Moves the candidates that really meet to the front, and returns their number.
std::size_t keep_meeting(std::span<Pair> candidates, std::span<const Polygon> polygons) noexcept {
    // Neighbours in space are far apart in memory. A polygon is asked for two steps ahead of its
    // test, and its leaves, whose address it holds, one step ahead.
    constexpr std::size_t step = 6;
    const auto intersects = kernels().intersects;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (i + 2 * step < candidates.size()) {
            prefetch(PolygonAccess::state(polygons[candidates[i + 2 * step].a]));
            prefetch(PolygonAccess::state(polygons[candidates[i + 2 * step].b]));
            prefetch_leaves(polygons[candidates[i + step].a]);
            prefetch_leaves(polygons[candidates[i + step].b]);
        }
        const auto [a, b] = candidates[i];
        candidates[kept] = {std::min(a, b), std::max(a, b)};
        kept += std::size_t{
            intersects(PolygonAccess::state(polygons[a]), PolygonAccess::state(polygons[b]))};
    }
    return kept;
}

}  // namespace

struct PairFinder::Buffers {
    BroadPhase broad_phase;
    std::vector<Pair> candidates;
    std::vector<Pair> pairs;
};

PairFinder::PairFinder() noexcept = default;
PairFinder::PairFinder(const PairFinder& /*other*/) noexcept {}
PairFinder::PairFinder(PairFinder&& other) noexcept = default;
PairFinder::~PairFinder() = default;

PairFinder& PairFinder::operator=(PairFinder other) noexcept {
    buffers_.swap(other.buffers_);
    return *this;
}

std::span<const Pair> PairFinder::find(std::span<const Polygon> polygons, std::size_t max_pairs) {
    if (!buffers_) buffers_ = std::make_unique<Buffers>();
    auto& [broad_phase, candidates, pairs] = *buffers_;
    polygons = polygons.first(std::min<std::size_t>(polygons.size(), UINT32_MAX));
    broad_phase.build(polygons);
    candidates.resize(batch_size + polygons.size());
    pairs.clear();

    for (Strip rest : broad_phase.strips()) {
        while (rest.begin < rest.end && pairs.size() < max_pairs) {
            const std::size_t found =
                kernels().prune_boxes(broad_phase.entries(), rest, candidates.data(), batch_size);
            const std::size_t kept = keep_meeting({candidates.data(), found}, polygons);
            pairs.insert(pairs.end(), candidates.data(),
                         candidates.data() + std::min(kept, max_pairs - pairs.size()));
        }
    }
    return pairs;
}

}  // namespace vecgon
