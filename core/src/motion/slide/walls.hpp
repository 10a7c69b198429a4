#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include <vecgon/world.hpp>

#include "math/small_vector.hpp"
#include "query/push_out/push_out.hpp"
#include "world/world_state.hpp"

namespace vecgon::detail {

/// Something that a slide may meet. It is not empty.
struct Wall {
    const Polygon* core = nullptr;
    float radius = 0;
    Vec2 one_way;
    /// Its id, or its index.
    std::uint64_t name = 0;

    [[nodiscard]] ShapeView view() const noexcept { return {*core, radius}; }
    [[nodiscard]] bool is_solid() const noexcept { return one_way == Vec2{}; }
};

using WallList = SmallVector<Wall, 24>;

/// Where a slide's walls come from: a world, or else a list.
struct WallSource {
    const World* world = nullptr;
    Filter filter{};
    std::span<const Polygon> list{};
    /// What a mover must not do at the start or the end of its move.
    Collides collides = nullptr;
    /// More of a world's shapes to leave out.
    std::span<const ShapeId> also_ignore{};
    /// If not zero, one-way shapes that face this way are left out.
    Wide drop_from{};

    [[nodiscard]] bool drops() const noexcept { return drop_from.x != 0 || drop_from.y != 0; }

    /// Replaces `out` with those whose boxes meet `box`, in the order of their names.
    void gather(ShapeView mover, const Aabb& box, WallList& out) const {
        out.clear();
        for (std::size_t i = 0; i < list.size(); ++i) {
            const ShapeView wall = list[i];
            if (boxes_meet(wall.core_box(), box) && !wall.empty() && &list[i] != &mover.core) {
                out.push_back({&list[i], 0, {}, i});
            }
        }
        if (world == nullptr) return;
        any_shape_near(*world, box, filter, [&](const Slot& slot) {
            const ShapeView wall = slot.shape;
            const bool is_ignored = std::ranges::find(also_ignore, slot.id) != also_ignore.end() ||
                                    wide_dot(widened(slot.collider.one_way), drop_from) >
                                        0x1p-20 * span_of(widened(slot.collider.one_way));
            if (!is_ignored && boxes_meet(loose_box(wall), box)) {
                out.push_back({&wall.core, wall.radius, slot.collider.one_way,
                               static_cast<std::uint64_t>(slot.id)});
            }
            return false;
        });
        std::ranges::sort(out, {}, &Wall::name);
    }
};

}  // namespace vecgon::detail
