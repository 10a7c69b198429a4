#include "recording/jitter.hpp"

#include "base/outline.hpp"
#include "recording/stride.hpp"

namespace vecgon::app {
namespace {

using Axes = std::array<double, 3>;

Axes axes_of(const Movement& travel) {
    return {travel.move.x, travel.move.y, travel.turn.degrees()};
}

/// A recording leaves out the frames in which nothing moved, and a log any that it likes.
bool follows_at_once(const Recording& recording, const Keyframe& before, const Keyframe& key) {
    return recording.sampled ? before.frame + 1 == key.frame
                             : recording.numbers[before.frame] + 1 == recording.numbers[key.frame];
}

Axes least_steps(const Keyframe& key, const Shape& shape) {
    const Rect box = bounds_of(shape.core(), shape.radius());
    const float largest = narrow(std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}));
    const double length =
        std::max(1e-3 * norm(box.size()), 8.0 * float_spacing(largest)) + key.slack;
    return {length, length, Angle::from_radians(2e-3).degrees()};
}

}  // namespace

std::optional<Jitter> jitter_begun(const Recording& recording, const Keyframe& key,
                                   const Shape& shape) {
    const Axes last = axes_of(travel_to(recording, key));
    Axes later = last;
    std::optional<Axes> least;
    std::array<int, 3> reversals{};
    const Keyframe* at = &key;
    for (int count = 0; count <= jitter_reversals; ++count, --at) {
        if (!at->travelled || !follows_at_once(recording, *(at - 1), *at)) break;
        const Axes earlier = axes_of(travel_to(recording, *(at - 1)));
        for (std::size_t i = 0; i < earlier.size(); ++i) {
            if (reversals[i] < count || !(earlier[i] * later[i] < 0)) continue;
            if (!least) least = least_steps(key, shape);
            if (std::min(std::abs(earlier[i]), std::abs(later[i])) > (*least)[i]) ++reversals[i];
        }
        if (std::ranges::max(reversals) <= count) break;
        later = earlier;
    }
    const auto axis =
        static_cast<std::size_t>(std::ranges::max_element(reversals) - reversals.begin());
    if (reversals[axis] != jitter_reversals) return std::nullopt;
    constexpr std::array ways{"in x", "in y", "in its rotation"};
    return Jitter{ways[axis], std::abs(last[axis])};
}

}  // namespace vecgon::app
