#pragma once

#include <utility>
#include <vector>

#include "queries/colliders.hpp"

namespace vecgon::app {

/// The shapes that a simulation's bodies run into, with the platforms where they are at some time.
class Walls {
public:
    Walls() = default;
    explicit Walls(const Colliders&);

    void move_platforms(double seconds);

    [[nodiscard]] const World& world() const { return world_; }
    /// Null for a stale id.
    [[nodiscard]] const SceneCollider* owner_of(ShapeId) const;
    /// Of everywhere that any of them goes.
    [[nodiscard]] const Rect& reach() const { return reach_; }

private:
    World world_;
    Colliders owners_;
    std::vector<std::pair<ShapeId, SceneCollider>> platforms_;
    Rect reach_;
};

}  // namespace vecgon::app
