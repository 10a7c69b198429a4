#pragma once

#include <optional>

#include "motion/walk/footing.hpp"

namespace vecgon::detail {

/// Lists a surface that a walker met, and sets the flag for its kind.
void note_contact(Walker& walker, WorldContact contact, const Slopes& slopes) noexcept;

/// One move of a walker, on the ground or through the air. It notes in `walker` what it meets.
class Stride {
public:
    Stride(ShapeView body, const WallSource& source, const Slopes& slopes, Walker& walker)
        : legs(body, source, slopes), slopes_(slopes), walker_(walker) {}

    /// Goes straight up, or down if `height` is negative.
    void lift(double height);

    /// Follows the ground for `distance` across `up`, from a floor with this normal.
    void run(double distance, Wide floor_normal, double step_height);

    /// Goes by `move`, sliding along walls. `slip` is how far `WalkMemory::slip` goes in a step.
    /// If it lands, it runs on, and returns true.
    bool fly(Wide move, double slip, double step_height);

    /// The move in floats, for a body that has ended on `floor` or on nothing. With `may_stay`, one
    /// that has got nowhere does not move at all.
    Vec2 finish(const std::optional<Footing>& floor, bool may_stay);

    Legs legs;
    /// What it meets turns this too. In units a second.
    Wide velocity;
    /// It is sliding down a steep slope.
    bool slips = false;
    /// The height at which it began to run.
    double ran_from = 0;

private:
    void note(const Surface& surface) noexcept;
    void stop_at(const Surface& surface, Wide forward) noexcept;
    /// The share of `leg`, along a floor just met, that is not past the top of that face.
    [[nodiscard]] double share_on(const Surface& floor, Wide leg) const noexcept;

    const Slopes& slopes_;
    Walker& walker_;
    bool has_met_ = false, has_run_ = false, is_thin_ = false;
    /// What stopped it, and in the air what held it against that.
    std::optional<Wide> stopped_by_, held_by_;
};

}  // namespace vecgon::detail
