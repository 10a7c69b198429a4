#pragma once

#define VECGON_PATH avx2

#include "kernels/simd/x86.hpp"

namespace vecgon::detail::avx2 {

inline constexpr const char* name = "AVX2";

struct Floats {
    __m256 v;
};

struct Mask {
    __m256 v;
};

VECGON_INLINE Floats splat(float value) noexcept { return {_mm256_set1_ps(value)}; }
VECGON_INLINE Floats load(const float* from) noexcept { return {_mm256_loadu_ps(from)}; }

VECGON_INLINE Floats operator+(Floats a, Floats b) noexcept { return {_mm256_add_ps(a.v, b.v)}; }
VECGON_INLINE Floats operator-(Floats a, Floats b) noexcept { return {_mm256_sub_ps(a.v, b.v)}; }
VECGON_INLINE Floats operator*(Floats a, Floats b) noexcept { return {_mm256_mul_ps(a.v, b.v)}; }
VECGON_INLINE Floats operator/(Floats a, Floats b) noexcept { return {_mm256_div_ps(a.v, b.v)}; }
VECGON_INLINE Floats sqrt(Floats a) noexcept { return {_mm256_sqrt_ps(a.v)}; }
VECGON_INLINE Floats min(Floats a, Floats b) noexcept { return {_mm256_min_ps(a.v, b.v)}; }
VECGON_INLINE Floats max(Floats a, Floats b) noexcept { return {_mm256_max_ps(a.v, b.v)}; }
VECGON_INLINE Floats abs(Floats a) noexcept {
    return {_mm256_andnot_ps(_mm256_set1_ps(-0.0F), a.v)};
}

VECGON_INLINE Mask operator<(Floats a, Floats b) noexcept {
    return {_mm256_cmp_ps(a.v, b.v, _CMP_LT_OQ)};
}
VECGON_INLINE Mask operator<=(Floats a, Floats b) noexcept {
    return {_mm256_cmp_ps(a.v, b.v, _CMP_LE_OQ)};
}
VECGON_INLINE Mask operator&(Mask a, Mask b) noexcept { return {_mm256_and_ps(a.v, b.v)}; }
VECGON_INLINE Mask operator^(Mask a, Mask b) noexcept { return {_mm256_xor_ps(a.v, b.v)}; }

VECGON_INLINE unsigned bits(Mask mask) noexcept {
    return static_cast<unsigned>(_mm256_movemask_ps(mask.v));
}

VECGON_INLINE unsigned signs(Floats a) noexcept { return bits({a.v}); }

VECGON_INLINE __m128 low_half(Floats a) noexcept { return _mm256_castps256_ps128(a.v); }
VECGON_INLINE __m128 high_half(Floats a) noexcept { return _mm256_extractf128_ps(a.v, 1); }

VECGON_INLINE Aabb enclosing(Floats min_x, Floats min_y, Floats max_x, Floats max_y) noexcept {
    return enclosing(_mm_min_ps(low_half(min_x), high_half(min_x)),
                     _mm_min_ps(low_half(min_y), high_half(min_y)),
                     _mm_max_ps(low_half(max_x), high_half(max_x)),
                     _mm_max_ps(low_half(max_y), high_half(max_y)));
}

}  // namespace vecgon::detail::avx2
