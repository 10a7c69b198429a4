#include "motion/slide/trail.hpp"

#include <algorithm>
#include <cmath>

namespace vecgon::detail {

Trail::Trail(ShapeView mover, const WallSource& source)
    : space_(mover, source),
      // A point has no size to go by.
      stride_(space_.size() > 0 ? 4 * space_.size() : std::max(1.0, 0x1p23 * space_.step())) {
    path_.push_back({});
}

void Trail::expect(Wide from, Wide to) {
    if (std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) > stride_) from = to = {};
    space_.cover(from, to);
}

std::optional<Surface> Trail::advance(Wide leg) {
    const Wide start = place();
    // A long leg is looked along in growing strides, since the first wall may be near.
    double part = stride_ / wide_length(leg);
    for (double done = 0; done < 1; part *= 2) {
        const double next = std::min(1.0, done + part);
        const Wide from = place();
        const Wide way = leg * (next - done);
        space_.cover(from, from + way);
        if (std::optional<Surface> surface = first_surface(space_, from, way)) {
            add(from + way * surface->time);
            surface->time = done + (next - done) * surface->time;
            return surface;
        }
        add(start + leg * next);
        done = next;
    }
    return std::nullopt;
}

bool Trail::began_in_wedge(Wide a, Wide b, bool is_thin) const noexcept {
    const double closed = std::max(std::abs(wide_dot(a, place())), std::abs(wide_dot(b, place())));
    return (is_slanted(a) || is_slanted(b) || is_thin) && closed <= 4 * space_.step();
}

Settled Trail::finish(bool as_given) {
    const Wide end = place();
    if ((end.x == 0 && end.y == 0) || !is_finite(space_.mover().core.position() + narrowed(end))) {
        return {};
    }
    if (const std::optional<Settled> settled = settle(space_, end, as_given)) return *settled;

    // The end is too tight, as in a slot that is a hairline too narrow. Bisects for the last place
    // on the path that is not.
    const auto place_at = [this](double share) {
        const double along = share * static_cast<double>(path_.size() - 1);
        const auto leg = static_cast<std::size_t>(along);
        return path_[leg] + (path_[leg + 1] - path_[leg]) * (along - static_cast<double>(leg));
    };
    Settled best;
    double free = 0;
    for (double more = 0.5; more > 0x1p-16; more /= 2) {
        if (const std::optional<Settled> settled = settle(space_, place_at(free + more), false)) {
            best = *settled;
            free += more;
        }
    }
    return best;
}

}  // namespace vecgon::detail
