#pragma once

#include <vecgon/polygon.hpp>
#include <vecgon/transform.hpp>

#include "model/kinds/kind.hpp"

namespace vecgon::app {

struct PolygonItem {
    static constexpr Kind kind{"polygon", "Polygon", "A concave outline with draggable vertices"};

    Polygon polygon;
    bool open = false;  ///< A chain of two-vertex rings, which is not expected to have area.
    bool moves = false;
    Vec2 move{120, 0};
};

Fields fields(PolygonItem&);
Fields fields(Transform&);
/// The pivot, then the tip of the move arrow if there is one. Vertices are not among them.
Handles handles(const PolygonItem&);
void drag(PolygonItem&, std::size_t handle, Vec2 to);
Rect extent(const PolygonItem&);
void start_at_size(PolygonItem&, float unit);

/// What the shape turns about on the canvas: its origin if that is within its bounds, and the
/// middle of its bounds otherwise.
Vec2 pivot(const Polygon&);

}  // namespace vecgon::app
