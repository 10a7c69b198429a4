#pragma once

// The broad phase. The scene is cut into horizontal strips that hold about equally many boxes, and
// box pruning runs along each. Cutting by rank, not by distance, is what keeps clusters and
// far-away shapes cheap; a large box simply joins every strip that it reaches.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vecgon/polygon.hpp>

#include "kernels/strip.hpp"

namespace vecgon::detail {

class BroadPhase {
public:
    /// Leaves out empty polygons.
    void build(std::span<const Polygon> polygons);
    void build(std::span<const Aabb> boxes);

    [[nodiscard]] std::span<const Strip> strips() const noexcept { return strips_; }
    [[nodiscard]] const StripEntries& entries() const noexcept { return entries_; }

private:
    struct Item {
        Aabb box;
        std::uint32_t polygon = 0;
        std::uint16_t first_strip = 0, last_strip = 0;
    };
    struct SortKey {
        std::uint32_t min_x = 0;
        std::uint32_t item = 0;
    };

    void index_items();
    void choose_floors();
    std::uint64_t assign_strips(std::size_t stride) noexcept;
    void halve_strips() noexcept;
    void sort_by_min_x();
    void fill_entries();

    std::vector<Item> items_;
    std::vector<float> floors_;  // Rising, from minus infinity. Their number is a power of two.
    std::vector<SortKey> order_, spare_order_;
    std::vector<std::uint32_t> digit_counts_;
    std::vector<Strip> strips_;
    StripEntries entries_;
};

}  // namespace vecgon::detail
