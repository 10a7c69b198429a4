#pragma once

// Box pruning: with boxes sorted along x, each is tested against those that start before it ends.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

inline std::size_t prune_boxes(const StripEntries& entries, Strip& rest, Pair* out,
                               std::size_t enough) noexcept {
    const float* min_x = entries.min_x.data();
    const float* min_y = entries.min_y.data();
    const float* max_y = entries.max_y.data();
    const std::uint32_t* polygon = entries.polygon.data();
    const Floats floor = splat(rest.floor);

    std::size_t count = 0;
    std::size_t i = rest.begin;
    for (; i < rest.end && count < enough; ++i) {
        const Floats right = splat(entries.max_x[i]);
        const Floats low = splat(min_y[i]);
        const Floats high = splat(max_y[i]);
        unsigned in_reach = all_lanes;
        for (std::size_t j = i + 1; in_reach == all_lanes; j += fanout) {
            in_reach = bits(load(min_x + j) <= right);
            // Of the strips that two boxes share, only the one where their overlap starts counts.
            const Floats start = max(low, load(min_y + j));
            const Floats end = min(high, load(max_y + j));
            for (unsigned found = in_reach & bits((floor <= start) & (start <= end)); found != 0;) {
                out[count++] = {polygon[i], polygon[j + take_lowest(found)]};
            }
        }
    }
    rest.begin = i;
    return count;
}

}  // namespace vecgon::detail::VECGON_PATH
