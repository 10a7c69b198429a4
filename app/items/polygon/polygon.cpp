#include "items/polygon/polygon.hpp"

#include "base/outline.hpp"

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

Handles handles(const PolygonItem& s) {
    if (!s.moves) return {};
    return {{pivot(s.polygon) + s.move, "set the move"}};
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

std::string_view beyond_geometry(const PolygonItem& s) { return s.moves ? "a shape's move" : ""; }

}  // namespace vecgon::app
