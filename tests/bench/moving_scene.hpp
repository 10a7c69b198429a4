#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

#include <vecgon/transform.hpp>

#include "bench/contest.hpp"
#include "core/support/outlines.hpp"

namespace vecgon::bench {

struct Motion {
    Vec2 start, velocity;
    Angle rotation, spin;

    /// At 60 frames a second. Time runs forth and back, so the scene does not thin out.
    [[nodiscard]] Transform at(int frame) const {
        const float seconds = static_cast<float>(std::abs(frame % 120 - 60)) / 60;
        return {start + velocity * seconds, rotation + spin * seconds};
    }
};

/// A batch is one frame: pose every shape, then list the pairs that meet.
struct MovingScene {
    std::vector<support::Ring> rings;
    std::vector<Motion> motions;
};

constexpr std::uint64_t pair_answer(std::size_t a, std::size_t b) {
    return (std::uint64_t{a} << 32) | b;
}

/// Boost.Geometry in double, with an rtree that is packed anew each frame.
Batch boost_frames(const std::shared_ptr<const MovingScene>& scene);

bool boost_meets(const support::Ring& a, const support::Ring& b);

}  // namespace vecgon::bench
