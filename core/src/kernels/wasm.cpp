#include "kernels/prelude.hpp"

#if defined(VECGON_WASM_SIMD)

#include "kernels/simd/wasm.hpp"

#include "kernels/table.hpp"

constinit const vecgon::detail::Kernels vecgon::detail::wasm_kernels = wasm::table;

#endif
