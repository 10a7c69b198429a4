#include "edit/shape_tools.hpp"

#include <vecgon/bounds.hpp>
#include <vecgon/outlines.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {

ToolWords words_for(Tool tool) {
    switch (tool) {
        case Tool::rectangle:
            return {"Draw rectangle",
                    "Drag from corner to corner, or click. Shift makes a square, Esc gives up."};
        case Tool::circle:
            return {"Draw circle", "Drag from the centre to the rim, or click. Esc gives up."};
        default:
            return {"Draw capsule",
                    "Drag from end to end, or click. Shift locks an axis, Esc gives up."};
    }
}

std::optional<Polygon> centred_polygon(const Ring& world, Vec2 middle) {
    Ring local = world;
    for (Vec2& vertex : local) vertex -= middle;
    std::optional<Polygon> centred = Polygon::create(local);
    if (centred && centred->set_transform({middle}) && world_rings(*centred)[0] == world)
        return centred;
    return Polygon::create(world);
}

std::optional<Content> dragged_shape(Tool tool, Vec2 from, Vec2 to, float unit) {
    if (from == to) {
        const Vec2 half{unit / 2, tool == Tool::rectangle ? unit / 4 : 0};
        if (tool != Tool::circle) from -= half;
        to += half;
    }
    Ring ring{from, to};
    double radius = unit / 4;
    if (tool == Tool::rectangle) {
        if (from.x == to.x || from.y == to.y) return std::nullopt;
        const Polygon box = box_polygon(box_around({from, to}));
        if (box.vertex_count() == 0) return std::nullopt;
        ring = local_rings(box)[0];
        radius = 0;
    } else if (tool == Tool::circle) {
        ring = {from};
        radius = norm(widen(to) - widen(from));
        if (from.x != to.x && from.y != to.y)
            radius = tidy(radius, std::min(radius, 1.0 * unit) / 50);
    }
    const auto core = centred_polygon(
        ring, narrow(rect_of(widen(from), widen(tool == Tool::circle ? from : to)).centre()));
    if (!core || from == to) return std::nullopt;
    return PolygonItem{.polygon = *core,
                       .move = {2 * unit, 0},
                       .radius = narrow(std::min(radius, not_negative.high))};
}

}  // namespace vecgon::app
