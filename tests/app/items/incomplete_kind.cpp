// A whole kind of item, which LEAVE_OUT breaks in three ways.
#include "items/kind.hpp"

namespace vecgon::app {

struct Pebble {
    static constexpr Kind kind{"pebble", "Pebble", "", {.collider = true}};
    Vec2 position;
};

Fields fields(Pebble&);
Handles handles(const Pebble&);
Rect extent(const Pebble&);
Report describe(const Pebble&, const ItemContext&);
void write_code(const Pebble&, const ItemContext&, Snippet&);
#ifdef LEAVE_OUT
Actor actor(const Pebble&);
#else
void paint(const Pebble&, const ItemContext&, const Canvas&);
ColliderGeometry collider(const Pebble&);
#endif

static_assert(check_kind<Pebble>());

}  // namespace vecgon::app
