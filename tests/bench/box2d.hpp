#pragma once

#include <vector>

#include <box2d/box2d.h>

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

}  // namespace vecgon::bench::box2d
