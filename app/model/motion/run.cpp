#include "model/motion/run.hpp"

#include <algorithm>

#include "base/outline.hpp"

namespace vecgon::app {

std::size_t Run::index_at(double time) const {
    const auto after = std::ranges::upper_bound(samples, time + same_instant, {}, &Sample::time);
    return after == samples.begin() ? 0 : static_cast<std::size_t>(after - samples.begin()) - 1;
}

double Run::time_of_step(std::int64_t step) const {
    const double steady = static_cast<double>(step) / variant.hz;
    if (!variant.long_frame || steady <= long_frame_start + same_instant) return birth + steady;
    return birth + steady + long_frame_length - 1.0 / variant.hz;
}

std::string Run::label() const {
    if (shot != 0) return "missile " + std::to_string(shot);
    std::string text(variant.faulty ? stepper_of(mover).fault_name : "");
    if (variant.for_comparison) {
        if (!text.empty()) text += ", ";
        text += variant.long_frame ? "long frame" : std::to_string(variant.hz) + " Hz";
    }
    return text;
}

std::optional<Mover> mover_of(const Item& item) {
    if (const auto* mover = item.as<Mover>()) return *mover;
    const auto* disc = item.as<Disc>();
    if (disc == nullptr) return std::nullopt;
    Mover mover;
    mover.stepper = StepperId::input;
    mover.position = disc->position;
    mover.speed = disc->speed;
    mover.show_faulty = disc->show_faulty;
    return mover;
}

Mover missile_of(const Launcher& launcher, Vec2 from, std::optional<Vec2> mouse) {
    Mover missile;
    missile.position = from;
    missile.stepper = launcher.aim == Aim::heading ? StepperId::heading : StepperId::direction;
    missile.heading = launcher.heading;
    missile.direction =
        launcher.aim == Aim::mouse && mouse && *mouse != from ? *mouse - from : launcher.direction;
    missile.speed = launcher.speed;
    missile.solid = launcher.solid;
    return missile;
}

Polygon body_of(const Mover& mover) { return star(8, mover.size, mover.size); }

}  // namespace vecgon::app
