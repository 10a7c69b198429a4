#pragma once

// Legs of a walker's trail, and the search for what it stands on.

#include <optional>

#include "motion/slide/trail.hpp"
#include "motion/walk/slopes.hpp"

namespace vecgon::detail {

/// What a body stands on.
struct Footing {
    std::uint64_t name = 0;
    /// A floor's.
    Wide normal;
    /// How high they touch, along `up` in the world.
    double height = 0;
};

/// A trail that knows which way is up.
class Legs {
public:
    Legs(ShapeView body, const WallSource& source, const Slopes& walk_slopes)
        : trail(body, source), slopes(walk_slopes) {}

    [[nodiscard]] double height() const noexcept { return slopes.height(trail.place()); }
    [[nodiscard]] double hairline() const noexcept {
        return trail.space().hairline_at(trail.place());
    }
    /// How far above the steepest floor a body that rests on it can be, with room to spare.
    [[nodiscard]] double reach() const noexcept { return hairline() / slopes.steepest.x; }

    /// `Trail::advance`, but it also stops a leg that ends less than a hairline deep.
    std::optional<Surface> go(Wide leg);

    /// How much higher the body can follow the face that it has just met.
    [[nodiscard]] double rise_left_on(const Surface& surface) const noexcept;

    [[nodiscard]] Footing footing_on(const Surface& surface) const noexcept;

    /// Goes straight down by up to `drop`, onto a floor. A steep surface will do if sliding down it
    /// would reach a floor within `perch`. If there is none, the trail is as it was.
    std::optional<Footing> land(double drop, double perch);

    /// Goes down by up to `depth`, sliding off what is steep, to a floor or a crevice.
    std::optional<Footing> slide_to_floor(double depth);

    Trail trail;
    const Slopes& slopes;
    /// It stands on a floor that is left out of its surroundings.
    bool is_carried = false;

private:
    void leave_room_above(const Surface& floor);
};

}  // namespace vecgon::detail
