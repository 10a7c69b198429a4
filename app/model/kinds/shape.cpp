#include "model/kinds/shape.hpp"

namespace vecgon::app {

Fields fields(PolygonItem& s) {
    return {
        Field{"open", "Open chain", &s.open, "An open chain is hit, but needs no area"}.when(
            s.open),
        {"moves", "Test a move", &s.moves,
         "Sweep this shape along an arrow and find its first contact"},
        Field{"move", "Move", &s.move, "The whole move, as in one frame", "units"}.when(s.moves),
    };
}

Fields fields(Transform& t) {
    return {
        {"translation", "Position", &t.translation, "Where the shape's own origin is", "units"},
        {"rotation", "Rotation", &t.rotation,
         "About the shape's own origin; positive turns +x toward +y", "degrees",
         half_turn_each_way},
        {"scale",
         "Scale",
         &t.scale,
         "On the shape's own axes; a negative scale mirrors",
         "times",
         {-3, 3}},
    };
}

Vec2 pivot(const Polygon& polygon) {
    const Vec2 origin = polygon.transform().translation;
    return contains(polygon.bounds(), origin) ? origin : narrow(widen(polygon.bounds()).centre());
}

Handles handles(const PolygonItem& s) {
    Handles result{{pivot(s.polygon), "move the shape"}};
    if (s.moves) result.push_back({result[0].at + s.move, "set the move"});
    return result;
}

void drag(PolygonItem& s, std::size_t /*handle*/, Vec2 to) {
    s.move = narrow(widen(to) - widen(pivot(s.polygon)));
}

Rect extent(const PolygonItem& s) {
    if (s.polygon.vertex_count() == 0) return {};
    Rect box = widen(s.polygon.bounds());
    if (s.moves) box.add(Rect{box.min + widen(s.move), box.max + widen(s.move)});
    return box;
}

void start_at_size(PolygonItem& s, float unit) {
    std::vector<Vec2> ring{{-1, -1}, {1, -1}, {1, 1}, {0, 0}, {-1, 1}};
    for (Vec2& vertex : ring) vertex *= unit / 2;
    s.polygon = Polygon::create(ring).value_or(Polygon{});
    s.move = {2 * unit, 0};
}

}  // namespace vecgon::app
