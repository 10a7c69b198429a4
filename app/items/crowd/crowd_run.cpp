#include "items/crowd/crowd_run.hpp"

#include <random>

#include <vecgon/polar.hpp>

#include "base/outline.hpp"
#include "items/crowd/crowd.hpp"
#include "items/stopwatch.hpp"

namespace vecgon::app {
namespace {

/// Runs `work`, and eases `average` toward the milliseconds that it took.
template <class Work>
void timed(double& average, Work work) {
    average += (milliseconds_for(work) - average) * (average == 0 ? 1 : 0.2);
}

/// Folds a straight path into [0, 1], as bouncing between two walls does.
double bounced(double along) { return std::abs(along - 2 * std::floor(along / 2 + 0.5)); }

}  // namespace

void CrowdRun::resize(std::size_t count) {
    constexpr int vertices = 12;
    for (std::size_t i = members_.size(); i < count; ++i) {
        // Seeded by the index, so that a member stays the same as the count changes.
        std::minstd_rand random(static_cast<std::uint32_t>((i + 1) * 0x9E3779B97F4A7C15ULL >> 33U) ^
                                static_cast<std::uint32_t>(i * i));
        const auto between = [&](double low, double high) {
            return low + (high - low) * static_cast<double>(random()) / std::minstd_rand::max();
        };
        Ring ring;
        for (int v = 0; v < vertices; ++v) {
            const double radius = v % 2 == 0 ? between(0.8, 1) : between(0.4, 0.6);
            ring.push_back(from_polar(
                {narrow(radius), Angle::from_degrees(360 * (v + between(-0.3, 0.3)) / vertices)}));
        }
        polygons_.push_back(Polygon::create(ring).value_or(Polygon{}));
        const Polar velocity{narrow(between(0.3, 1)), Angle::from_degrees(between(0, 360))};
        members_.push_back({{between(0, 1), between(0, 1)},
                            widen(from_polar(velocity)),
                            between(0, 360),
                            between(-60, 60)});
    }
    members_.resize(count);
    polygons_.resize(count);
}

void CrowdRun::pose(const Crowd& crowd) {
    const Rect floor = extent(crowd);
    const double side = floor.size().x;
    const double travelled = side > 0 ? crowd.speed * time_ / side : 0;
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Member& member = members_[i];
        const Point along = member.start + member.velocity * travelled;
        (void)polygons_[i].set_transform(
            {narrow(floor.min + Point{bounced(along.x), bounced(along.y)} * side),
             Angle::from_degrees(member.degrees + member.degrees_a_second * time_),
             {crowd.radius, crowd.radius}});
    }
}

void CrowdRun::update(const Crowd& crowd, double time, bool edited) {
    if (!edited && time == time_) return;
    if (edited) figures_ = {};
    time_ = time;
    resize(static_cast<std::size_t>(crowd.count));

    std::span<const Pair> pairs;
    timed(figures_.pose_ms, [&] { pose(crowd); });
    // Far from the origin, rounding can pile every member on one spot.
    timed(figures_.find_ms, [&] { pairs = finder_.find(polygons_, 20 * polygons_.size()); });
    timed(figures_.mark_ms, [&] {
        hit_.assign(polygons_.size(), false);
        for (const Pair pair : pairs) hit_[pair.a] = hit_[pair.b] = true;
        figures_.polygons_hit =
            static_cast<std::size_t>(std::count(hit_.begin(), hit_.end(), true));
    });
    figures_.pairs = pairs.size();
}

}  // namespace vecgon::app
