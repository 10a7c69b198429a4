#include "kernels/prelude.hpp"

#if defined(VECGON_AVX2)

#include <immintrin.h>

// A pragma, since a flag would also reach the shared inline functions, and the linker might pick
// those copies for a processor that has no AVX2. MSVC needs neither.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC target("avx2")
#endif

#include "kernels/simd/avx2.hpp"

#include "kernels/table.hpp"

#if defined(__clang__)
#pragma clang attribute pop
#endif

constinit const vecgon::detail::Kernels vecgon::detail::avx2_kernels = avx2::table;

#endif
