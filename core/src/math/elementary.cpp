#include "math/elementary.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

#include "math/trig.hpp"

namespace vecgon::detail {

namespace {

/// `c[0] + c[1] z + ...` by Horner's rule. In each series here the terms fall at least sevenfold,
/// so the sum, with the rounding of its coefficients, is within 2.5 u; 1.5 u if `c[0]` is exact.
template <std::size_t Count>
double series(const std::array<double, Count>& c, double z) noexcept {
    double sum = c[Count - 1];
    for (std::size_t i = Count - 1; i-- > 0;) sum = c[i] + z * sum;
    return sum;
}

/// 1 / first!, 1 / (first + stride)!, and so on. Up to 22!, a factorial is exact in double.
template <std::size_t Count>
consteval std::array<double, Count> inverse_factorials(std::size_t first, std::size_t stride) {
    std::array<double, Count> terms{};
    for (std::size_t i = 0; i < Count; ++i) {
        double factorial = 1;
        for (std::size_t n = 2; n <= first + i * stride; ++n) factorial *= static_cast<double>(n);
        terms[i] = 1 / factorial;
    }
    return terms;
}

/// For an exponent from -1022 to 1023.
double power_of_two(int exponent) noexcept {
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

/// The number 2^exponent * (1 + excess).
struct Power {
    int exponent = 0;
    double excess = 0;
};

/// e^x for |x| <= 750, with `excess` from -0.293 to 0.415 and within 3 u.
Power reduced_exponential(double x) noexcept {
    // Cody and Waite's reduction to |r| <= ln(2) / 2. The first part of ln 2 has 32 bits, so its
    // product and the first difference are exact. Rounding the second moves the excess by 1.2 u.
    constexpr double ln2_high = 0x1.62e42feep-1;
    constexpr double ln2_low = 0x1.a39ef35793c76p-33;
    const int k = static_cast<int>(x * std::numbers::log2e + (x < 0 ? -0.5 : 0.5));
    const double r = (x - k * ln2_high) - k * ln2_low;

    // Taylor's series to r^14, which leaves out 0.01 u. All but its first term carries 3.5 u and is
    // at most 0.19 of the result, which makes 0.7 u. The last sum adds 1 u.
    constexpr auto terms = inverse_factorials<13>(2, 1);
    return {k, r + r * r * series(terms, r)};
}

/// An unevaluated sum, with `low` much the smaller.
struct TwoParts {
    double high = 0, low = 0;
};

/// Veltkamp's split into parts of 26 bits, whose products are exact.
TwoParts halves_of(double value) noexcept {
    const double spread = value * (0x1p27 + 1);
    const double high = spread - (spread - value);
    return {high, value - high};
}

/// What `quotient`, the rounded `a / b`, lacks, by Dekker's exact product. It is from 2^-60 to 1.
double quotient_error(double a, double b, double quotient) noexcept {
    // Scaling keeps the split from overflowing, and the least product from underflowing.
    const double scale = b > 0x1p500 ? 0x1p-600 : (b < 0x1p-500 ? 0x1p600 : 1);
    a *= scale;
    b *= scale;
    const TwoParts p = halves_of(quotient);
    const TwoParts q = halves_of(b);
    const double product = quotient * b;
    const double lost =
        (((p.high * q.high - product) + p.high * q.low) + p.low * q.high) + p.low * q.low;
    return ((a - product) - lost) / b;
}

/// atan(k / 16), for k from 2 to 16.
constexpr std::array<TwoParts, 15> arctangents{{
    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
    {0x1.7b97b4bce5b02p-3, 0x1.347b0b4f881cap-58},
    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
    {0x1.362773707ebccp-2, -0x1.963a544b672d8p-57},
    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
    {0x1.a64eec3cc23fdp-2, -0x1.24dec1b50b7ffp-56},
    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
    {0x1.0657e94db30d0p-1, -0x1.d5b495f6349e6p-56},
    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
    {0x1.345f01cce37bbp-1, 0x1.1021137c71102p-55},
    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
    {0x1.5d58987169b18p-1, 0x1.0028e4bc5e7cap-57},
    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
    {0x1.819d0b7158a4dp-1, -0x1.bf76229d3b917p-56},
    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
}};

/// atan(t) - t, for |t| <= 3/32. Gregory's series to t^15 leaves out 0.02 u of t. The result is
/// below 0.003 t, so its own roundings come to another 0.02 u of t.
double arctangent_tail(double t) noexcept {
    constexpr std::array terms{-1.0 / 3,  1.0 / 5,  -1.0 / 7, 1.0 / 9,
                               -1.0 / 11, 1.0 / 13, -1.0 / 15};
    return t * (t * t) * series(terms, t * t);
}

/// atan(a / b), for 0 <= a <= b. Within 1.2 u, or 0.05 u where the ratio is from 2^-60 to 3/32.
TwoParts first_octant_arctangent(double a, double b) noexcept {
    if (a == b) return a == 0 ? TwoParts{} : arctangents.back();
    const double q = a / b;
    if (q < 0x1p-60) return {q, 0};
    const double correction = quotient_error(a, b, q) / (1 + q * q);
    if (q < 3.0 / 32) return {q, arctangent_tail(q) + correction};

    // atan(q) = atan(c) + atan(t), with c the nearest sixteenth. The numerator of t is exact. Its
    // three other roundings and the last sum here are 3.2 u of t where that matters most, at
    // q = 3/32, where t is a third of the result.
    const auto k = static_cast<std::size_t>(q * 32 + 1) / 2;
    const double c = static_cast<double>(k) / 16;
    const double t = (q - c) / (1 + q * c);
    const TwoParts known = arctangents[k - 2];
    return {known.high, t + (arctangent_tail(t) + (known.low + correction))};
}

/// `quarters` right angles less `angle`, which is no larger. The high parts lose nothing.
TwoParts right_angles_less(double quarters, TwoParts angle) noexcept {
    const double whole = 2 * quarters * arctangents.back().high;
    const double high = whole - angle.high;
    const double lost = (whole - high) - angle.high;
    return {high, (lost + 2 * quarters * arctangents.back().low) - angle.low};
}

}  // namespace

double exponential(double x) noexcept {
    if (std::isnan(x)) return x;
    // The excess is at most 0.42 of the sum, which so carries 1.3 u and a rounding of its own. Of
    // the two scalings, only the second can round, overflow or underflow.
    const auto [exponent, excess] = reduced_exponential(std::clamp(x, -750.0, 750.0));
    return (1 + excess) * power_of_two(exponent / 2) * power_of_two(exponent - exponent / 2);
}

double exponential_minus_one(double x) noexcept {
    if (!(std::abs(x) < 36)) return exponential(x) - 1;
    if (x == 0) return x;
    // Both terms are exact but for the excess. The first is at most 1.42 times the result, which so
    // carries 4.3 u and a rounding of its own.
    const auto [exponent, excess] = reduced_exponential(x);
    return power_of_two(exponent) * excess + (power_of_two(exponent) - 1);
}

double arctangent(double y, double x) noexcept {
    if (std::isnan(x) || std::isnan(y)) return std::numeric_limits<double>::quiet_NaN();
    const double across = std::abs(x);
    const double up = std::abs(y);
    // Reflecting only makes the angle larger beside its error. The last sum adds 1 u.
    TwoParts angle = up <= across ? first_octant_arctangent(up, across)
                                  : right_angles_less(1, first_octant_arctangent(across, up));
    if (std::signbit(x)) angle = right_angles_less(2, angle);
    const double size = angle.high + angle.low;
    return std::signbit(y) ? -size : size;
}

Wide cosine_and_sine(Angle angle) noexcept {
    // Taylor's series to x^16 and x^17, which leave out 0.03 u. The 2 u in x become 1.6 u of the
    // cosine and 2 u of the sine. The later terms carry 3.5 u and are at most 0.42 of the cosine,
    // and 5.5 u and 0.12 of the sine. With the last sum, that makes 4.1 u and 3.7 u.
    constexpr auto cosine_terms = inverse_factorials<8>(2, 2);
    constexpr auto sine_terms = inverse_factorials<8>(3, 2);
    const auto [quarter, x] = in_quarter_turns(angle);
    const double z = -(x * x);
    return turned_by_quarters({1 + z * series(cosine_terms, z), x + x * z * series(sine_terms, z)},
                              quarter);
}

}  // namespace vecgon::detail
