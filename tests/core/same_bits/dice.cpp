#include "core/same_bits/dice.hpp"

#include <bit>
#include <limits>

namespace vecgon::same_bits {

std::uint64_t scrambled(std::uint64_t value) {
    value += 0x9E37'79B9'7F4A'7C15;
    value = (value ^ (value >> 30)) * 0xBF58'476D'1CE4'E5B9;
    value = (value ^ (value >> 27)) * 0x94D0'49BB'1331'11EB;
    return value ^ (value >> 31);
}

Dice::Dice(std::uint64_t seed) : state_(seed) {
    on_grid_ = one_in(2);
    odd_ = one_in(8);
    if (one_in(4)) {
        unit_ =
            one_of({0x1p-143F, 0x1p-124F, 0x1p-64F, 0x1p-20F, 1.0F, 0x1p20F, 0x1p64F, 0x1p126F});
    }
    if (one_in(6)) {
        const float remoteness = one_of({0x1p6F, 0x1p12F, 0x1p19F});
        place_ = vector() * remoteness;
    }
}

std::uint64_t Dice::next() { return state_ = scrambled(state_); }

int Dice::integer(int low, int high) {
    return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
}

float Dice::fraction() {
    const int steps = on_grid_ ? 8 : 16'777'213;
    return static_cast<float>(integer(0, steps)) / static_cast<float>(steps);
}

float Dice::number() {
    using Limits = std::numeric_limits<float>;
    const float sign = one_of({1.0F, -1.0F});
    if (!odd_ || !one_in(4)) return sign * fraction() * unit_;
    if (one_in(2)) return std::bit_cast<float>(static_cast<std::uint32_t>(next()));
    return sign * one_of({0.0F, Limits::denorm_min(), Limits::min(), Limits::max(),
                          Limits::infinity(), Limits::quiet_NaN()});
}

Angle Dice::angle() {
    using Limits = std::numeric_limits<double>;
    if (odd_ && one_in(2)) {
        return Angle::from_degrees(one_of({std::bit_cast<double>(next()), 0x1p60 + 256, -0.0,
                                           Limits::infinity(), Limits::quiet_NaN()}));
    }
    if (on_grid_) return Angle::from_degrees(integer(-8, 8) * (odd_ ? 45 : 90));
    return Angle::from_degrees(static_cast<double>(next() >> 11) * 0x1p-43 - 512);
}

}  // namespace vecgon::same_bits
