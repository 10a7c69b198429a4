// The whole path is worked out in double, among the pieces around the mover. Only its end is
// rounded to float, and that is checked exactly.

#include "motion/slide/slide.hpp"

#include <algorithm>
#include <cmath>

#include "motion/slide/surface.hpp"

namespace vecgon::detail {
namespace {

/// Enough for a curved wall of many facets. What is left of the move after that is dropped.
constexpr int max_surfaces = 32;

bool is_slanted(Wide normal) noexcept { return normal.x != 0 && normal.y != 0; }

class Slider {
public:
    Slider(ShapeView mover, Vec2 move, const WallSource& source, MetList& met)
        : space_(mover, source), move_(widened(move)), met_(met) {
        // A point has no size to go by.
        stride_ = space_.size() > 0 ? 4 * space_.size() : std::max(1.0, 0x1p23 * space_.step());
        // Each leg is a projection of the move, so all stay in the circle that it is a diameter of.
        const double length = wide_length(move_);
        const double radius = length <= stride_ ? length * (0.5 + 0x1p-20) : 0;
        const Wide centre = length <= stride_ ? move_ / 2 : Wide{};
        space_.cover(centre - Wide{radius, radius}, centre + Wide{radius, radius});
    }

    std::optional<Vec2> run() {
        if (!space_.is_free(space_.mover().core)) return std::nullopt;
        trace();
        const Wide end = path_.back();
        if (stays_ || (end.x == 0 && end.y == 0)) return Vec2{};
        if (!is_finite(space_.mover().core.position() + narrowed(end))) return Vec2{};
        std::optional<Settled> settled = settle(space_, end, surfaces_ == 0);
        if (!settled) settled = retreat();
        for (const std::optional<Met>& met : settled->met) {
            if (met && wide_dot(widened(met->normal), move_) < 0) note(*met);
        }
        return settled->move;
    }

private:
    void note(Met met) {
        if (std::ranges::find(met_, met) == met_.end()) met_.push_back(met);
    }

    void trace() {
        path_.push_back({});
        Wide leg = move_;
        double share = 1;  // Of the whole move, still to be made.
        Wide last_normal;
        while (surfaces_ < max_surfaces && (leg.x != 0 || leg.y != 0)) {
            // A long leg is looked along in growing strides, since the first wall may be near.
            const Wide start = path_.back();
            const double part = std::min(1.0, stride_ / wide_length(leg));
            space_.cover(start, start + leg * part);
            const std::optional<Surface> surface = first_surface(space_, start, leg * part);
            const double time = part * (surface ? surface->time : 1);
            path_.push_back(surfaces_ == 0 && time == 1 ? move_ : start + leg * time);
            share *= 1 - time;
            if (!surface) {
                leg = leg * (1 - time);
                stride_ *= 2;
                last_normal = {};
                continue;
            }
            ++surfaces_;
            const Wide normal = surface->normal;
            note({surface->piece->name, narrowed(normal)});
            const double hairline = surface->piece->hairline;
            const bool got_nowhere = wide_length(leg) * time <= hairline;
            // Each leg comes from the whole move, so a corner cannot turn the mover against it.
            const Wide tangent{-normal.y, normal.x};
            leg = tangent * (wide_dot(move_, tangent) * share);
            if (got_nowhere && wide_dot(leg, last_normal) < -hairline) {
                return end_in_wedge(normal, last_normal, surface->piece->is_thin());
            }
            last_normal = normal;
        }
    }

    /// In a sharp wedge, a float step across is many along it, and the mover would never be still.
    void end_in_wedge(Wide a, Wide b, bool is_thin) noexcept {
        const Wide end = path_.back();
        const double closed = std::max(std::abs(wide_dot(a, end)), std::abs(wide_dot(b, end)));
        stays_ = (is_slanted(a) || is_slanted(b) || is_thin) && closed <= 4 * space_.step();
    }

    /// The end is too tight, as in a slot that is a hairline too narrow. Bisects for the last place
    /// on the path that is not.
    Settled retreat() {
        const auto place_at = [this](double share) {
            const double along = share * static_cast<double>(path_.size() - 1);
            const auto leg = static_cast<std::size_t>(along);
            return path_[leg] + (path_[leg + 1] - path_[leg]) * (along - static_cast<double>(leg));
        };
        Settled best;
        double free = 0;
        for (double more = 0.5; more > 0x1p-16; more /= 2) {
            if (const std::optional<Settled> settled =
                    settle(space_, place_at(free + more), false)) {
                best = *settled;
                free += more;
            }
        }
        return best;
    }

    Surroundings space_;
    Wide move_;
    MetList& met_;
    double stride_;
    SmallVector<Wide, max_surfaces + 8> path_;
    int surfaces_ = 0;
    bool stays_ = false;
};

}  // namespace

std::optional<Vec2> slide(ShapeView mover, Vec2 move, const WallSource& source, MetList& met) {
    return Slider(mover, move, source, met).run();
}

}  // namespace vecgon::detail
