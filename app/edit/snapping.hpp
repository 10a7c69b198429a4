#pragma once

#include "canvas/view.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

struct SnapOptions {
    bool on = false;
    bool grid = true, vertices = true, edges = true;
};

/// A vertex or an edge of a shape that is not among `moving`, if one is near; otherwise the grid.
/// A round shape's edge is its surface. On a slanted or a curved edge it is the nearest float.
/// Empty if there is nothing to snap to.
std::optional<Vec2> snap(const Scene&, const View&, const SnapOptions&, const Selection& moving,
                         Point world);

/// Rounded to the fewest decimals that still tell pixels apart.
Point tidied(Point world, const Camera&);

}  // namespace vecgon::app
