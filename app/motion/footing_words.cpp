#include "motion/footing_words.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

/// Such as "63.43° against a limit of 50°".
std::string slope_words(const Surface& touch, const Walk& walk) {
    const Angle slope = Angle::from_radians(
        std::atan2(std::abs(cross(touch.normal, walk.up)), dot(touch.normal, walk.up)));
    return fmt::format("{:.4g}° against a limit of {:.4g}°", slope.degrees(),
                       walk.max_slope.degrees());
}

std::string ledge_words(float ledge, const Footing& footing, const Walk& walk) {
    if (!footing.floor) return fmt::format("a wall, whose top is {:.4g} above its feet", ledge);
    return fmt::format("a wall, with a ledge of {:.4g} against a step height of {:.4g}{}", ledge,
                       walk.step_height,
                       ledge <= walk.step_height ? ", but no room to stand on it" : "");
}

/// What the surface is, with the number that makes it so.
std::string surface_words(const Surface& touch, const Footing& footing, const Run& run) {
    if (!run.player || !run.player->jumps())
        return "a wall, facing " + brief(touch.normal + Vec2{});
    const Walk walk = walk_of(*run.player);
    if (touch.ledge) return ledge_words(*touch.ledge, footing, walk);
    switch (touch.kind) {
        case SurfaceKind::floor:
            return touch.normal == walk.up ? "a level floor"
                                           : "a floor, " + slope_words(touch, walk);
        case SurfaceKind::steep: return "too steep, " + slope_words(touch, walk);
        case SurfaceKind::wall: return "a wall, " + slope_words(touch, walk);
        case SurfaceKind::ceiling: break;
    }
    return fmt::format("a ceiling, over a body {:.4g} tall", widen(run.body.bounds()).size().y);
}

Verdict crushed_words(const Footing& footing) {
    std::set<std::string> names;
    for (const Surface& touch : footing.touches) names.insert(touch.item->label());
    std::string by = names.empty() ? "" : " by " + *names.begin();
    if (names.size() > 1)
        by += " and " + (names.size() == 2 ? *names.rbegin() : std::string("others"));
    return {"is crushed" + by + ": it is too deep in the walls to be pushed out", Tone::wrong};
}

Verdict diagnose_mistake(const Run& run, const Footing& footing) {
    const Mistake mistake = run.variant.mistake;
    if (mistake == Mistake::slide) {
        if (footing.fault == 0) return {"keeps up, until it stands on a slope"};
        return {fmt::format("has slid {:.3g} down a slope while it stood", footing.fault),
                Tone::wrong};
    }
    if (mistake == Mistake::bounce) {
        if (footing.fault == 0) return {"keeps up, until it runs downhill"};
        return {"left the ground " + counted(static_cast<std::size_t>(footing.fault), "time") +
                    " on the way downhill",
                Tone::wrong};
    }
    if (footing.last_jump == 0) return {"keeps up, until it jumps"};
    return {fmt::format("jumped {:.4g} high, against a jump height of {:.4g}", footing.last_jump,
                        run.player->tuning.jump_height),
            mistake == Mistake::euler ? Tone::wrong : Tone::plain};
}

Verdict diagnose_platformer(const Run& run, const Sample& sample) {
    const Footing& footing = *sample.footing;
    const Walker& walker = footing.runner.walker;
    if (!platformer_rates(run.player->tuning))
        return {"cannot move: the gravity that its jump needs does not fit a float", Tone::wrong};
    if (footing.fell_out) return {"has fallen out of the level: press R to restart", Tone::hit};
    if (footing.floor && walker.floor_velocity != Vec2{}) {
        return {fmt::format("rides {}, which carries it at {:.3g} units a second",
                            footing.floor->item->label(), length(walker.floor_velocity)),
                Tone::clear};
    }
    if (footing.floor) {
        return {
            fmt::format("{} on {}: {}", walker.velocity == Vec2{} ? "stands" : "runs",
                        footing.floor->item->label(), surface_words(*footing.floor, footing, run)),
            Tone::clear};
    }
    for (const Surface& touch : footing.touches) {
        if (touch.kind != SurfaceKind::steep && touch.kind != SurfaceKind::ceiling) continue;
        return {fmt::format("{} {}: {}",
                            touch.kind == SurfaceKind::steep ? "slides on" : "hits its head on",
                            touch.item->label(), surface_words(touch, footing, run)),
                Tone::touch};
    }
    if (sample.step == 0) return {"is ready: run with the arrow keys, and jump with Space"};
    return {dot(walker.velocity, walk_of(*run.player).up) > 0 ? "is rising" : "is falling"};
}

}  // namespace

std::string_view name_of(SurfaceKind kind) {
    switch (kind) {
        case SurfaceKind::floor: return "floor";
        case SurfaceKind::steep: return "too steep";
        case SurfaceKind::ceiling: return "ceiling";
        case SurfaceKind::wall: break;
    }
    return "wall";
}

Tone tone_of(SurfaceKind kind) { return kind == SurfaceKind::floor ? Tone::clear : Tone::hit; }

std::optional<Verdict> diagnose_contact(const Run& run, const Sample& sample) {
    if (!sample.footing) return std::nullopt;
    const Footing& footing = *sample.footing;
    if (sample.crushed()) return crushed_words(footing);
    if (footing.block) {
        return Verdict{
            fmt::format("{} blocked by {}: {}", sample.steered ? "is" : "was",
                        footing.block->item->label(), surface_words(*footing.block, footing, run)),
            Tone::hit};
    }
    if (footing.touches.empty() || !sample.steered || (run.player && run.player->jumps()))
        return std::nullopt;
    const Surface& last = footing.touches.back();
    return Verdict{
        fmt::format("slides along {}: {}", last.item->label(), surface_words(last, footing, run)),
        Tone::touch};
}

Verdict diagnose_player(const Run& run, double now) {
    const Sample& sample = run.at(now);
    if (!run.variant.primary()) return diagnose_mistake(run, *sample.footing);
    return diagnose_contact(run, sample).value_or(diagnose_platformer(run, sample));
}

}  // namespace vecgon::app
