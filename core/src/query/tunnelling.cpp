#include "query/tunnelling.hpp"

#include <optional>

#include <vecgon/query.hpp>

#include "math/boxes.hpp"
#include "polygon/sectors.hpp"

namespace vecgon::detail {

bool has_tunnelled(const Polygon& before, const Polygon& after, const Polygon& wall) {
    if (has_area(before) || has_area(wall) || intersects(after, wall)) return false;
    const Aabb wall_box = wall.bounds();
    for (std::size_t i = 0; i < before.vertex_count(); ++i) {
        const Segment from = before.edge(i);
        const Segment to = after.edge(i);
        if (!intersects(box_union(box_of(from), box_of(to)), wall_box)) continue;
        const std::optional<Polygon> trail = Polygon::create({from.a, from.b, to.b, to.a});
        if (trail && intersects(*trail, wall)) return true;
    }
    return false;
}

}  // namespace vecgon::detail
