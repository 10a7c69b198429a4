#pragma once

// The eight-lane types as two registers of four, over the `half_` functions of a 128-bit path.

namespace vecgon::detail::VECGON_PATH {

struct Floats {
    Half low, high;
};

struct Mask {
    HalfMask low, high;
};

VECGON_INLINE Floats splat(float value) noexcept { return {half_splat(value), half_splat(value)}; }
VECGON_INLINE Floats load(const float* from) noexcept {
    return {half_load(from), half_load(from + 4)};
}
VECGON_INLINE Floats abs(Floats a) noexcept { return {half_abs(a.low), half_abs(a.high)}; }
VECGON_INLINE unsigned bits(Mask mask) noexcept { return half_bits(mask.low, mask.high); }
VECGON_INLINE unsigned signs(Floats a) noexcept {
    return half_bits(half_signs(a.low), half_signs(a.high));
}

VECGON_INLINE Floats operator+(Floats a, Floats b) noexcept {
    return {half_add(a.low, b.low), half_add(a.high, b.high)};
}
VECGON_INLINE Floats operator-(Floats a, Floats b) noexcept {
    return {half_subtract(a.low, b.low), half_subtract(a.high, b.high)};
}
VECGON_INLINE Floats operator*(Floats a, Floats b) noexcept {
    return {half_multiply(a.low, b.low), half_multiply(a.high, b.high)};
}
VECGON_INLINE Floats operator/(Floats a, Floats b) noexcept {
    return {half_divide(a.low, b.low), half_divide(a.high, b.high)};
}
VECGON_INLINE Floats sqrt(Floats a) noexcept { return {half_sqrt(a.low), half_sqrt(a.high)}; }
VECGON_INLINE Floats min(Floats a, Floats b) noexcept {
    return {half_min(a.low, b.low), half_min(a.high, b.high)};
}
VECGON_INLINE Floats max(Floats a, Floats b) noexcept {
    return {half_max(a.low, b.low), half_max(a.high, b.high)};
}
VECGON_INLINE Mask operator<(Floats a, Floats b) noexcept {
    return {half_less(a.low, b.low), half_less(a.high, b.high)};
}
VECGON_INLINE Mask operator<=(Floats a, Floats b) noexcept {
    return {half_at_most(a.low, b.low), half_at_most(a.high, b.high)};
}
VECGON_INLINE Mask operator&(Mask a, Mask b) noexcept {
    return {half_and(a.low, b.low), half_and(a.high, b.high)};
}
VECGON_INLINE Mask operator^(Mask a, Mask b) noexcept {
    return {half_xor(a.low, b.low), half_xor(a.high, b.high)};
}

VECGON_INLINE Aabb enclosing(Floats min_x, Floats min_y, Floats max_x, Floats max_y) noexcept {
    return enclosing(half_min(min_x.low, min_x.high), half_min(min_y.low, min_y.high),
                     half_max(max_x.low, max_x.high), half_max(max_y.low, max_y.high));
}

}  // namespace vecgon::detail::VECGON_PATH
