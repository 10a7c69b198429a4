#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <vecgon/segment.hpp>

namespace vecgon::detail {

/// A polynomial of degree up to four in finite floats, held with no rounding. It is an integer in
/// which a float counts in units of 2^-149, so only terms of the same degree may be combined.
class BigInteger {
public:
    /// `cross(u.b - u.a, v.b - v.a)` and `dot(u.b - u.a, v.b - v.a)`, which are of degree two.
    [[nodiscard]] static BigInteger cross(Segment u, Segment v) noexcept;
    [[nodiscard]] static BigInteger dot(Segment u, Segment v) noexcept;

    [[nodiscard]] BigInteger operator-(const BigInteger& other) const noexcept;
    [[nodiscard]] BigInteger operator*(const BigInteger& other) const noexcept;
    [[nodiscard]] int sign() const noexcept;

private:
    [[nodiscard]] static BigInteger of(float value) noexcept;

    // A difference of floats has 278 bits, so a sum of a few products of four fits in 1,152.
    static constexpr std::size_t size = 36;
    std::array<std::uint32_t, size> limbs_{};  // Two's complement, least significant first.
};

}  // namespace vecgon::detail
