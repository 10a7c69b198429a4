#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

#include <vecgon/angle.hpp>

#include "exact/compiler.hpp"
#include "exact/wide.hpp"
#include "math/elementary.hpp"

namespace vecgon::detail {

/// `c[0] + c[1] z + ... + c[6] z^6`, grouped so that the terms are worked out side by side.
VECGON_INLINE double polynomial(const std::array<double, 7>& c, double z) noexcept {
    const double z2 = z * z;
    const double low = (c[0] + c[1] * z) + z2 * (c[2] + c[3] * z);
    const double high = (c[4] + c[5] * z) + z2 * c[6];
    return low + (z2 * z2) * high;
}

/// An angle as a number of quarter turns, from 0 to 3, and the rest.
struct QuarterTurns {
    std::size_t count = 0;
    /// Up to pi/4 in size. Its only roundings are the two in converting it from degrees.
    double radians = 0;
};

VECGON_INLINE QuarterTurns in_quarter_turns(Angle angle) noexcept {
    double degrees = angle.degrees();
    if (!(std::abs(degrees) < 0x1p40)) degrees = wrapped(angle).degrees();

    // Adding 1.5 * 2^52 rounds to a whole number and leaves that number in the low bits.
    constexpr double rounder = 0x1.8p52;
    const double shifted = degrees * (1.0 / 90) + rounder;
    return {static_cast<std::size_t>(std::bit_cast<std::uint64_t>(shifted) & 3),
            (degrees - (shifted - rounder) * 90) * (std::numbers::pi / 180)};
}

VECGON_INLINE Wide turned_by_quarters(Wide v, std::size_t count) noexcept {
    // A table, because a branch on the quarter would be mispredicted.
    static constexpr std::array<Wide, 4> quarters{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const Wide q = quarters[count];
    return {q.x * v.x - q.y * v.y, q.y * v.x + q.x * v.y};
}

/// (cos, sin), within 1e-12. Exact at quarter turns, and the same for `angle` and `-angle` but for
/// the sine's sign.
VECGON_INLINE Wide unit_vector(Angle angle) noexcept {
    const auto [quarter, x] = in_quarter_turns(angle);

    // Taylor's series. With |x| <= pi/4 the first terms left out are below 4e-13 and 3e-14.
    constexpr std::array cosine_terms{1.0,         -1.0 / 2,       1.0 / 24,       -1.0 / 720,
                                      1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600};
    constexpr std::array sine_terms{1.0,          -1.0 / 6,        1.0 / 120,       -1.0 / 5040,
                                    1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800};
    const double c = polynomial(cosine_terms, x * x);
    const double s = x * polynomial(sine_terms, x * x);
    return turned_by_quarters({c, s}, quarter);
}

/// `v` turned by the angle whose cosine and sine are `unit`.
inline Wide turned(Wide v, Wide unit) noexcept {
    return {unfused_product(v.x, unit.x) - unfused_product(v.y, unit.y),
            unfused_product(v.x, unit.y) + unfused_product(v.y, unit.x)};
}

/// The direction of `v` in (-180, 180] degrees, and 0 for a zero vector of either sign.
inline Angle direction_of(Wide v) noexcept {
    return wrapped(Angle::from_radians(arctangent(v.y + 0.0, v.x + 0.0)));
}

}  // namespace vecgon::detail
