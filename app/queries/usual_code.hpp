#pragma once

#include <optional>
#include <string>

#include <vecgon/polygon.hpp>
#include <vecgon/segment.hpp>

// The intersection test that tutorials teach, with its cross products in float.
namespace vecgon::app {

/// A point that a float cross product puts on the wrong side of an edge.
struct WrongSide {
    Segment edge;
    Vec2 point;
    float float_cross = 0;
    int true_side = 0;
};

struct FloatVerdict {
    bool meets = false;
    /// The first sign that misled an edge or containment test, if any did.
    std::optional<WrongSide> cause;
};

/// Every edge against every edge, then containment: time grows with the product of the sizes.
FloatVerdict float_intersects(const Polygon& a, const Polygon& b);
FloatVerdict float_contains(const Polygon&, Vec2);

/// A sentence on the cross product that went wrong.
std::string why_float_fails(const FloatVerdict&);

}  // namespace vecgon::app
