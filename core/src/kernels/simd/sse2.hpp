#pragma once

#define VECGON_PATH sse2

#include "kernels/simd/x86.hpp"

namespace vecgon::detail::sse2 {

inline constexpr const char* name = "SSE2";

using Half = __m128;
using HalfMask = __m128;

VECGON_INLINE Half half_splat(float value) noexcept { return _mm_set1_ps(value); }
VECGON_INLINE Half half_load(const float* from) noexcept { return _mm_loadu_ps(from); }
VECGON_INLINE Half half_add(Half a, Half b) noexcept { return _mm_add_ps(a, b); }
VECGON_INLINE Half half_subtract(Half a, Half b) noexcept { return _mm_sub_ps(a, b); }
VECGON_INLINE Half half_multiply(Half a, Half b) noexcept { return _mm_mul_ps(a, b); }
VECGON_INLINE Half half_divide(Half a, Half b) noexcept { return _mm_div_ps(a, b); }
VECGON_INLINE Half half_sqrt(Half a) noexcept { return _mm_sqrt_ps(a); }
VECGON_INLINE Half half_min(Half a, Half b) noexcept { return _mm_min_ps(a, b); }
VECGON_INLINE Half half_max(Half a, Half b) noexcept { return _mm_max_ps(a, b); }
VECGON_INLINE Half half_abs(Half a) noexcept { return _mm_andnot_ps(_mm_set1_ps(-0.0F), a); }
VECGON_INLINE HalfMask half_less(Half a, Half b) noexcept { return _mm_cmplt_ps(a, b); }
VECGON_INLINE HalfMask half_at_most(Half a, Half b) noexcept { return _mm_cmple_ps(a, b); }
VECGON_INLINE HalfMask half_and(HalfMask a, HalfMask b) noexcept { return _mm_and_ps(a, b); }
VECGON_INLINE HalfMask half_xor(HalfMask a, HalfMask b) noexcept { return _mm_xor_ps(a, b); }
VECGON_INLINE HalfMask half_signs(Half a) noexcept { return a; }  // Only the top bit is read.

VECGON_INLINE unsigned half_bits(HalfMask low, HalfMask high) noexcept {
    return static_cast<unsigned>(_mm_movemask_ps(low) | (_mm_movemask_ps(high) << 4));
}

}  // namespace vecgon::detail::sse2

#include "kernels/simd/halves.hpp"
