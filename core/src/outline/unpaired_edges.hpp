#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "outline/edge_tree.hpp"

namespace vecgon::detail {

/// The edges that are left when those with the same two ends cancel in pairs: none, for a chain.
/// Few outlines are ever asked, so they are found on first use, which any number of threads may
/// make at once. A copy starts without them.
class UnpairedEdges {
public:
    UnpairedEdges() = default;
    UnpairedEdges(const UnpairedEdges& /*other*/) noexcept {}
    UnpairedEdges& operator=(const UnpairedEdges&) = delete;
    ~UnpairedEdges() { forget(); }

    /// Their indices, leaving out edges of no length. The leaves must be the same until `forget`.
    [[nodiscard]] std::span<const std::uint32_t> of(std::span<const Leaf> leaves) const;

    [[nodiscard]] bool are_known() const noexcept {
        return found_.load(std::memory_order_relaxed) != nullptr;
    }

    void forget() noexcept;

private:
    mutable std::atomic<const std::vector<std::uint32_t>*> found_{nullptr};
};

}  // namespace vecgon::detail
