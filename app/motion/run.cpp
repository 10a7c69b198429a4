#include "motion/run.hpp"

#include <algorithm>
#include <array>

#include <vecgon/outlines.hpp>

namespace vecgon::app {
namespace {

constexpr std::array compared_rates{30, 60, 144};

std::string_view fault_name(const Run& run) {
    switch (run.variant.mistake) {
        case Mistake::euler: return "Euler";
        case Mistake::slide: return "sliding";
        case Mistake::bounce: return "bouncing";
        case Mistake::none: break;
    }
    return run.variant.faulty ? stepper_of(run.mover).fault_name : "";
}

std::vector<Variant> player_variants(const PlayerSettings& player, int hz) {
    std::vector<Variant> variants{{false, false, hz}};
    for (const int rate : compared_rates) {
        if (player.compare_rates && rate != hz) variants.push_back({false, true, rate});
    }
    if (!player.jumps()) return variants;
    if (player.show_euler) {
        for (const int rate : {compared_rates.front(), compared_rates.back()})
            variants.push_back({true, true, rate, false, Mistake::euler});
    }
    if (player.show_slide) variants.push_back({true, false, hz, false, Mistake::slide});
    if (player.show_bounce) variants.push_back({true, false, hz, false, Mistake::bounce});
    return variants;
}

}  // namespace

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
    std::string text(fault_name(*this));
    if (variant.for_comparison) {
        if (!text.empty()) text += ", ";
        text += variant.long_frame ? "long frame" : std::to_string(variant.hz) + " Hz";
    }
    return text;
}

std::vector<Variant> variants_of(const Actor& actor, int hz) {
    if (actor.player) return player_variants(*actor.player, hz);
    const MoverSettings& mover = *actor.body;
    std::vector<Variant> variants;
    for (const bool faulty : {false, true}) {
        if (faulty && !mover.show_faulty) break;
        variants.push_back({faulty, false, hz, false});
        if (!mover.compare_rates) continue;
        for (const int rate : compared_rates) {
            if (rate != hz) variants.push_back({faulty, true, rate, false});
        }
        variants.push_back({faulty, true, 60, true});
    }
    return variants;
}

Polygon body_of(const MoverSettings& mover) { return regular_polygon(8, mover.size); }

}  // namespace vecgon::app
