#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "exact/wide.hpp"
#include "math/ordering.hpp"

namespace vecgon::detail {

inline double rounded_to(double value, double step) noexcept {
    // `std::round`, which in mingw-w64 takes the number just below a half for a half.
    const double steps = value / step;
    const double whole = std::trunc(steps);
    return (whole + std::trunc(2 * (steps - whole))) * step + 0;
}

/// `move` as floats. Its `noise` is no part of it, and must not turn (0, 6) into (1e-13, 6).
inline Vec2 tidied(Wide move, Wide steps, double noise) noexcept {
    const auto tidy = [noise](double value, double step) {
        const double on_step = rounded_to(value, step);
        return std::abs(value - on_step) < 32 * noise ? on_step : rounded_to(value, noise);
    };
    return narrowed({tidy(move.x, steps.x), tidy(move.y, steps.y)});
}

/// The first for which `is_free(Vec2)` holds of `move` itself and the nine nearest multiples of
/// the float step. Those toward `free_side` come first.
template <class IsFree>
std::optional<Vec2> free_float_near(Wide move, Wide steps, double noise, Wide free_side,
                                    const IsFree& is_free) {
    const Vec2 direct = tidied(move, steps, noise);
    if (is_free(direct)) return direct;

    const Wide centre{rounded_to(move.x, steps.x), rounded_to(move.y, steps.y)};
    std::array<Wide, 9> nearby;
    auto next = nearby.begin();
    for (const double x : {0.0, -steps.x, steps.x}) {
        for (const double y : {0.0, -steps.y, steps.y}) *next++ = centre + Wide{x, y};
    }
    const double length = wide_length(free_side);
    const Wide lean{free_side.x * steps.x, free_side.y * steps.y};
    const Wide aim = length > 0 ? move + lean / (2 * length) : move;
    sort_stably(nearby, [aim](Wide a, Wide b) {
        return wide_dot(a - aim, a - aim) < wide_dot(b - aim, b - aim);
    });
    for (const Wide candidate : nearby) {
        const Vec2 rounded = narrowed(candidate);
        if (rounded != direct && is_free(rounded)) return rounded;
    }
    return std::nullopt;
}

}  // namespace vecgon::detail
