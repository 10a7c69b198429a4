#pragma once

// Elementary functions from + - * / alone, so that their bits are the same everywhere. The system's
// differ in the last place. Errors are relative, in units of u = 2^-53, and are for results that
// are not subnormal. NaN gives NaN.

#include <vecgon/angle.hpp>

#include "exact/wide.hpp"

namespace vecgon::detail {

/// e^x, within 2.5 u.
double exponential(double x) noexcept;

/// e^x - 1, within 5.5 u.
double exponential_minus_one(double x) noexcept;

/// `atan2` in radians, within 2.5 u, with C's rules for zeros and infinities. On the axes and the
/// diagonals it is correctly rounded.
double arctangent(double y, double x) noexcept;

/// (cos, sin), each within 4.5 u, for an angle of any size. Exact at quarter turns. NaN for an
/// infinite angle. `unit_vector` is quicker, and good enough wherever floats are turned.
Wide cosine_and_sine(Angle angle) noexcept;

}  // namespace vecgon::detail
