#include <fmt/format.h>
#include <vecgon/lattice_disc.hpp>

#include "base/numbers.hpp"
#include "model/report/diagnosis.hpp"
#include "model/report/sections.hpp"

namespace vecgon::app {
namespace {

Section describe_runs(const Item& item, const Timeline& timeline) {
    Section section{item.name};
    for (const Run& run : timeline.simulation().runs()) {
        if (run.item != item.id) continue;
        Verdict verdict = diagnose(run, timeline.now());
        const std::string who =
            run.variant.primary() ? item.name : fmt::format("{} ({})", item.name, run.label());
        verdict.text = who + " " + verdict.text;
        verdict.run = &run;
        section.verdicts.push_back(verdict);
        if (!run.variant.primary()) continue;
        const Sample& sample = run.at(timeline.now());
        section.rows = {{"Position", brief(sample.position())},
                        {"Speed", brief(length(sample.velocity))}};
        section.formula = stepper_of(run.mover).formula(
            sample.state, run.mover,
            timeline.simulation().input_for(run, sample, timeline.controls()));
    }
    return section;
}

}  // namespace

Report describe(const Mover& /*mover*/, const Item& item, const Facts& facts) {
    return {describe_runs(item, facts.timeline)};
}

Report describe(const Disc& disc, const Item& item, const Facts& facts) {
    const auto lattice = LatticeDisc::create(disc.radius);
    const Run* run = facts.timeline.simulation().primary_run(item.id);
    if (!lattice || run == nullptr) return {};
    const auto count = static_cast<std::size_t>(lattice->count());
    const std::size_t side = 2 * static_cast<std::size_t>(lattice->extent()) + 1;
    const std::string centre = brief(run->at(facts.timeline.now()).position());

    Section points{item.name,
                   {{fmt::format("{} lattice points within radius {}, drawn about {}", count,
                                 brief(disc.radius), centre)}}};
    points.rows = {{"Square", fmt::format("{0} × {0} = {1}", side, side * side)},
                   {"Rejected", std::to_string(side * side - count)}};
    const double squared = static_cast<double>(disc.radius) * disc.radius;
    points.formula =
        fmt::format("x² + y² ≤ {}² = {}\ncount = {}, and π r² = {}", brief(disc.radius),
                    brief(squared), count, brief(Angle::from_degrees(180).radians() * squared));
    Section motion = describe_runs(item, facts.timeline);
    motion.title = "Its motion";
    for (const Verdict& verdict : motion.verdicts) {
        if (verdict.tone == Tone::wrong) points.verdicts.push_back(verdict);
    }
    std::erase_if(motion.verdicts,
                  [](const Verdict& verdict) { return verdict.tone == Tone::wrong; });
    return {points, motion};
}

Report describe(const Target& /*target*/, const Item& item, const Facts& facts) {
    const Timeline& timeline = facts.timeline;
    const TargetState state =
        timeline.simulation().locate(item, timeline.now(), timeline.controls());
    return {{item.name,
             {},
             {{"Position", brief(state.position)}, {"Velocity", brief(state.velocity)}}}};
}

Report describe(const Launcher& launcher, const Item& item, const Facts& facts) {
    const Timeline& timeline = facts.timeline;
    const double now = timeline.now();
    const auto flying = static_cast<std::size_t>(
        std::ranges::count_if(timeline.simulation().runs(), [&](const Run& run) {
            return run.item == item.id && run.alive_at(now) && !run.at(now).state.missile.hit;
        }));
    const Mover missile =
        missile_of(launcher, timeline.muzzle(launcher), timeline.controls().mouse);
    const StepInput input{{}, {}, {}, 1.F / static_cast<float>(facts.scene.settings.hz)};
    return {{item.name,
             {{fmt::format("{} in flight: Space fires", counted(flying, "missile"))}},
             {{"Range", brief(launcher.speed * launcher.lifetime) + " units"}},
             stepper_of(missile).formula({}, missile, input)}};
}

Report describe(const Crowd& /*crowd*/, const Item& item, const Facts& facts) {
    for (const CrowdRun& crowd : facts.timeline.crowds()) {
        if (crowd.item()->id != item.id) continue;
        const CrowdRun::Figures& figures = crowd.figures();
        const std::size_t count = crowd.polygons().size();
        const auto ms = [](double value) { return fmt::format("{:.2f} ms", value); };
        return {{item.name,
                 {{fmt::format("{} among {}, found in {}", counted(figures.pairs, "meeting pair"),
                               counted(count, "polygon"), ms(figures.find_ms))}},
                 {{"Hit", counted(figures.polygons_hit, "polygon")},
                  {"Move them", ms(figures.pose_ms)},
                  {"Find the pairs", ms(figures.find_ms)},
                  {"Mark the hits", ms(figures.mark_ms)}},
                 fmt::format("n (n − 1) / 2 = {} × {} / 2\n  = {} to decide", count, count - 1,
                             counted(count * (count - 1) / 2, "pair"))}};
    }
    return {};
}

}  // namespace vecgon::app
