#include <vecgon/polar.hpp>

#include "exact/wide.hpp"
#include "math/trig.hpp"

namespace vecgon {

Vec2 from_polar(Polar polar) noexcept { return rotated({polar.radius, 0}, polar.angle); }

Polar to_polar(Vec2 v) noexcept { return {length(v), detail::direction_of(detail::widened(v))}; }

Vec2 from_screen_polar(Polar polar) noexcept { return from_polar({polar.radius, -polar.angle}); }

Polar to_screen_polar(Vec2 v) noexcept { return to_polar({v.x, -v.y}); }

}  // namespace vecgon
