#include "kernels/prelude.hpp"

#if defined(VECGON_NEON)

#include "kernels/simd/neon.hpp"

#include "kernels/table.hpp"

constinit const vecgon::detail::Kernels vecgon::detail::neon_kernels = neon::table;

#endif
