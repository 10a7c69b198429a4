#pragma once

#include <arm_neon.h>

#include "kernels/prelude.hpp"

#define VECGON_PATH neon

namespace vecgon::detail::neon {

inline constexpr const char* name = "NEON";

using Half = float32x4_t;
using HalfMask = uint32x4_t;

VECGON_INLINE Half half_splat(float value) noexcept { return vdupq_n_f32(value); }
VECGON_INLINE Half half_load(const float* from) noexcept { return vld1q_f32(from); }
VECGON_INLINE Half half_add(Half a, Half b) noexcept { return vaddq_f32(a, b); }
VECGON_INLINE Half half_subtract(Half a, Half b) noexcept { return vsubq_f32(a, b); }
VECGON_INLINE Half half_multiply(Half a, Half b) noexcept { return vmulq_f32(a, b); }
VECGON_INLINE Half half_divide(Half a, Half b) noexcept { return vdivq_f32(a, b); }
VECGON_INLINE Half half_sqrt(Half a) noexcept { return vsqrtq_f32(a); }
VECGON_INLINE Half half_min(Half a, Half b) noexcept { return vminq_f32(a, b); }
VECGON_INLINE Half half_max(Half a, Half b) noexcept { return vmaxq_f32(a, b); }
VECGON_INLINE Half half_abs(Half a) noexcept { return vabsq_f32(a); }
VECGON_INLINE HalfMask half_less(Half a, Half b) noexcept { return vcltq_f32(a, b); }
VECGON_INLINE HalfMask half_at_most(Half a, Half b) noexcept { return vcleq_f32(a, b); }
VECGON_INLINE HalfMask half_and(HalfMask a, HalfMask b) noexcept { return vandq_u32(a, b); }
VECGON_INLINE HalfMask half_xor(HalfMask a, HalfMask b) noexcept { return veorq_u32(a, b); }
VECGON_INLINE HalfMask half_signs(Half a) noexcept { return vcltzq_s32(vreinterpretq_s32_f32(a)); }

VECGON_INLINE unsigned half_bits(HalfMask low, HalfMask high) noexcept {
    static constexpr std::array<std::uint16_t, 8> weights{1, 2, 4, 8, 16, 32, 64, 128};
    const uint16x8_t lanes = vcombine_u16(vmovn_u32(low), vmovn_u32(high));
    return vaddvq_u16(vandq_u16(lanes, vld1q_u16(weights.data())));
}

/// The box around four boxes.
VECGON_INLINE Aabb enclosing(Half min_x, Half min_y, Half max_x, Half max_y) noexcept {
    return {{vminvq_f32(min_x), vminvq_f32(min_y)}, {vmaxvq_f32(max_x), vmaxvq_f32(max_y)}};
}

}  // namespace vecgon::detail::neon

#include "kernels/simd/halves.hpp"
