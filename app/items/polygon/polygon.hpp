#pragma once

#include <vecgon/contact.hpp>
#include <vecgon/polygon.hpp>

#include "items/kind.hpp"

namespace vecgon::app {

/// What a shape's move runs into.
struct SweepAnswer {
    std::optional<SceneCollider> obstacle;  ///< The first one hit.
    Hit hit;
    bool overlaps_at_end = false;  ///< Any shape.
    bool end_test_finds_obstacle = false;
    std::size_t skipped = 0;  ///< Obstacles too large to sweep against.
};

struct PolygonItem {
    static constexpr Kind kind{"polygon",
                               "Polygon",
                               "A concave outline with draggable vertices",
                               {.outline = true, .collider = true, .query = true}};
    using Answer = SweepAnswer;

    Polygon polygon;
    bool open = false;  ///< A chain of two-vertex rings, which is not expected to have area.
    bool moves = false;
    Vec2 move{120, 0};
};

Fields fields(PolygonItem&);
Handles handles(const PolygonItem&);
void drag(PolygonItem&, std::size_t handle, Vec2 to);
Rect extent(const PolygonItem&);
void start_at_size(PolygonItem&, float unit);

Report describe(const PolygonItem&, const ItemContext&);
void paint(const PolygonItem&, const ItemContext&, const Canvas&);
void write_code(const PolygonItem&, const ItemContext&, Snippet&);

std::optional<Rect> query_region(const PolygonItem&);
SweepAnswer ask(const PolygonItem&, const QueryContext&);
ItemId subject(const SweepAnswer&);
void write_tests(const PolygonItem&, const QueryContext&, TestFile&);

inline ColliderGeometry collider(const PolygonItem& s) { return {&s.polygon, s.open}; }
std::string_view beyond_geometry(const PolygonItem&);

}  // namespace vecgon::app
