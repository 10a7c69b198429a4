// What a recorder does with a whole world.
#include <algorithm>
#include <utility>

#include <vecgon/recorder.hpp>

#include "recorder/recorder_state.hpp"
#include "world/world_state.hpp"

namespace vecgon {

using namespace detail;

namespace {

RecordedEntries::iterator claim_name(RecorderState& state, ShapeId id, std::string name) {
    const std::string number = std::to_string(static_cast<std::uint64_t>(id) >> slot_bits);
    if (name.empty()) name.append("shape ").append(number);
    auto entry = state.entry_named(name);
    while (entry->second.now.form || entry->second.owner != ShapeId::none) {
        entry = state.entry_named(name.append(" ").append(number));
    }
    entry->second.owner = id;
    return entry;
}

ShapeId recorded_id(std::span<const Slot> slots, std::size_t number, Filter filter) noexcept {
    if (number >= slots.size()) return ShapeId::none;
    const Slot& slot = slots[number];
    const bool passes = (slot.collider.layers & filter.mask) != 0 && slot.id != filter.ignore;
    return passes ? slot.id : ShapeId::none;
}

}  // namespace

void Recorder::record_world(const World& world, const std::function<std::string(ShapeId)>& name_for,
                            Filter filter) {
    if (!state_) return;
    WatchedWorld& watched = state_->watched;
    const WorldState* source = WorldAccess::state(world);
    const std::span<const Slot> slots = source != nullptr ? source->slots : std::span<const Slot>{};
    watched.slots.resize(std::max(watched.slots.size(), slots.size()));

    std::vector<std::size_t>& suspects = watched.suspects;
    suspects.clear();
    if (source != nullptr && watched.identity == source->edits.identity() &&
        source->edits.knows_all_since(watched.edits) && watched.filter == filter) {
        source->edits.list_since(watched.edits, suspects);
    } else {
        for (std::size_t i = 0; i < watched.slots.size(); ++i) suspects.push_back(i);
    }
    watched.identity = source != nullptr ? source->edits.identity() : nullptr;
    watched.edits = source != nullptr ? source->edits.count() : 0;
    watched.filter = filter;

    // Those that have gone come first, so that a new shape can take the name of an old one.
    for (const std::size_t i : suspects) {
        WatchedWorld::Seen& seen = watched.slots[i];
        if (seen.id == ShapeId::none || seen.id == recorded_id(slots, i, filter)) continue;
        seen.id = seen.entry->second.owner = ShapeId::none;
        state_->remove(seen.entry);
    }
    for (const std::size_t i : suspects) {
        const ShapeId id = recorded_id(slots, i, filter);
        if (id == ShapeId::none) continue;
        WatchedWorld::Seen& seen = watched.slots[i];
        if (seen.id != id) seen = {id, claim_name(*state_, id, name_for ? name_for(id) : "")};
        const Slot& slot = slots[i];
        state_->set_shape(seen.entry, slot.shape, slot.shape.transform(),
                          one_way_word(slot.collider.one_way));
    }
}

std::string Recorder::name_of(ShapeId id) const {
    const std::size_t number = slot_number(id);
    if (!state_ || id == ShapeId::none || number >= state_->watched.slots.size()) return {};
    const WatchedWorld::Seen& seen = state_->watched.slots[number];
    return seen.id == id ? seen.entry->first : std::string();
}

}  // namespace vecgon
