#pragma once

#include <vector>

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include "bench/pair_pool.hpp"
#include "core/support/outlines.hpp"

namespace vecgon::bench::box2d {

inline b2Vec2 vector(Vec2 v) { return {v.x, v.y}; }

/// For a convex ring of up to eight vertices.
inline b2PolygonShape shape(const support::Ring& ring) {
    std::vector<b2Vec2> points;
    points.reserve(ring.size());
    for (const Vec2 v : ring) points.push_back(vector(v));
    b2PolygonShape polygon;
    polygon.Set(points.data(), static_cast<int32>(points.size()));
    return polygon;
}

struct PosedShape {
    b2PolygonShape shape;
    b2Transform pose;
    float radians = 0;
};

inline std::vector<PosedShape> posed_shapes(const PairPool& pool) {
    std::vector<PosedShape> shapes;
    for (std::size_t i = 0; i < pool.rings.size(); ++i) {
        const auto radians = static_cast<float>(pool.poses[i].rotation.radians());
        shapes.push_back(
            {shape(pool.rings[i]), {vector(pool.poses[i].translation), b2Rot(radians)}, radians});
    }
    return shapes;
}

inline b2CircleShape circle(Vec2 centre, float radius) {
    b2CircleShape shape;
    shape.m_p = vector(centre);
    shape.m_radius = radius;
    return shape;
}

inline bool cast(const b2Shape& mover, const b2Transform& pose, Vec2 move, const PosedShape& wall,
                 b2ShapeCastOutput& output) {
    // Box2D moves its second shape.
    b2ShapeCastInput input;
    input.proxyA.Set(&wall.shape, 0);
    input.proxyB.Set(&mover, 0);
    input.transformA = wall.pose;
    input.transformB = pose;
    input.translationB = vector(move);
    return b2ShapeCast(&output, &input);
}

inline bool collide(const PosedShape& a, const PosedShape& b) {
    b2Manifold manifold;
    b2CollidePolygons(&manifold, &a.shape, a.pose, &b.shape, b.pose);
    return manifold.pointCount > 0;
}

}  // namespace vecgon::bench::box2d
