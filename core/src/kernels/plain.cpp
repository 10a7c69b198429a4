#include "kernels/simd/plain.hpp"

#include "kernels/table.hpp"

constinit const vecgon::detail::Kernels vecgon::detail::plain_kernels = plain::table;
