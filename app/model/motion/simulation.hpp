#pragma once

#include <optional>
#include <vector>

#include "model/motion/run.hpp"
#include "model/scene.hpp"

namespace vecgon::app {

/// What the person does during one tick.
struct Controls {
    Vec2 axes;
    std::optional<Vec2> mouse;
    bool fire = false;
};

/// A scene's movers on a fixed step. The same scene and controls always give the same paths.
class Simulation {
public:
    Simulation() = default;
    explicit Simulation(const Scene&);

    void advance(const Controls&);
    /// Drops everything after an earlier tick.
    void rewind(std::int64_t tick);
    /// Drops everything before an earlier tick.
    void forget_before(std::int64_t tick);
    /// Goes on from here with an edited scene. False, with nothing changed, if the edit is to which
    /// movers there are or how they start.
    bool retune(const Scene&);

    [[nodiscard]] std::int64_t tick() const { return tick_; }
    [[nodiscard]] double time_of(std::int64_t tick) const {
        return static_cast<double>(tick) / hz_;
    }
    /// Movers in the scene's order, each with its primary run first; then missiles, oldest first.
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    [[nodiscard]] const Run* primary_run(ItemId) const;
    /// Where a target, disc or mover is.
    [[nodiscard]] TargetState locate(const Item&, double time, const Controls&) const;
    [[nodiscard]] StepInput input_for(const Run&, const Sample&, const Controls&) const;

private:
    struct Battery {
        ItemPtr launcher, carrier;
    };

    void fire(const Battery&, const Controls&);
    void step(Run&, const Controls&);
    void collide(Run&, Vec2 from, MoverState&) const;

    int hz_ = 60;
    std::int64_t tick_ = 0;
    std::size_t mover_runs_ = 0;
    int shots_ = 0;
    std::vector<Run> runs_;
    std::vector<Battery> batteries_;
    std::vector<Polygon> walls_;
};

}  // namespace vecgon::app
