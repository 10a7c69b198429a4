#include "exact/big_integer.hpp"

#include <algorithm>
#include <bit>

namespace vecgon::detail {

BigInteger BigInteger::of(float value) noexcept {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t exponent = (bits >> 23) & 0xff;
    const std::uint64_t mantissa = (bits & 0x7fffff) | (exponent > 0 ? 0x800000U : 0U);
    const std::uint32_t shift = std::max(exponent, std::uint32_t{1}) - 1;
    const std::uint64_t shifted = mantissa << (shift % 32);
    BigInteger magnitude;
    magnitude.limbs_[shift / 32] = static_cast<std::uint32_t>(shifted);
    magnitude.limbs_[shift / 32 + 1] = static_cast<std::uint32_t>(shifted >> 32);
    return bits >> 31 != 0 ? BigInteger() - magnitude : magnitude;
}

BigInteger BigInteger::operator-(const BigInteger& other) const noexcept {
    BigInteger difference;
    std::uint64_t borrow = 0;
    for (std::size_t i = 0; i < size; ++i) {
        const std::uint64_t limb = std::uint64_t{limbs_[i]} - other.limbs_[i] - borrow;
        difference.limbs_[i] = static_cast<std::uint32_t>(limb);
        borrow = limb >> 63;
    }
    return difference;
}

BigInteger BigInteger::operator*(const BigInteger& other) const noexcept {
    // A negative number has no zero limbs to skip.
    if (sign() < 0) return BigInteger() - (BigInteger() - *this) * other;
    BigInteger product;
    for (std::size_t i = 0; i < size; ++i) {
        if (limbs_[i] == 0) continue;
        std::uint64_t carry = 0;
        for (std::size_t j = 0; i + j < size; ++j) {
            carry += std::uint64_t{limbs_[i]} * other.limbs_[j] + product.limbs_[i + j];
            product.limbs_[i + j] = static_cast<std::uint32_t>(carry);
            carry >>= 32;
        }
    }
    return product;
}

int BigInteger::sign() const noexcept {
    if (limbs_.back() >> 31 != 0) return -1;
    return limbs_ == BigInteger().limbs_ ? 0 : 1;
}

}  // namespace vecgon::detail
