#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <vecgon/world.hpp>

#include "kernels/kernels.hpp"
#include "polygon/shape_view.hpp"
#include "world/box_tree.hpp"
#include "world/edit_log.hpp"

namespace vecgon::detail {

/// An id is a count of additions, and below that the number of a slot.
inline constexpr std::uint64_t slot_bits = 26;
static_assert(World::max_size == std::uint64_t{1} << slot_bits);

constexpr std::uint32_t slot_number(ShapeId id) noexcept {
    return static_cast<std::uint32_t>(static_cast<std::uint64_t>(id) % World::max_size);
}

struct Slot {
    /// `none` in a spare slot.
    ShapeId id = ShapeId::none;
    Shape shape;
    Collider collider;
    /// What the tree has, unless the shape is empty. For one that moves it has room to spare.
    Aabb indexed_box;
};

struct WorldState {
    std::vector<Slot> slots;
    std::vector<std::uint32_t> spare_slots;
    std::uint64_t additions = 0;
    std::size_t one_way_count = 0;
    BoxTree tree;
    EditLog edits;
};

struct WorldAccess {
    /// Does nothing if the list has it already.
    static void add(WorldContacts& contacts, WorldContact contact) noexcept;

    /// Null for a world that has never had a shape.
    static const WorldState* state(const World& world) noexcept { return world.state_.get(); }
};

/// Calls `visit(const Slot&)` on at least those shapes that pass the filter and meet `box`. Stops
/// and returns true as soon as a call does.
template <class Visit>
bool any_shape_near(const World& world, const Aabb& box, Filter filter, const Visit& visit) {
    const WorldState* state = WorldAccess::state(world);
    if (state == nullptr) return false;
    const BoxTreeView tree = state->tree.view();
    for (BoxSearch search(tree, box, filter.mask); search.first < search.end;) {
        const std::span items(search.items.data(), kernels().find_items_meeting(tree, search));
        for (const std::uint32_t item : items) prefetch(state->slots[item]);
        for (const std::uint32_t item : items) {
            const Slot& slot = state->slots[item];
            if (slot.id != filter.ignore && visit(slot)) return true;
        }
    }
    return false;
}

/// The same for the shapes that `box` meets by the time `limit` as it makes a finite move, about
/// nearest first. The visitor may lower `limit`.
template <class Visit>
bool any_shape_on_way(const World& world, const Aabb& box, Wide move, const float& limit,
                      Filter filter, const Visit& visit) {
    if (magnitude_of(box) + std::abs(move.x) + std::abs(move.y) > 0x1p100) {
        return any_shape_near(world, swept_box(box, {}, move, 0), filter, visit);
    }
    const WorldState* state = WorldAccess::state(world);
    const auto visit_item = [&](std::uint32_t item) {
        const Slot& slot = state->slots[item];
        prefetch(slot);
        return slot.id != filter.ignore && visit(slot);
    };
    return state != nullptr &&
           kernels().any_item_reached(state->tree.view(), {box, narrowed(move)}, filter.mask, limit,
                                      ItemVisitor(visit_item));
}

}  // namespace vecgon::detail
