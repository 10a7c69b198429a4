#include "kernels/prelude.hpp"

#if defined(VECGON_SSE2)

#include "kernels/simd/sse2.hpp"

#include "kernels/table.hpp"

constinit const vecgon::detail::Kernels vecgon::detail::sse2_kernels = sse2::table;

#endif
