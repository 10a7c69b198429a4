#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace vecgon::detail {

/// A polynomial of degree up to four in finite floats, held with no rounding. It is an integer in
/// which a float counts in units of 2^-149, so only terms of the same degree may be combined.
class BigInteger {
public:
    [[nodiscard]] static BigInteger of(float value) noexcept;

    [[nodiscard]] BigInteger operator+(const BigInteger& other) const noexcept {
        return *this - (BigInteger() - other);
    }
    [[nodiscard]] BigInteger operator-(const BigInteger& other) const noexcept;
    [[nodiscard]] BigInteger operator*(const BigInteger& other) const noexcept;
    [[nodiscard]] int sign() const noexcept;

private:
    // A sum of three floats has 279 bits, so a sum of a few products of four fits in 1,152.
    static constexpr std::size_t size = 36;
    std::array<std::uint32_t, size> limbs_{};  // Two's complement, least significant first.
};

}  // namespace vecgon::detail
