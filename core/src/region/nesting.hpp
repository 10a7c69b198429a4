#pragma once

#include <cstdint>
#include <vector>

#include "region/rings.hpp"

namespace vecgon::detail {

/// `enclosing_rings` of a valid outline, with `no_index` for none.
std::vector<std::uint32_t> parents_of(const FlatRings& rings);

}  // namespace vecgon::detail
