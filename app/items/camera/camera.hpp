#pragma once

#include <string>

#include "items/kind.hpp"
#include "items/target/target.hpp"

namespace vecgon::app {

struct CameraItem {
    static constexpr Kind kind{"camera",
                               "Camera",
                               "A game's view that follows a player or a mover, with a dead zone",
                               {.actor = true},
                               2};

    std::string target;
    Vec2 view_size{480, 270};
    Vec2 dead_zone{80, 60};
    Vec2 look_ahead_seconds{0.3F, 0};
    float lag_seconds = 0.2F;
    bool bounded = false;
    Vec2 position;  ///< The middle of its bounds, and where it waits while it has no target.
    Vec2 bounds_size{960, 540};
};

Fields fields(CameraItem&);
Handles handles(const CameraItem&);
void drag(CameraItem&, std::size_t handle, Vec2 to);
Rect extent(const CameraItem&);
void start_at_size(CameraItem&, float unit);
std::optional<Companion<Target>> companion(CameraItem&);

Report describe(const CameraItem&, const ItemContext&);
void paint(const CameraItem&, const ItemContext&, const Canvas&);
void write_code(const CameraItem&, const ItemContext&, Snippet&);

Actor actor(const CameraItem&);

}  // namespace vecgon::app
