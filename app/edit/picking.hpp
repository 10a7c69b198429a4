#pragma once

#include <span>

#include "canvas/view.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

/// Where a moving item is drawn now, which is not where its handle is.
struct LiveBody {
    ItemId item = 0;
    Vec2 at;
    float radius = 0;
};

/// What a press at this pixel takes hold of. `reach` is a multiple of a mouse pointer's.
Pick pick(const Scene&, const View&, std::span<const LiveBody>, Point screen, double reach = 1);

/// What a box, in pixels, selects: some vertices of the one selected shape, or else whole items.
Selection select_in_box(const Scene&, const View&, const Rect& box);

}  // namespace vecgon::app
