#include "motion/run.hpp"

#include <algorithm>

#include <vecgon/outlines.hpp>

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

std::vector<Variant> variants_of(const MoverSettings& mover, int hz) {
    std::vector<Variant> variants;
    for (const bool faulty : {false, true}) {
        if (faulty && !mover.show_faulty) break;
        variants.push_back({faulty, false, hz, false});
        if (!mover.compare_rates) continue;
        for (const int rate : {30, 60, 144}) {
            if (rate != hz) variants.push_back({faulty, true, rate, false});
        }
        variants.push_back({faulty, true, 60, true});
    }
    return variants;
}

Polygon body_of(const MoverSettings& mover) { return regular_polygon(8, mover.size); }

}  // namespace vecgon::app
