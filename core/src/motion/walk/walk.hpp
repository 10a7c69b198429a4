#pragma once

#include <vecgon/walk.hpp>

#include "exact/wide.hpp"

namespace vecgon::detail {

/// `step_walk` for a velocity that changes during the step: the body goes by `move`, and the
/// walker's finite velocity is that at the end. The body is not empty, and `seconds` is usable.
Walker walk_by(Shape& body, Walker walker, Wide move, const World& world, const Walk& walk,
               float seconds);

}  // namespace vecgon::detail
