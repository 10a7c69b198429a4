#pragma once

#include <vecgon/transform.hpp>

namespace vecgon::bench {

/// Poses the peers' vertices, for a transform with no scale. It takes one sine and cosine, and
/// rounds as vecgon does, so that every library is asked about the very same world vertices.
class RigidMap {
public:
    explicit RigidMap(const Transform& pose)
        : unit_(rotated({1, 0}, pose.rotation)), offset_(pose.translation) {}

    Vec2 operator()(Vec2 v) const {
        return Vec2{v.x * unit_.x - v.y * unit_.y, v.x * unit_.y + v.y * unit_.x} + offset_;
    }

private:
    Vec2 unit_;
    Vec2 offset_;
};

}  // namespace vecgon::bench
