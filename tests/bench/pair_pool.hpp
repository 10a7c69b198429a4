#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include <vecgon/pairs.hpp>
#include <vecgon/polygon.hpp>

#include "core/support/outlines.hpp"

namespace vecgon::bench {

/// Posed shapes, and shuffled pairs of them whose boxes overlap. Half of the pairs meet.
struct PairPool {
    std::vector<support::Ring> rings;
    std::vector<Transform> poses;
    std::vector<Polygon> polygons;
    std::vector<Pair> pairs;
};

using RingMaker = std::function<support::Ring(support::Random&)>;

/// The shapes have random rotations, and centres in the square from -2 to 2.
PairPool scattered_pool(const RingMaker& make, std::size_t shape_count, std::size_t pair_count);

/// Only those pairs of a scattered pool of 128 shapes that meet, or only those that do not.
PairPool sifted_pool(const RingMaker& make, std::size_t pair_count, bool meeting);

/// Each pair is two interlocking combs.
PairPool interlocking_pool(std::size_t vertex_count, std::size_t pair_count);

}  // namespace vecgon::bench
