#pragma once

#include "motion/steppers.hpp"

// Movement as tutorials teach it. Each is wrong on purpose, to be shown beside the library's.
namespace vecgon::app::classic {

void seek_by_fixed_step(MoverState&, const MoverSettings&, const StepInput&);
void smooth_by_rate_times_dt(MoverState&, const MoverSettings&, const StepInput&);
void always_turn_at_target(MoverState&, const MoverSettings&, const StepInput&);
void aim_where_target_is(MoverState&, const MoverSettings&, const StepInput&);
void add_both_axes(MoverState&, const MoverSettings&, const StepInput&);
/// Takes every frame to be a sixtieth of a second.
void move_per_frame(MoverState&, const MoverSettings&, const StepInput&);

}  // namespace vecgon::app::classic
