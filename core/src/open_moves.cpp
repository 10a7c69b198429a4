#include "open_moves.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace vecgon::detail {

namespace {

constexpr auto is_further = [](const Region& a, const Region& b) {
    return a.squared_distance > b.squared_distance;
};

/// The point of a convex outline that is nearest to the origin.
Wide nearest_to_origin(const std::vector<Wide>& corners) noexcept {
    Wide nearest;
    double least = std::numeric_limits<double>::infinity();
    Wide from = corners.back();
    for (const Wide to : corners) {
        const Wide along = to - from;
        const double past_start = -wide_dot(from, along);
        const bool is_between = past_start > 0 && wide_dot(to, along) > 0;
        const Wide point = is_between ? from + along * (past_start / wide_dot(along, along)) : to;
        if (const double squared = wide_dot(point, point); squared < least) {
            least = squared;
            nearest = point;
        }
        from = to;
    }
    return nearest;
}

void split(const std::vector<Wide>& corners, const HalfPlane& face, std::vector<Wide>& inside,
           std::vector<Wide>& outside) {
    inside.clear();
    outside.clear();
    Wide from = corners.back();
    double from_depth = face.depth(from);
    for (const Wide to : corners) {
        const double to_depth = face.depth(to);
        if ((from_depth > 0) != (to_depth > 0)) {
            const Wide crossing = from + (to - from) * (from_depth / (from_depth - to_depth));
            inside.push_back(crossing);
            outside.push_back(crossing);
        }
        (to_depth > 0 ? inside : outside).push_back(to);
        from = to;
        from_depth = to_depth;
    }
}

}  // namespace

OpenMoves::OpenMoves(double reach, double sliver) : reach_(reach), sliver_(sliver) {
    heap_.reserve(32);
    inside_.reserve(12);
    outside_.reserve(12);
    heap_.push_back(
        {{}, 0, 0, {{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}}});
}

bool OpenMoves::has_move_within(double length) const noexcept {
    return !heap_.empty() && length >= 0 && heap_.front().squared_distance <= length * length;
}

Region OpenMoves::take_nearest() {
    std::pop_heap(heap_.begin(), heap_.end(), is_further);
    Region region = std::move(heap_.back());
    heap_.pop_back();
    return region;
}

void OpenMoves::put_back(Region region, std::span<HalfPlane> cut) {
    // The face that is cut along first leaves the largest region, so that should be the nearest.
    const Wide start = region.nearest;
    std::sort(cut.begin(), cut.end(), [start](const HalfPlane& a, const HalfPlane& b) {
        return a.depth(start) < b.depth(start);
    });
    for (const HalfPlane& face : cut) {
        const auto sticks_out = [&](Wide corner) { return face.depth(corner) < -sliver_; };
        if (std::none_of(region.corners.begin(), region.corners.end(), sticks_out)) continue;
        split(region.corners, face, inside_, outside_);
        add(outside_, region.failures);
        std::swap(region.corners, inside_);
    }
}

void OpenMoves::add(const std::vector<Wide>& corners, int failures) {
    const Wide nearest = nearest_to_origin(corners);
    const double squared = wide_dot(nearest, nearest);
    if (squared > reach_ * reach_) return;
    heap_.push_back({nearest, squared, failures, corners});
    std::push_heap(heap_.begin(), heap_.end(), is_further);
}

}  // namespace vecgon::detail
