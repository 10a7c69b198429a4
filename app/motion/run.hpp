#pragma once

#include <cmath>
#include <deque>
#include <string>

#include <vecgon/shape.hpp>

#include "motion/actor.hpp"
#include "motion/player_step.hpp"
#include "motion/steppers.hpp"

namespace vecgon::app {

/// Two times closer than this are the same instant, however they were summed.
inline constexpr double same_instant = 1e-9;

struct Sample {
    double time = 0;
    std::int64_t step = 0;
    MoverState state;
    Vec2 velocity;         ///< Over the step that ended here.
    Vec2 target;           ///< Where the target was at the end of that step, or when it was hit.
    bool steered = false;  ///< A key was held, or the stick tilted.
    std::shared_ptr<const Footing> footing{};  ///< Of a solid body; a player's is never null.
    FollowCamera camera{};

    [[nodiscard]] Vec2 position() const { return state.body.position; }
    /// Whether walls overlapped it in that step, and left it no way out.
    [[nodiscard]] bool crushed() const { return footing && footing->runner.walker.crushed; }
    [[nodiscard]] bool fell_out() const { return footing && footing->fell_out; }
};

/// Which version of a mover a run is.
struct Variant {
    bool faulty = false;
    bool for_comparison = false;
    int hz = 60;
    bool long_frame = false;
    Mistake mistake = Mistake::none;  ///< Which one a faulty player makes.

    friend bool operator==(const Variant&, const Variant&) = default;
    [[nodiscard]] bool primary() const { return !faulty && !for_comparison; }
};

/// Of an actor with a body, the primary one first.
std::vector<Variant> variants_of(const Actor&, int hz);

inline constexpr double long_frame_start = 0.25;
inline constexpr double long_frame_length = 0.5;

/// The path of one version of one mover, or of one missile from a launcher.
struct Run {
    ItemId item = 0, hue = 0;
    MoverSettings mover;
    Variant variant;
    ActorPtr target;
    float radius = 0;
    Shape body;  ///< Of a solid mover.
    std::shared_ptr<const PlayerSettings> player;
    std::optional<TrialJump> trial;  ///< Of the primary run of a player that shows its arc.
    std::optional<CameraRig> camera;

    int shot = 0;  ///< Counts a launcher's missiles from 1; zero for a mover.
    float crater = 0;
    std::int64_t birth_tick = 0;
    double birth = 0, expiry = HUGE_VAL;

    std::deque<Sample> samples;  ///< Never empty.

    /// The index of the last sample at or before `time`, or of the first one.
    [[nodiscard]] std::size_t index_at(double time) const;
    [[nodiscard]] const Sample& at(double time) const { return samples[index_at(time)]; }
    [[nodiscard]] double time_of_step(std::int64_t step) const;
    /// Whether the step that starts at this sample is the long frame.
    [[nodiscard]] bool long_frame_follows(const Sample& sample) const {
        return time_of_step(sample.step + 1) - sample.time > 1.5 / variant.hz;
    }
    [[nodiscard]] bool alive_at(double time) const {
        return time + same_instant >= birth && time <= expiry + same_instant;
    }
    /// Such as "30 Hz" or "fixed step, long frame"; empty for the primary run.
    [[nodiscard]] std::string label() const;
};

/// The body of a solid mover, about its origin.
Polygon body_of(const MoverSettings&);

}  // namespace vecgon::app
