#include "outline/unpaired_edges.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "math/boxes.hpp"

namespace vecgon::detail {
namespace {

std::vector<std::uint32_t> find_unpaired(std::span<const Leaf> leaves) {
    std::vector<std::pair<std::array<float, 4>, std::uint32_t>> edges;
    for (const Leaf& leaf : leaves) {
        for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
            const auto [a, b] = left_to_right({leaf.point(i), leaf.point(i + 1)});
            if (a != b) edges.push_back({{a.x, a.y, b.x, b.y}, leaf.first_vertex + i});
        }
    }
    std::sort(edges.begin(), edges.end());

    std::vector<std::uint32_t> unpaired;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (i + 1 < edges.size() && edges[i].first == edges[i + 1].first) {
            ++i;
        } else {
            unpaired.push_back(edges[i].second);
        }
    }
    return unpaired;
}

}  // namespace

std::span<const std::uint32_t> UnpairedEdges::of(std::span<const Leaf> leaves) const {
    const std::vector<std::uint32_t>* known = found_.load(std::memory_order_acquire);
    if (known != nullptr) return *known;
    auto own = std::make_unique<const std::vector<std::uint32_t>>(find_unpaired(leaves));
    const bool is_first =
        found_.compare_exchange_strong(known, own.get(), std::memory_order_acq_rel);
    return is_first ? *own.release() : *known;
}

void UnpairedEdges::forget() noexcept {
    delete found_.load(std::memory_order_relaxed);
    found_.store(nullptr, std::memory_order_relaxed);
}

}  // namespace vecgon::detail
