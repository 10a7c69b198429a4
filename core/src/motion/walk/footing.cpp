#include "motion/walk/footing.hpp"

#include <algorithm>
#include <cmath>

namespace vecgon::detail {
namespace {

/// The end, along `way`, of the part of a piece's core that has the surface's normal.
Wide end_of_face(const Surroundings& space, const Surface& surface, Wide way) noexcept {
    const FaceRing ring = space.faces(*surface.piece);
    const Wide corner = support_of(ring, surface.normal);
    Wide end = corner;
    for (const Face& face : ring) {
        const bool is_on_face =
            wide_dot(surface.normal, corner - face.start) <= surface.piece->hairline;
        if (is_on_face && wide_dot(way, face.start - end) > 0) end = face.start;
    }
    return end;
}

}  // namespace

std::optional<Surface> Legs::go(Wide leg) {
    const double length = wide_length(leg);
    if (length == 0) return std::nullopt;
    const Wide end = trail.place() + leg;
    const std::size_t mark = trail.mark();
    const double longer = 1 + 2 * reach() / length;
    std::optional<Surface> surface = trail.advance(leg * longer);
    if (surface) surface->time *= longer;
    if (surface && surface->time < 1) return surface;
    trail.rewind(mark);
    trail.add(end);
    return std::nullopt;
}

double Legs::rise_left_on(const Surface& surface) const noexcept {
    // A round corner is left along its tangent, but no higher than its top. At a sharp one, the
    // extra hairline makes the next face the one that is met.
    const Wide end = end_of_face(trail.space(), surface, slopes.up);
    return std::max(0.0, slopes.height(end) + surface.piece->rest - height()) +
           surface.piece->hairline;
}

Footing Legs::footing_on(const Surface& surface) const noexcept {
    const Wide touch = trail.place() + trail.space().mover_point(*surface.piece, surface.normal);
    return {surface.piece->name, slopes.is_floor(surface.normal) ? surface.normal : slopes.up,
            slopes.height(touch)};
}

/// `settle` would make the room along the normal, and so move the body downhill at each step.
void Legs::leave_room_above(const Surface& floor) {
    if (!is_slanted(floor.normal)) return;
    const Surroundings& space = trail.space();
    const double room = floor.piece->is_thin() ? 0 : slanted_room * space.step();
    const double short_by =
        floor.piece->rest + room - level_of(space.faces(*floor.piece), trail.place()).height;
    const double lift = std::clamp(short_by / slopes.height(floor.normal), -reach(), reach());
    trail.add(trail.place() + slopes.up * lift);
}

std::optional<Footing> Legs::land(double drop, double perch) {
    const std::size_t start = trail.mark();
    // Most floors are right there, and a long look would gather more shapes.
    std::optional<Surface> surface = go(slopes.up * -reach());
    if (!surface) surface = go(slopes.up * -drop);
    if (surface && slopes.is_floor(surface->normal)) {
        leave_room_above(*surface);
        return footing_on(*surface);
    }
    if (surface) {
        const Footing steep = footing_on(*surface);
        const std::size_t on_steep = trail.mark();
        const double top = height();
        if (const std::optional<Footing> below = slide_to_floor(perch + reach())) {
            if (top - height() <= reach()) return below;
            trail.rewind(on_steep);
            return steep;
        }
    }
    trail.rewind(start);
    return std::nullopt;
}

std::optional<Footing> Legs::slide_to_floor(double depth) {
    const double bottom = height() - depth;
    std::optional<Surface> last;
    Footing on_last;
    for (int i = 0; i < max_surfaces && height() > bottom; ++i) {
        double drop = height() - bottom;
        Wide way = slopes.up * -1;
        const bool is_sliding = last && slopes.height(last->normal) > 0;
        if (is_sliding) {
            // Past the end of the face, or a little way off an arc, it falls again.
            const Piece& piece = *last->piece;
            const Wide end = end_of_face(trail.space(), *last, way) + last->normal * piece.rest;
            drop = std::min(drop, std::max(0.0, height() - slopes.height(end)) + piece.rest / 4 +
                                      4 * piece.hairline);
            way =
                way + slopes.across * (slopes.height(last->normal) / slopes.sideways(last->normal));
        }
        const std::optional<Surface> surface = go(way * drop);
        if (!surface && !is_sliding) break;
        if (surface) {
            const bool is_crevice =
                last && drop * surface->time <= hairline() &&
                slopes.sideways(last->normal) * slopes.sideways(surface->normal) < 0;
            // An upright side of a crevice does not say how high the body touches it.
            if (is_crevice && slopes.height(last->normal) > slopes.height(surface->normal))
                return on_last;
            on_last = footing_on(*surface);
            if (is_crevice || slopes.is_floor(surface->normal)) return on_last;
        }
        last = surface;
    }
    return std::nullopt;
}

}  // namespace vecgon::detail
