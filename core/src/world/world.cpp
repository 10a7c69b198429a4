#include <vecgon/world.hpp>

#include <algorithm>
#include <utility>

#include "polygon/has_area.hpp"
#include "world/world_state.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Null for a stale id.
Slot* slot_of(WorldState* state, ShapeId id) noexcept {
    const std::uint32_t number = slot_number(id);
    if (state == nullptr || id == ShapeId::none || number >= state->slots.size()) return nullptr;
    return state->slots[number].id == id ? &state->slots[number] : nullptr;
}

Slot* slot_to_edit(WorldState* state, ShapeId id) {
    Slot* slot = slot_of(state, id);
    if (slot != nullptr) state->edits.note(slot_number(id));
    return slot;
}

std::size_t count_if_one_way(const Collider& collider) noexcept {
    return collider.one_way != Vec2{} ? 1 : 0;
}

BoxTree::Child item_of(const Slot& slot) noexcept {
    return {slot.indexed_box, slot_number(slot.id), slot.collider.layers};
}

void add_to_tree(BoxTree& tree, Slot& slot) {
    const ShapeView shape = slot.shape;
    if (shape.empty()) return;
    // The first call may allocate, which no query should.
    if (shape.state().summary.leaf_count > 1) has_area(shape.core);
    slot.indexed_box = loose_box(shape);
    tree.insert(item_of(slot));
}

void remove_from_tree(BoxTree& tree, const Slot& slot) {
    if (!slot.shape.empty()) tree.remove(slot_number(slot.id));
}

}  // namespace

World::World() noexcept = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World::World(const World& other)
    : state_(other.state_ ? std::make_unique<WorldState>(*other.state_) : nullptr) {}

World& World::operator=(const World& other) {
    if (this == &other) return *this;
    if (!state_ || !other.state_) return *this = World(other);
    *state_ = *other.state_;
    return *this;
}

ShapeId World::add(Shape shape, Collider collider) {
    if (!is_finite(collider.one_way) || size() == max_size) return ShapeId::none;
    if (!state_) state_ = std::make_unique<WorldState>();
    auto& [slots, spare_slots, additions, one_way_count, tree, edits] = *state_;
    std::size_t number = slots.size();
    if (spare_slots.empty()) {
        slots.emplace_back();
    } else {
        number = spare_slots.back();
        spare_slots.pop_back();
    }
    edits.note(number);
    Slot& slot = slots[number];
    slot.id = ShapeId{++additions << slot_bits | number};
    slot.shape = std::move(shape);
    slot.collider = collider;
    one_way_count += count_if_one_way(collider);
    add_to_tree(tree, slot);
    return slot.id;
}

bool World::remove(ShapeId id) {
    Slot* slot = slot_to_edit(state_.get(), id);
    if (slot == nullptr) return false;
    remove_from_tree(state_->tree, *slot);
    state_->one_way_count -= count_if_one_way(slot->collider);
    *slot = {};
    state_->spare_slots.push_back(slot_number(id));
    return true;
}

bool World::set_transform(ShapeId id, const Transform& transform) {
    Slot* slot = slot_to_edit(state_.get(), id);
    if (slot == nullptr) return false;
    const Transform before = slot->shape.transform();
    const bool only_moves =
        before.rotation == transform.rotation && before.scale == transform.scale;
    if (!(only_moves ? slot->shape.set_position(transform.translation)
                     : slot->shape.set_transform(transform))) {
        return false;
    }
    if (slot->shape.empty()) return true;
    const Aabb box = loose_box(slot->shape);
    const double size = longer_side(box);
    if (box_union(box, slot->indexed_box) == slot->indexed_box &&
        longer_side(slot->indexed_box) <= 4 * size) {
        return true;
    }
    // Room for a few more steps like this one, unless it was a jump.
    const Wide step = displacement(before.translation, transform.translation);
    const double steps = std::min(4.0, size / wide_length(step));
    slot->indexed_box = swept_box(box, {}, steps >= 1 ? step * steps : Wide{}, size / 8);
    state_->tree.update(item_of(*slot));
    return true;
}

bool World::set_shape(ShapeId id, Shape shape) {
    Slot* slot = slot_to_edit(state_.get(), id);
    if (slot == nullptr) return false;
    remove_from_tree(state_->tree, *slot);
    slot->shape = std::move(shape);
    add_to_tree(state_->tree, *slot);
    return true;
}

bool World::set_collider(ShapeId id, Collider collider) {
    Slot* slot = slot_to_edit(state_.get(), id);
    if (slot == nullptr || !is_finite(collider.one_way)) return false;
    const bool changes_layers = slot->collider.layers != collider.layers;
    state_->one_way_count += count_if_one_way(collider) - count_if_one_way(slot->collider);
    slot->collider = collider;
    if (changes_layers && !slot->shape.empty()) state_->tree.update(item_of(*slot));
    return true;
}

const Shape* World::shape(ShapeId id) const noexcept {
    const Slot* slot = slot_of(state_.get(), id);
    return slot == nullptr ? nullptr : &slot->shape;
}

const Collider* World::collider(ShapeId id) const noexcept {
    const Slot* slot = slot_of(state_.get(), id);
    return slot == nullptr ? nullptr : &slot->collider;
}

std::size_t World::size() const noexcept {
    return state_ ? state_->slots.size() - state_->spare_slots.size() : 0;
}

std::vector<ShapeId> World::ids() const {
    std::vector<ShapeId> all;
    if (!state_) return all;
    all.reserve(size());
    for (const Slot& slot : state_->slots) {
        if (slot.id != ShapeId::none) all.push_back(slot.id);
    }
    std::ranges::sort(all);
    return all;
}

}  // namespace vecgon
