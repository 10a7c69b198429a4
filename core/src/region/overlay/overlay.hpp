#pragma once

#include "region/overlay/arrangement.hpp"
#include "region/overlay/noding.hpp"

namespace vecgon::detail {

constexpr bool is_odd(std::int32_t winding) noexcept { return winding % 2 != 0; }
constexpr bool is_odd_in_a(Winding winding) noexcept { return is_odd(winding.a); }
constexpr bool is_positive_in_a(Winding winding) noexcept { return winding.a > 0; }

inline Chains chains_of(const FlatRings& rings) {
    Chains chains;
    chains.expect(rings.points.size());
    chains.add_rings(rings);
    return chains;
}

/// The valid outline of what is inside some closed paths.
inline FlatRings overlay(Chains chains, IsInside is_inside) {
    node_chains(chains);
    return boundary_of(Arrangement(chains.points, chains.list), is_inside);
}

}  // namespace vecgon::detail
