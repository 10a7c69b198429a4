#pragma once

// The layout in which the broad phase hands its boxes to the box-pruning kernel.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace vecgon::detail {

/// The boxes of all strips, one strip after another, each by rising `min_x`. Every strip is
/// followed by a vector's worth of entries whose `min_x` is NaN.
struct StripEntries {
    std::vector<float> min_x, max_x, min_y, max_y;
    std::vector<std::uint32_t> polygon;
};

struct Strip {
    /// Its place in the entries.
    std::size_t begin = 0, end = 0;
    /// A box whose `min_y` is below this is in an earlier strip as well.
    float floor = 0;
};

}  // namespace vecgon::detail
