#pragma once

// Searches of a world's R-tree, eight boxes at a time.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

VECGON_INLINE Boxes boxes_of(const Node& node) noexcept {
    return {{load(node.x[0].data()), load(node.y[0].data())},
            {load(node.x[1].data()), load(node.y[1].data())}};
}

VECGON_INLINE unsigned lanes_seen(const BoxNode& node, std::uint32_t mask) noexcept {
    return sharing(node.layers.data(), mask) & first_lanes(node.count);
}

/// Which boxes meet is as good as random, so nothing here branches on it.
inline std::size_t find_items_meeting(const BoxTreeView& tree, BoxSearch& search) noexcept {
    const Aabb box = search.box;
    const std::uint32_t mask = search.mask;
    std::size_t first = search.first;
    std::size_t end = search.end;
    std::size_t found = 0;
    while (first < end && found < BoxSearch::batch) {
        const BoxNode& node =
            tree.nodes[search.waiting[end <= BoxSearch::breadth ? first++ : --end]];
        const unsigned met = meeting(boxes_of(node.boxes), box) & lanes_seen(node, mask);
        const std::array ends{&search.waiting[end], &search.items[found]};
        const auto has_items = std::size_t{node.level == 0};
        std::size_t count = 0;
        for (unsigned i = 0; i < fanout; ++i) {
            ends[has_items][count] = node.children[i];
            count += met >> i & 1;
        }
        found += count * has_items;
        end += count * (1 - has_items);
    }
    search.first = first;
    search.end = end;
    return found;
}

/// The slab test on one axis.
struct Slab {
    /// Which bound of a box is reached first.
    std::size_t near;
    Floats front, back;
    /// Times carry three roundings of 2^-24, and these lean by eight.
    Floats early, late;

    /// The box is widened, so that any that it touches it also enters, and no time is 0 times
    /// infinity. That also covers a speed too small to invert.
    VECGON_INLINE Slab(float low, float high, float speed) noexcept
        : near(std::size_t{std::signbit(speed)}) {
        const float room = std::max(-low, high) * 0x1p-22F + 0x1p-120F;
        const std::array ends{high + room, low - room};
        front = splat(ends[near]);
        back = splat(ends[1 - near]);
        const float inverse = 1 / speed;
        early = splat(inverse * (1 - 0x1p-21F));
        late = splat(inverse * (1 + 0x1p-21F));
    }

    using Bounds = std::array<std::array<float, fanout>, 2>;
    [[nodiscard]] VECGON_INLINE Floats enter(const Bounds& bounds) const noexcept {
        return (load(bounds[near].data()) - front) * early;
    }
    [[nodiscard]] VECGON_INLINE Floats leave(const Bounds& bounds) const noexcept {
        return (load(bounds[1 - near].data()) - back) * late;
    }
};

inline bool any_item_reached(const BoxTreeView& tree, const SweptBox& swept, std::uint32_t mask,
                             const float& limit, ItemVisitor visit) {
    const Slab x(swept.box.min.x, swept.box.max.x, swept.move.x);
    const Slab y(swept.box.min.y, swept.box.max.y, swept.move.y);
    // Each is the bits of a time, over a node's number or an item's. The latter is inverted, which
    // sets its top bit.
    std::array<std::uint64_t, max_waiting> waiting;
    waiting[0] = tree.root;
    for (std::size_t count = 1; count > 0;) {
        const std::uint64_t next = waiting[--count];
        if (next >> 32 > std::bit_cast<std::uint32_t>(limit)) continue;
        const auto number = static_cast<std::uint32_t>(next);
        if (number >> 31 != 0) {
            if (visit(~number)) return true;
            continue;
        }
        const BoxNode& node = tree.nodes[number];
        Floats enter = max(max(x.enter(node.boxes.x), y.enter(node.boxes.y)), splat(0));
        const Floats leave = min(min(x.leave(node.boxes.x), y.leave(node.boxes.y)), splat(limit));
        unsigned reached = bits(enter <= leave) & lanes_seen(node, mask);
        enter = abs(enter);
        keep_in_memory(enter);
        const std::uint32_t inversion = node.level == 0 ? ~0U : 0U;
        // Sorted as they are added, with the earliest on top.
        for (const std::size_t first = count; reached != 0;) {
            const unsigned i = take_lowest(reached);
            if (node.level > 0) prefetch(tree.nodes[node.children[i]]);
            const std::uint64_t child = std::uint64_t{std::bit_cast<std::uint32_t>(lane(enter, i))}
                                            << 32 |
                                        (node.children[i] ^ inversion);
            std::size_t at = count++;
            for (; at > first && waiting[at - 1] < child; --at) {
                waiting[at] = waiting[at - 1];
            }
            waiting[at] = child;
        }
    }
    return false;
}

}  // namespace vecgon::detail::VECGON_PATH
