#pragma once

#include <vector>

#include <vecgon/pairs.hpp>
#include <vecgon/polygon.hpp>

#include "base/point.hpp"

namespace vecgon::app {

struct Crowd;

/// A crowd's polygons at one time. Their poses are a formula of the time, so no history is kept.
class CrowdRun {
public:
    void update(const Crowd&, double time, bool edited);

    [[nodiscard]] const std::vector<Polygon>& polygons() const { return polygons_; }
    [[nodiscard]] bool is_hit(std::size_t index) const { return hit_[index]; }

    struct Figures {
        std::size_t pairs = 0, polygons_hit = 0;
        double pose_ms = 0, find_ms = 0, mark_ms = 0;  ///< Running averages.
    };
    [[nodiscard]] const Figures& figures() const { return figures_; }

private:
    struct Member {
        Point start, velocity;  ///< On a floor of side 1, and as a share of the top speed.
        double degrees = 0, degrees_a_second = 0;
    };

    void resize(std::size_t count);
    void pose(const Crowd&);

    double time_ = 0;
    std::vector<Member> members_;
    std::vector<Polygon> polygons_;
    std::vector<bool> hit_;
    PairFinder finder_;
    Figures figures_;
};

}  // namespace vecgon::app
