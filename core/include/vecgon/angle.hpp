#pragma once

#include <compare>

namespace vecgon {

/// A rotation or a direction. A positive angle turns +x toward +y.
/// It holds `double` degrees, so quarter turns are exact, and it is not wrapped unless asked.
class Angle {
public:
    /// Zero.
    constexpr Angle() noexcept = default;

    /// Any number is kept as it is, a non-finite one too.
    [[nodiscard]] static constexpr Angle from_degrees(double degrees) noexcept {
        return Angle(degrees);
    }
    /// Converted to degrees, which rounds it to `double`.
    [[nodiscard]] static Angle from_radians(double radians) noexcept;

    /// Neither is wrapped.
    [[nodiscard]] constexpr double degrees() const noexcept { return degrees_; }
    [[nodiscard]] double radians() const noexcept;

    /// IEEE arithmetic on the degrees, as are the free operators. Nothing is wrapped.
    constexpr Angle& operator+=(Angle b) noexcept { return *this = Angle(degrees_ + b.degrees_); }
    constexpr Angle& operator-=(Angle b) noexcept { return *this = Angle(degrees_ - b.degrees_); }
    constexpr Angle& operator*=(double k) noexcept { return *this = Angle(degrees_ * k); }
    constexpr Angle& operator/=(double k) noexcept { return *this = Angle(degrees_ / k); }

    /// Compares the numbers as they are: 360 degrees is more than 0.
    friend constexpr std::partial_ordering operator<=>(Angle, Angle) noexcept = default;

private:
    constexpr explicit Angle(double degrees) noexcept : degrees_(degrees) {}

    double degrees_ = 0;
};

[[nodiscard]] constexpr Angle operator+(Angle a, Angle b) noexcept { return a += b; }
[[nodiscard]] constexpr Angle operator-(Angle a, Angle b) noexcept { return a -= b; }
[[nodiscard]] constexpr Angle operator-(Angle a) noexcept { return Angle() - a; }
[[nodiscard]] constexpr Angle operator*(Angle a, double k) noexcept { return a *= k; }
[[nodiscard]] constexpr Angle operator*(double k, Angle a) noexcept { return a *= k; }
[[nodiscard]] constexpr Angle operator/(Angle a, double k) noexcept { return a /= k; }
/// How many times `b` goes into `a`.
[[nodiscard]] constexpr double operator/(Angle a, Angle b) noexcept {
    return a.degrees() / b.degrees();
}

/// The same direction in (-180, 180] degrees, with no rounding. NaN for a non-finite angle.
[[nodiscard]] Angle wrapped(Angle angle) noexcept;

/// Turns `from` toward `to` the short way round, by at most `max_turn`. The result is wrapped, and
/// on arrival is `wrapped(to)` itself. A half turn goes the positive way. There is no turn if
/// `max_turn` is not positive or `to` is not finite.
[[nodiscard]] Angle turn_toward(Angle from, Angle to, Angle max_turn) noexcept;

}  // namespace vecgon
