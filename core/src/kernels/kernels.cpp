#include "kernels/kernels.hpp"

#include <array>

#include "exact/compiler.hpp"

#if defined(VECGON_AVX2) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

#if defined(VECGON_AVX2) && defined(__APPLE__)
#include <sys/sysctl.h>
#endif

namespace vecgon::detail {

#if defined(VECGON_AVX2)

namespace {

bool has_avx2() noexcept {
#if defined(_MSC_VER)
    std::array<int, 4> registers{};
    __cpuid(registers.data(), 1);
    constexpr int avx_and_xsave = 0x1800'0000;
    // The system, too, must save the wide registers.
    if ((registers[2] & avx_and_xsave) != avx_and_xsave || (_xgetbv(0) & 6) != 6) return false;
    __cpuidex(registers.data(), 7, 0);
    return (registers[1] & 0x20) != 0;
#elif defined(__APPLE__)
    // Not every toolchain for a Mac has the runtime that the built-in needs.
    int supported = 0;
    std::size_t size = sizeof supported;
    return sysctlbyname("hw.optional.avx2_0", &supported, &size, nullptr, 0) == 0 && supported != 0;
#else
    __builtin_cpu_init();  // A static initialiser may get here before the runtime's own has run.
    return static_cast<bool>(__builtin_cpu_supports("avx2"));
#endif
}

}  // namespace

#endif

std::span<const Kernels* const> available_kernels() noexcept {
#if defined(VECGON_AVX2)
    static constexpr std::array all{&plain_kernels, &sse2_kernels, &avx2_kernels};
    if (!has_avx2()) return std::span(all).first(2);
#elif defined(VECGON_SSE2)
    static constexpr std::array all{&plain_kernels, &sse2_kernels};
#elif defined(VECGON_NEON)
    static constexpr std::array all{&plain_kernels, &neon_kernels};
#elif defined(VECGON_WASM_SIMD)
    static constexpr std::array all{&plain_kernels, &wasm_kernels};
#else
    static constexpr std::array all{&plain_kernels};
#endif
    return all;
}

}  // namespace vecgon::detail
