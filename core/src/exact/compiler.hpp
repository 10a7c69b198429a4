#pragma once

// Everything that depends on the compiler or the processor is decided here.

#include <cfloat>
#include <cmath>
#include <limits>

static_assert(std::numeric_limits<float>::is_iec559 && FLT_EVAL_METHOD == 0,
              "vecgon needs IEEE arithmetic with no excess precision; on 32-bit x86, use SSE2");

#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "vecgon's own sources must be compiled without fast-math; code that calls them may use it"
#endif

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define VECGON_SSE2 1
// GCC for Windows spills 32-byte vectors to a stack that it has not aligned for them, and Clang in
// MSVC's mode hides the intrinsics that the command line does not enable.
#if !defined(_WIN32) || (defined(_MSC_VER) && !defined(__clang__))
#define VECGON_AVX2 1
#endif
#elif defined(__aarch64__) || defined(_M_ARM64)
#define VECGON_NEON 1
#elif defined(__wasm_simd128__)
#define VECGON_WASM_SIMD 1
#endif

#if defined(__GNUC__)
#define VECGON_INLINE inline __attribute__((always_inline))
#define VECGON_NOINLINE __attribute__((noinline))
#elif defined(_MSC_VER)
#define VECGON_INLINE __forceinline
#define VECGON_NOINLINE __declspec(noinline)
#else
#define VECGON_INLINE inline
#define VECGON_NOINLINE
#endif

namespace vecgon::detail {

/// A product that is rounded before it is used. GCC's vectoriser fuses a multiply with a following
/// add even under -ffp-contract=off, which would make results depend on the build's flags.
template <class Real>
VECGON_INLINE Real unfused_product(Real a, Real b) noexcept {
    Real product = a * b;
#if defined(__GNUC__) && defined(__FMA__)
    __asm__("" : "+x"(product));
#elif defined(__GNUC__) && defined(__aarch64__)
    __asm__("" : "+w"(product));
#endif
    return product;
}

/// The processor's own, which is correctly rounded. Unoptimised, `std::sqrt` calls the system's,
/// and that of mingw-w64 rounds twice.
VECGON_INLINE double square_root(double value) noexcept {
#if defined(__GNUC__)
    return __builtin_sqrt(value);
#else
    return std::sqrt(value);
#endif
}

/// Starts fetching an object of a few cache lines.
template <class Object>
VECGON_INLINE void prefetch([[maybe_unused]] const Object& object) noexcept {
#if defined(__GNUC__)
    const char* const bytes = reinterpret_cast<const char*>(&object);
    for (unsigned at = 0; at + 1 < sizeof object; at += 64) __builtin_prefetch(bytes + at);
    __builtin_prefetch(bytes + sizeof object - 1);
#endif
}

/// Makes the compiler read an object back from memory. Broadcasting a lane from there costs a load,
/// while the shuffles that it would otherwise use compete with the arithmetic.
template <class Object>
VECGON_INLINE void keep_in_memory([[maybe_unused]] Object& object) noexcept {
#if defined(__GNUC__) && defined(VECGON_SSE2)
    __asm__("" : "+m"(object));
#endif
}

}  // namespace vecgon::detail
