#pragma once

#include "items/kind.hpp"

namespace vecgon::app {

enum class Travel : std::uint8_t { still, mouse, line, circle };

struct Target {
    static constexpr Kind kind{"target",
                               "Target",
                               "What movers go for: dragged, following the mouse or on a path",
                               {.actor = true}};

    Vec2 position;
    Travel travel = Travel::still;
    Vec2 reach{240, 0};  ///< From `position`: the far end of the line, or the circle's centre.
    float period = 6;
};

Fields fields(Target&);
Handles handles(const Target&);
void drag(Target&, std::size_t handle, Vec2 to);
Rect extent(const Target&);

Report describe(const Target&, const ItemContext&);
void paint(const Target&, const ItemContext&, const Canvas&);
void write_code(const Target&, const ItemContext&, Snippet&);

Actor actor(const Target&);

}  // namespace vecgon::app
