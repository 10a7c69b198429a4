#include "motion/slide/slide.hpp"

#include <algorithm>

#include "motion/slide/trail.hpp"

namespace vecgon::detail {
namespace {

class Slider {
public:
    Slider(ShapeView mover, Vec2 move, const WallSource& source, MetList& met)
        : trail_(mover, source), move_(widened(move)), met_(met) {
        // Each leg is a projection of the move, so all stay in the circle that it is a diameter of.
        const double radius = wide_length(move_) * (0.5 + 0x1p-20);
        trail_.expect(move_ / 2 - Wide{radius, radius}, move_ / 2 + Wide{radius, radius});
    }

    std::optional<Vec2> run() {
        if (!trail_.starts_free()) return std::nullopt;
        trace();
        if (stays_) return Vec2{};
        const Settled settled = trail_.finish(surfaces_ == 0);
        for (const std::optional<Met>& met : settled.met) {
            if (met && wide_dot(widened(met->normal), move_) < 0) note(*met);
        }
        return settled.move;
    }

private:
    void note(Met met) {
        if (std::ranges::find(met_, met) == met_.end()) met_.push_back(met);
    }

    void trace() {
        Wide leg = move_;
        double share = 1;  // Of the whole move, still to be made.
        Wide last_normal;
        while (surfaces_ < max_surfaces && (leg.x != 0 || leg.y != 0)) {
            const std::optional<Surface> surface = trail_.advance(leg);
            if (!surface) return;
            share *= 1 - surface->time;
            ++surfaces_;
            const Wide normal = surface->normal;
            note({surface->piece->name, narrowed(normal)});
            const double hairline = surface->piece->hairline;
            const bool got_nowhere = wide_length(leg) * surface->time <= hairline;
            // Each leg comes from the whole move, so a corner cannot turn the mover against it.
            const Wide tangent{-normal.y, normal.x};
            leg = tangent * (wide_dot(move_, tangent) * share);
            if (got_nowhere && wide_dot(leg, last_normal) < -hairline) {
                stays_ = trail_.began_in_wedge(normal, last_normal, surface->piece->is_thin());
                return;
            }
            last_normal = normal;
        }
    }

    Trail trail_;
    Wide move_;
    MetList& met_;
    int surfaces_ = 0;
    bool stays_ = false;
};

}  // namespace

std::optional<Vec2> slide(ShapeView mover, Vec2 move, const WallSource& source, MetList& met) {
    return Slider(mover, move, source, met).run();
}

}  // namespace vecgon::detail
