#pragma once

#include "items/kind.hpp"

namespace vecgon::app {

struct MovingPlatform {
    static constexpr Kind kind{
        "platform",
        "Moving platform",
        "A shape that travels and turns, and carries a player that stands on it",
        {.outline = true, .collider = true, .actor = true},
        2};

    Polygon polygon;  ///< Where it starts.
    float radius = 0;
    bool open = false;  ///< A chain, which is not expected to have area.
    Side one_way = Side::none;
    PlatformPath path{};
};

Fields fields(MovingPlatform&);
Handles handles(const MovingPlatform&);
void drag(MovingPlatform&, std::size_t handle, Vec2 to);
Rect extent(const MovingPlatform&);
void start_at_size(MovingPlatform&, float unit);
std::vector<Conversion<MovingPlatform>> conversions(const MovingPlatform&);

Report describe(const MovingPlatform&, const ItemContext&);
void paint(const MovingPlatform&, const ItemContext&, const Canvas&);
void write_code(const MovingPlatform&, const ItemContext&, Snippet&);

Actor actor(const MovingPlatform&);
ColliderGeometry collider(const MovingPlatform&);
std::string_view beyond_geometry(const MovingPlatform&);

}  // namespace vecgon::app
