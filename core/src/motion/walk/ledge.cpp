// A ledge is measured between the points that the body touches, below and on top. So it has one
// height for a box, a capsule and a circle, whatever their speed, and a cliff is never a ledge.

#include "motion/walk/ledge.hpp"

#include <algorithm>
#include <cmath>

namespace vecgon::detail {
namespace {

/// Where a piece first becomes a floor, for a body that climbs it.
struct Brink {
    Wide place;
    /// How high the body touches it there, along `up` in the world.
    double touch = 0;
    /// How far back the body must go first, to pass an overhang.
    double overhang = 0;
};

Brink brink_of(const Legs& legs, const Surface& riser, Wide forward) noexcept {
    const Slopes& slopes = legs.slopes;
    const Surroundings& space = legs.trail.space();
    const Piece& piece = *riser.piece;
    // Just within the steepest floor.
    const Wide normal =
        slopes.up * slopes.steepest.x - forward * (slopes.steepest.y * (1 - 0x1p-16));
    const Wide unit = wide_unit(normal);
    const Wide place = support_of(space.faces(piece), unit) + unit * piece.rest;
    Brink brink{place, slopes.height(place + space.mover_point(piece, unit))};
    if (slopes.height(riser.normal) < 0) {
        const Wide nose = support_of(space.faces(piece), forward * -1);
        brink.overhang = wide_dot(legs.trail.place() - nose, forward) + piece.rest;
    }
    return brink;
}

bool climb(Legs& legs, Brink brink, Wide forward, double highest) {
    const Slopes& slopes = legs.slopes;
    // A riser of many pieces is followed from each brink to the next.
    for (int i = 0; i < max_surfaces && brink.touch <= highest; ++i) {
        const double top = slopes.height(brink.place);
        if (top <= legs.height()) return false;
        legs.go(forward * -brink.overhang);
        // From a hairline above a sharp brink, the next face is the one that is met.
        legs.go(slopes.up * (top - legs.height() + legs.hairline()));
        if (legs.height() < top - legs.hairline()) return false;
        legs.trail.space().admit_edges_under(legs.trail.place());
        // Far enough past the brink to meet whatever is steep there.
        const double beyond = 2 * legs.hairline() / std::max(slopes.steepest.y, 1.0 / 16);
        const double way = wide_dot(brink.place - legs.trail.place(), forward);
        const std::optional<Surface> next = legs.go(forward * (std::max(way, 0.0) + beyond));
        if (!next || slopes.is_floor(next->normal)) return true;
        brink = brink_of(legs, *next, forward);
    }
    return false;
}

}  // namespace

bool climb_ledge(Legs& legs, const Surface& riser, Wide forward, double step_height) {
    if (step_height == 0) return false;
    const Brink brink = brink_of(legs, riser, forward);
    const double most = step_height + legs.hairline();
    if (legs.slopes.height(brink.place) - legs.height() > most) return false;

    const std::size_t mark = legs.trail.mark();
    const std::optional<Footing> foot = legs.is_carried
                                            ? legs.footing_on({0, legs.slopes.up, riser.piece})
                                            : legs.slide_to_floor(step_height + legs.reach());
    legs.trail.rewind(mark);
    if (foot && climb(legs, brink, forward, foot->height + most)) return true;
    legs.trail.rewind(mark);
    return false;
}

}  // namespace vecgon::detail
