#pragma once

// Searches of a world's R-tree, eight boxes at a time.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

inline constexpr std::size_t max_waiting = std::size_t{max_box_levels} * fanout;

VECGON_INLINE Boxes boxes_of(const Node& node) noexcept {
    return {{load(node.x[0].data()), load(node.y[0].data())},
            {load(node.x[1].data()), load(node.y[1].data())}};
}

inline bool any_item_meeting(const BoxTreeView& tree, const Aabb& box, std::uint32_t mask,
                             ItemVisitor visit) {
    std::array<std::uint32_t, max_waiting> waiting;
    waiting[0] = tree.root;
    for (std::size_t count = 1; count > 0;) {
        const BoxNode& node = tree.nodes[waiting[--count]];
        unsigned met = meeting(boxes_of(node.boxes), box) & first_lanes(node.count);
        while (met != 0) {
            const unsigned i = take_lowest(met);
            if (node.level > 0) {
                waiting[count] = node.children[i];
                count += std::size_t{(node.layers[i] & mask) != 0};
            } else if ((node.layers[i] & mask) != 0 && visit(node.children[i])) {
                return true;
            }
        }
    }
    return false;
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
    struct Waiting {
        float time;
        /// An item's number is inverted, which sets the top bit.
        std::uint32_t child;
    };
    const Slab x(swept.box.min.x, swept.box.max.x, swept.move.x);
    const Slab y(swept.box.min.y, swept.box.max.y, swept.move.y);
    std::array<Waiting, max_waiting> waiting;
    waiting[0] = {0, tree.root};
    for (std::size_t count = 1; count > 0;) {
        const Waiting next = waiting[--count];
        if (next.time > limit) continue;
        if (next.child >> 31 != 0) {
            if (visit(~next.child)) return true;
            continue;
        }
        const BoxNode& node = tree.nodes[next.child];
        Floats enter = max(max(x.enter(node.boxes.x), y.enter(node.boxes.y)), splat(0));
        const Floats leave = min(min(x.leave(node.boxes.x), y.leave(node.boxes.y)), splat(limit));
        unsigned reached = bits(enter <= leave) & first_lanes(node.count);
        keep_in_memory(enter);
        const std::uint32_t inversion = node.level == 0 ? ~0U : 0U;
        // Sorted as they are added, with the earliest on top.
        for (const std::size_t first = count; reached != 0;) {
            const unsigned i = take_lowest(reached);
            if ((node.layers[i] & mask) == 0) continue;
            const Waiting child{lane(enter, i), node.children[i] ^ inversion};
            std::size_t at = count++;
            for (; at > first && waiting[at - 1].time < child.time; --at) {
                waiting[at] = waiting[at - 1];
            }
            waiting[at] = child;
        }
    }
    return false;
}

}  // namespace vecgon::detail::VECGON_PATH
