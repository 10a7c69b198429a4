#pragma once

// Exponential decay and the critically damped spring, in closed form. `Value` is `double` or
// `Wide`.

#include <cmath>

#include "exact/wide.hpp"
#include "math/elementary.hpp"

namespace vecgon::detail {

/// Whether a rate, a limit or a time allows a step.
inline bool is_usable(float amount) noexcept { return amount > 0 && std::isfinite(amount); }

template <class Value>
Value decayed(Value position, Value target, float rate, float seconds) noexcept {
    const double exponent = -double{rate} * seconds;
    // Measuring from the nearer end keeps a tiny position or target from being rounded away.
    const Value remaining = target - position;
    return exponent > -1 ? position - remaining * exponential_minus_one(exponent)
                         : target - remaining * exponential(exponent);
}

template <class Value>
struct SpringState {
    Value position, velocity;
};

template <class Value>
SpringState<Value> spring_after(Value position, Value velocity, Value target, float rate,
                                float seconds) noexcept {
    // The offset from the target is (offset + drift t) e^(-rate t).
    const Value offset = position - target;
    const Value drift = velocity + offset * rate;
    const double phase = double{rate} * seconds;
    const double decay = exponential(-phase);
    return {target + (offset + drift * seconds) * decay, (velocity - drift * phase) * decay};
}

}  // namespace vecgon::detail
