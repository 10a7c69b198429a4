#pragma once

// What the SSE2 and AVX2 types share.

#include <immintrin.h>

#include "kernels/prelude.hpp"

namespace vecgon::detail::VECGON_PATH {

/// The box around four boxes.
VECGON_INLINE Aabb enclosing(__m128 min_x, __m128 min_y, __m128 max_x, __m128 max_y) noexcept {
    const __m128 lows = _mm_min_ps(_mm_unpacklo_ps(min_x, min_y), _mm_unpackhi_ps(min_x, min_y));
    const __m128 highs = _mm_max_ps(_mm_unpacklo_ps(max_x, max_y), _mm_unpackhi_ps(max_x, max_y));
    return std::bit_cast<Aabb>(_mm_movelh_ps(_mm_min_ps(lows, _mm_movehl_ps(lows, lows)),
                                             _mm_max_ps(highs, _mm_movehl_ps(highs, highs))));
}

}  // namespace vecgon::detail::VECGON_PATH
