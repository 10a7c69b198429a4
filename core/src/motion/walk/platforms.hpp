#pragma once

// What moving shapes do to a walker before its own move.

#include "motion/slide/walls.hpp"
#include "motion/walk/slopes.hpp"

namespace vecgon::detail {

struct Carried {
    /// How far the floor has moved under the body.
    Wide shift;
    /// It was left this much too high, so that it is clear of a floor that has turned or been
    /// rounded, and on the outer side of a one-way one.
    double slack = 0;
};

/// Moves the body with its floor, and with any one-way shape that has risen into it. Notes in
/// `walker` what stops that.
Carried carry(Shape& body, Walker& walker, const WallSource& source, const Slopes& slopes,
              double step_height);

/// Sets what `carry` will need, at the end of a step.
void remember_platforms(const Shape& body, Walker& walker, const WallSource& source,
                        const Slopes& slopes);

}  // namespace vecgon::detail
