// The shapes of a world that meet a shape, are nearest to it, or meet each other.

#include <algorithm>
#include <iterator>

#include <vecgon/world.hpp>

#include "math/distance.hpp"
#include "query/best_first.hpp"
#include "query/relate.hpp"
#include "query/round/distance.hpp"
#include "world/world_state.hpp"

namespace vecgon {

using namespace detail;

namespace {

template <class Meet>
void find_all(ShapeView shape, const World& world, std::vector<ShapeId>& out, Filter filter,
              Meet meet) {
    out.clear();
    if (shape.empty()) return;
    any_shape_near(world, loose_box(shape), filter, [&](const Slot& slot) {
        if (meet(shape, slot.shape)) out.push_back(slot.id);
        return false;
    });
    std::ranges::sort(out);
}

struct NearestSearch {
    const WorldState& world;
    ShapeView from;
    Filter filter;
    float max_distance;
    Aabb box = loose_box(from);
    std::optional<NearestShape> nearest{};

    /// Squared. A greater distance may still round to the least so far.
    [[nodiscard]] double limit() const noexcept {
        const double distance = max_distance * (1 + 0x1p-22) + 0x1p-140;
        return distance * distance;
    }

    void descend(std::uint32_t number) noexcept {
        const BoxNode& node = world.tree.view().nodes[number];
        BestFirstQueue<fanout> queue;
        for (std::uint32_t i = 0; i < node.count; ++i) {
            if ((node.layers[i] & filter.mask) == 0) continue;
            queue.add(node.children[i], squared_distance(box, node.boxes.box(i)));
        }
        queue.enter_best_first(*this, [&](std::uint32_t child) {
            node.level > 0 ? descend(child) : measure(world.slots[child]);
        });
    }

    void measure(const Slot& slot) noexcept {
        if (slot.id == filter.ignore) return;
        const Gap found = gap_between(from, slot.shape).value_or(Gap{});
        if (found.distance > max_distance) return;
        if (found.distance == max_distance && nearest && nearest->shape < slot.id) return;
        nearest = {slot.id, found};
        max_distance = found.distance;
    }
};

}  // namespace

void find_intersecting(const Shape& shape, const World& world, std::vector<ShapeId>& out,
                       Filter filter) {
    find_all(shape, world, out, filter, shapes_intersect);
}

void find_overlapping(const Shape& shape, const World& world, std::vector<ShapeId>& out,
                      Filter filter) {
    find_all(shape, world, out, filter, shapes_overlap);
}

std::optional<NearestShape> find_nearest(const Shape& from, const World& world, Filter filter,
                                         float max_distance) noexcept {
    const WorldState* state = WorldAccess::state(world);
    if (state == nullptr || from.empty() || !(max_distance >= 0)) return std::nullopt;
    NearestSearch search{*state, from, filter, max_distance};
    search.descend(state->tree.view().root);
    return search.nearest;
}

void PairTracker::update(const World& world) {
    earlier_.swap(pairs_);
    pairs_.clear();
    constexpr float most = std::numeric_limits<float>::max();
    any_shape_near(world, {{-most, -most}, {most, most}}, {mask_a_}, [&](const Slot& a) {
        const bool a_is_in_both = (a.collider.layers & mask_b_) != 0;
        return any_shape_near(world, loose_box(a.shape), {mask_b_, a.id}, [&](const Slot& b) {
            const bool is_repeat =
                a_is_in_both && (b.collider.layers & mask_a_) != 0 && b.id < a.id;
            if (!is_repeat && shapes_intersect(a.shape, b.shape)) pairs_.push_back({a.id, b.id});
            return false;
        });
    });
    std::ranges::sort(pairs_);
    began_.clear();
    ended_.clear();
    std::ranges::set_difference(pairs_, earlier_, std::back_inserter(began_));
    std::ranges::set_difference(earlier_, pairs_, std::back_inserter(ended_));
}

}  // namespace vecgon
