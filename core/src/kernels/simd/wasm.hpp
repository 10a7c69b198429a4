#pragma once

// WebAssembly's 128-bit vectors. The relaxed ones are not used: their results depend on the host.

#include <wasm_simd128.h>

#include "kernels/prelude.hpp"

#define VECGON_PATH wasm

namespace vecgon::detail::wasm {

inline constexpr const char* name = "SIMD128";

using Half = v128_t;
using HalfMask = v128_t;

VECGON_INLINE Half half_splat(float value) noexcept { return wasm_f32x4_splat(value); }
VECGON_INLINE Half half_load(const float* from) noexcept { return wasm_v128_load(from); }
VECGON_INLINE Half half_add(Half a, Half b) noexcept { return wasm_f32x4_add(a, b); }
VECGON_INLINE Half half_subtract(Half a, Half b) noexcept { return wasm_f32x4_sub(a, b); }
VECGON_INLINE Half half_multiply(Half a, Half b) noexcept { return wasm_f32x4_mul(a, b); }
VECGON_INLINE Half half_divide(Half a, Half b) noexcept { return wasm_f32x4_div(a, b); }
VECGON_INLINE Half half_sqrt(Half a) noexcept { return wasm_f32x4_sqrt(a); }
// These two are `std::min` and `std::max`. The forms that propagate NaN are slow on x86 hosts.
VECGON_INLINE Half half_min(Half a, Half b) noexcept { return wasm_f32x4_pmin(a, b); }
VECGON_INLINE Half half_max(Half a, Half b) noexcept { return wasm_f32x4_pmax(a, b); }
VECGON_INLINE Half half_abs(Half a) noexcept { return wasm_f32x4_abs(a); }
VECGON_INLINE HalfMask half_less(Half a, Half b) noexcept { return wasm_f32x4_lt(a, b); }
VECGON_INLINE HalfMask half_at_most(Half a, Half b) noexcept { return wasm_f32x4_le(a, b); }
VECGON_INLINE HalfMask half_and(HalfMask a, HalfMask b) noexcept { return wasm_v128_and(a, b); }
VECGON_INLINE HalfMask half_xor(HalfMask a, HalfMask b) noexcept { return wasm_v128_xor(a, b); }
VECGON_INLINE HalfMask half_signs(Half a) noexcept { return a; }  // Only the top bit is read.

VECGON_INLINE unsigned half_bits(HalfMask low, HalfMask high) noexcept {
    return wasm_i32x4_bitmask(low) | (wasm_i32x4_bitmask(high) << 4);
}

/// The box around four boxes.
VECGON_INLINE Aabb enclosing(Half min_x, Half min_y, Half max_x, Half max_y) noexcept {
    const Half lows = half_min(wasm_i32x4_shuffle(min_x, min_y, 0, 4, 1, 5),
                               wasm_i32x4_shuffle(min_x, min_y, 2, 6, 3, 7));
    const Half highs = half_max(wasm_i32x4_shuffle(max_x, max_y, 0, 4, 1, 5),
                                wasm_i32x4_shuffle(max_x, max_y, 2, 6, 3, 7));
    const Half front = wasm_i64x2_shuffle(lows, highs, 0, 2);
    const Half back = wasm_i64x2_shuffle(lows, highs, 1, 3);
    return std::bit_cast<Aabb>(
        wasm_i64x2_shuffle(half_min(front, back), half_max(front, back), 0, 3));
}

}  // namespace vecgon::detail::wasm

#include "kernels/simd/halves.hpp"
