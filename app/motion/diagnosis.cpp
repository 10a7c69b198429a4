#include "motion/diagnosis.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <vecgon/projection.hpp>

#include "base/numbers.hpp"
#include "motion/footing_words.hpp"
#include "motion/paint_run.hpp"

namespace vecgon::app {
namespace {

float gap_at(const Sample& sample) { return distance(sample.position(), sample.target); }

/// Says when the run's last unbroken stretch of samples that satisfy `holds` began.
template <class Holds>
std::string since(const Run& run, double now, Holds holds, std::string_view did,
                  std::string_view will) {
    const auto first = std::find_if_not(run.samples.rbegin(), run.samples.rend(), holds).base();
    if (first == run.samples.begin() && first->step > 0)
        return fmt::format("{} over a minute ago", did);
    return fmt::format("{} after {:.2f} s", first->time <= now + same_instant ? did : will,
                       first->time);
}

bool has_hit(const Sample& sample) { return sample.state.missile.hit; }

bool out_of_reach(const Run& run, const Sample& sample) {
    const auto circle = turning_circle(run, sample);
    return circle &&
           distance(circle->centre, sample.target) < circle->radius - run.mover.hit_radius;
}

bool trembles(const Run& run) {
    constexpr std::size_t reversals = 4;
    if (run.samples.size() <= reversals) return false;
    for (std::size_t i = run.samples.size() - reversals; i < run.samples.size(); ++i) {
        if (!(dot(run.samples[i].velocity, run.samples[i - 1].velocity) < 0)) return false;
    }
    return true;
}

/// How far a run that started at rest has gone past a still target.
float overshoot(const Run& run) {
    const Sample& first = run.samples.front();
    const Vec2 toward = normalized(first.target - first.position());
    float furthest = 0;
    for (const Sample& sample : run.samples) {
        if (sample.target != first.target) return 0;
        furthest = std::max(furthest, dot(sample.position() - sample.target, toward));
    }
    return first.step == 0 && furthest > 0.01F * gap_at(first) ? furthest : 0;
}

Verdict diagnose_homing(const Run& run, double now) {
    const Sample& last = run.samples.back();
    const std::string radius = brief(turning_radius(homing_of(run.mover)));
    if (last.state.missile.hit) {
        const bool wide = std::ranges::any_of(
            run.samples, [](const Sample& s) { return s.state.missile.extending; });
        return {since(run, now, has_hit, "hit", "will hit") +
                    (wide ? ", by flying off first to make room to turn" : ""),
                Tone::clear};
    }
    if (run.variant.faulty && out_of_reach(run, last)) {
        return {fmt::format("is orbiting: the target is inside its turning circle, of radius {}. "
                            "Lower the speed or raise the turn rate",
                            radius),
                Tone::wrong};
    }
    if (last.state.missile.extending) {
        return {fmt::format("is flying off to make room: the target was inside its turning circle, "
                            "of radius {}",
                            radius),
                Tone::touch};
    }
    return {fmt::format("is homing, {} from the target", brief(gap_at(run.at(now))))};
}

Verdict diagnose_approach(const Run& run, double now) {
    const Sample& last = run.samples.back();
    if (last.state.missile.hit) {
        return {since(run, now, has_hit, "met the target", "will meet the target"), Tone::clear};
    }
    if (last.state.stalled) {
        const float spacing =
            float_spacing(std::max(std::abs(last.position().x), std::abs(last.position().y)));
        return {fmt::format("has stalled: its step of {} is below the float spacing here, {}",
                            brief(run.mover.speed / static_cast<float>(run.variant.hz)),
                            brief(spacing)),
                Tone::wrong};
    }
    if (trembles(run))
        return {"is trembling: each step passes the target, so it never arrives", Tone::wrong};
    if (last.state.arrived) {
        return {since(
                    run, now, [](const Sample& s) { return s.state.arrived; }, "arrived",
                    "will arrive"),
                Tone::clear};
    }
    if (run.variant.faulty && overshoot(run) > 0)
        return {"overshoots the target by " + brief(overshoot(run)), Tone::wrong};
    const bool eases = uses(stepper_of(run.mover), "rate");
    const float close = 0.01F * gap_at(*std::ranges::max_element(run.samples, {}, gap_at));
    if (eases && gap_at(last) <= close) {
        return {since(
                    run, now, [&](const Sample& s) { return gap_at(s) <= close; }, "was within 1%",
                    "will be within 1%"),
                Tone::clear};
    }
    if (run.mover.stepper == StepperId::intercept && run.samples.size() > 1 &&
        !run.variant.faulty) {
        const Sample& later = run.samples[std::max<std::size_t>(run.index_at(now), 1)];
        const Sample& earlier = run.samples[std::max<std::size_t>(run.index_at(now), 1) - 1];
        const Vec2 velocity = (later.target - earlier.target) / narrow(later.time - earlier.time);
        if (!intercept(later.position(), run.mover.speed, later.target, velocity))
            return {"is too slow to meet the target on this course, so it chases", Tone::touch};
    }
    if (run.mover.solid && last.step > 0 && length(last.velocity) < 1e-3F && run.mover.speed > 0) {
        return {"is held up by a wall", Tone::touch};
    }
    return {fmt::format("is {} from the target", brief(gap_at(run.at(now))))};
}

}  // namespace

std::optional<TurningCircle> turning_circle(const Run& run, const Sample& sample) {
    const float radius = turning_radius(homing_of(run.mover));
    if (run.mover.stepper != StepperId::homing || !run.target || !std::isfinite(radius))
        return std::nullopt;
    const Vec2 ahead = normalized(sample.state.missile.direction);
    const float toward = cross(ahead, sample.target - sample.position()) < 0 ? -radius : radius;
    return TurningCircle{sample.position() + perpendicular(ahead) * toward, radius};
}

Verdict diagnose(const Run& run, double now) {
    if (run.player && run.player->jumps()) return diagnose_player(run, now);
    const Sample& sample = run.at(now);
    const bool by_keys = run.mover.stepper == StepperId::input;
    if (const auto contact = diagnose_contact(run, sample);
        contact && (by_keys || sample.crushed()))
        return *contact;
    if (uses(stepper_of(run.mover), "target")) {
        if (!run.target) return {"has no target: choose one, or add one", Tone::wrong};
        return run.mover.stepper == StepperId::homing ? diagnose_homing(run, now)
                                                      : diagnose_approach(run, now);
    }
    const float speed = length(sample.velocity);
    if (speed == 0 && sample.steered) {
        return {run.mover.speed == 0
                    ? "is still: its speed is zero"
                    : "is still: the tilt is in its dead zone, or its step is too small to move it",
                Tone::touch};
    }
    if (speed == 0) return {by_keys ? "is still: hold the arrow keys or WASD" : "is still"};
    const bool too_fast = run.variant.faulty && speed > run.mover.speed * 1.01F;
    return {fmt::format("moves at {:.4g} units a second{}", speed,
                        too_fast ? ", which is too fast" : ""),
            too_fast ? Tone::wrong : Tone::plain};
}

Section judge_runs(const ItemHeader& item, const Playhead& playhead) {
    Section section{item.name};
    for (const Run* each : playhead.simulation.runs_of(item.id)) {
        const Run& run = *each;
        Verdict verdict = diagnose(run, playhead.now);
        const std::string name = run.player ? item.label() : item.name;
        const std::string who =
            run.variant.primary() ? name : fmt::format("{} ({})", name, run.label());
        verdict.text = who + " " + verdict.text;
        verdict.swatch = [each](const Theme& theme) { return color_of(*each, theme); };
        section.verdicts.push_back(verdict);
        if (!run.variant.primary()) continue;
        const Sample& sample = run.at(playhead.now);
        section.rows = {{"Position", brief(sample.position())},
                        {"Speed", brief(length(sample.velocity))}};
    }
    return section;
}

Section describe_runs(const ItemHeader& item, const Playhead& playhead) {
    Section section = judge_runs(item, playhead);
    if (const Run* run = playhead.simulation.primary_run(item.id)) {
        const Sample& sample = run->at(playhead.now);
        section.formula =
            stepper_of(run->mover)
                .formula(sample.state, run->mover,
                         playhead.simulation.input_for(*run, sample, playhead.controls));
        const Vec2 at = sample.position();
        const Paint own{item.hue()};
        const Vec2 step = sample.velocity / static_cast<float>(run->variant.hz);
        section.terms = {{"position", {at, at}, own},
                         {"step", {at, at + step}, own},
                         {"move", {at, at + step}, own},
                         {"v", {at, at + sample.velocity / 4}, own}};
        if (run->target) {
            section.terms.push_back(
                {"target", {sample.target, sample.target}, {run->target->item->hue()}});
            section.terms.push_back({"gap", {at, sample.target}, {.tone = Tone::clear}});
        }
        if (const auto circle = turning_circle(*run, sample))
            section.terms.push_back({"turning radius", {circle->centre, at}, own});
    }
    return section;
}

}  // namespace vecgon::app
