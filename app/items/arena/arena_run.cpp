#include "items/arena/arena_run.hpp"

#include <utility>

namespace vecgon::app {
namespace {

/// Also the most steps that one call takes, so going back never needs a second call.
constexpr std::int64_t steps_a_snapshot = 15;
/// The timeline keeps a minute, and can look a minute ahead.
constexpr std::size_t max_snapshots = std::int64_t{120} * Battle::hz / steps_a_snapshot + 2;

}  // namespace

void ArenaRun::keep_snapshot() {
    snapshots_.push_back(battle_.state());
    if (snapshots_.size() > max_snapshots) snapshots_.pop_front();
}

void ArenaRun::record(const Battle::StageTimes& taken) {
    constexpr int steps_a_mean = Battle::hz / 2;
    for (std::size_t i = 0; i < taken.size(); ++i) sums_[i] += taken[i] / steps_a_mean;
    if (++summed_ < steps_a_mean) return;
    times_ = std::exchange(sums_, {});
    summed_ = 0;
}

bool ArenaRun::update(const ArenaRules& rules, const AnimationContext& context) {
    const auto wanted = static_cast<std::int64_t>(context.seconds * Battle::hz + 1e-6);
    const bool goes_back = wanted < battle_.state().step;
    if (goes_back || context.edited || context.walls_edited) {
        while (!snapshots_.empty() && snapshots_.back().step > wanted) snapshots_.pop_back();
        Battle::State from;
        if (goes_back && !snapshots_.empty()) from = snapshots_.back();
        if (!goes_back && wanted > 0) from = battle_.state();
        battle_.resume(std::move(from), rules, context.walls);
    }
    for (std::int64_t left = steps_a_snapshot; left > 0 && battle_.state().step < wanted; --left) {
        const Battle::StageTimes taken = battle_.advance();
        if (context.playing) record(taken);
        if (battle_.state().step % steps_a_snapshot == 0) keep_snapshot();
    }
    return battle_.state().step == wanted;
}

}  // namespace vecgon::app
