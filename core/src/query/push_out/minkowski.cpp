#include "query/push_out/minkowski.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "math/ordering.hpp"

namespace vecgon::detail {

namespace {

WideBox joined(const WideBox& a, const WideBox& b) noexcept {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

double half_perimeter(const WideBox& box) noexcept {
    return box.max.x - box.min.x + box.max.y - box.min.y;
}

/// How far `side` reaches past the rearmost corner of `trapezoid`.
double reach_into(const HalfPlane& side, const Trapezoid& trapezoid) noexcept {
    const auto& c = trapezoid.corners;
    return std::max(std::max(side.depth(c[0]), side.depth(c[1])),
                    std::max(side.depth(c[2]), side.depth(c[3])));
}

HalfPlane face_of_wall(const HalfPlane& side, const Trapezoid& mover) noexcept {
    return {side.normal, reach_into(side, mover)};
}

HalfPlane face_of_mover(const HalfPlane& side, const Trapezoid& wall) noexcept {
    return {side.normal * -1, reach_into(side, wall)};
}

/// The least squared distance from a corner of one, moved, to a side of the other.
double squared_gap(const Trapezoid& moved, Wide move, const Trapezoid& other) noexcept {
    double least = std::numeric_limits<double>::infinity();
    for (const Wide corner : moved.corners) {
        for (std::size_t i = 0; i < 4; ++i) {
            const Wide off =
                corner + move -
                nearest_between(other.corners[i], other.corners[(i + 1) % 4], corner + move);
            least = std::min(least, wide_dot(off, off));
        }
    }
    return least;
}

struct DeepestSearch {
    const TrapezoidTree& mover;
    const TrapezoidTree& walls;
    Wide move;
    double reach = 0;
    /// The depth that a pair must exceed to be of interest.
    double wanted = 0;
    const Trapezoid* of_mover = nullptr;
    const Trapezoid* of_walls = nullptr;
    std::size_t visits = 0;
    std::size_t max_visits = std::numeric_limits<std::size_t>::max();

    /// No two trapezoids overlap more deeply than their boxes do.
    [[nodiscard]] double box_depth(std::uint32_t in_mover, std::uint32_t in_walls) const noexcept {
        const WideBox& a = mover.node(in_mover).box;
        const WideBox& b = walls.node(in_walls).box;
        return std::min(std::min(b.max.x - a.min.x - move.x, a.max.x - b.min.x + move.x),
                        std::min(b.max.y - a.min.y - move.y, a.max.y - b.min.y + move.y));
    }

    void descend(std::uint32_t in_mover, std::uint32_t in_walls, double depth) noexcept {
        if (depth <= wanted || ++visits > max_visits) return;
        const TrapezoidTree::Node& a = mover.node(in_mover);
        const TrapezoidTree::Node& b = walls.node(in_walls);
        if (a.second == 0 && b.second == 0)
            return measure(mover.trapezoid(a), walls.trapezoid(b), depth);

        const bool split_mover =
            b.second == 0 || (a.second != 0 && half_perimeter(a.box) > half_perimeter(b.box));
        std::pair first = split_mover ? std::pair{in_mover + 1, in_walls}  //
                                      : std::pair{in_mover, in_walls + 1};
        std::pair second = split_mover ? std::pair{a.second, in_walls}  //
                                       : std::pair{in_mover, b.second};
        double first_depth = box_depth(first.first, first.second);
        double second_depth = box_depth(second.first, second.second);
        if (second_depth > first_depth) {
            std::swap(first, second);
            std::swap(first_depth, second_depth);
        }
        descend(first.first, first.second, first_depth);
        descend(second.first, second.second, second_depth);
    }

    void measure(const Trapezoid& a, const Trapezoid& b, double depth) noexcept {
        for (std::size_t i = 0; i < 2; ++i) {
            depth = std::min({depth, face_of_wall(b.sides[i], a).depth(move),
                              face_of_mover(a.sides[i], b).depth(move)});
            if (depth <= wanted) return;
        }
        if (reach > 0 && depth < 0) {
            depth = -square_root(std::min(squared_gap(a, move, b), squared_gap(b, move * -1, a)));
            if (depth <= wanted) return;
        }
        // A deeper obstacle rules out more moves, but a slightly deeper one is not worth the
        // search.
        wanted = depth + std::abs(depth + reach) / 4;
        max_visits = visits + 64 + (mover.size() + walls.size()) / 4;
        of_mover = &a;
        of_walls = &b;
    }
};

}  // namespace

TrapezoidTree::TrapezoidTree(std::vector<Trapezoid> trapezoids)
    : trapezoids_(std::move(trapezoids)) {
    if (trapezoids_.empty()) return;
    std::vector<Centre> centres(trapezoids_.size());
    for (std::uint32_t i = 0; i < centres.size(); ++i) {
        centres[i] = {(trapezoids_[i].box.min + trapezoids_[i].box.max) / 2, i};
    }
    nodes_.reserve(2 * trapezoids_.size());
    build(centres.data(), centres.data() + centres.size());
}

void TrapezoidTree::build(Centre* begin, Centre* end) {
    const std::size_t index = nodes_.size();
    nodes_.push_back({trapezoids_[begin->trapezoid].box, 0, begin->trapezoid});
    if (end - begin == 1) return;

    WideBox spread{begin->point, begin->point};
    for (const Centre* c = begin; c != end; ++c) spread = joined(spread, {c->point, c->point});
    const Wide size = spread.max - spread.min;
    const double Wide::* axis = size.x > size.y ? &Wide::x : &Wide::y;
    const std::span centres(begin, end);
    Centre* middle = begin + centres.size() / 2;
    select_least(centres, centres.size() / 2, [axis](const Centre& a, const Centre& b) {
        return a.point.*axis < b.point.*axis;
    });
    build(begin, middle);
    const auto second = static_cast<std::uint32_t>(nodes_.size());
    build(middle, end);
    nodes_[index] = {joined(nodes_[index + 1].box, nodes_[second].box), second};
}

std::optional<TrapezoidPair> find_deep_pair(const TrapezoidTree& mover, const TrapezoidTree& walls,
                                            Wide move, double least_depth, double reach) noexcept {
    if (mover.empty() || walls.empty()) return std::nullopt;
    DeepestSearch search{mover, walls, move, reach, least_depth - reach};
    search.descend(0, 0, search.box_depth(0, 0));
    if (search.of_mover == nullptr) return std::nullopt;
    return TrapezoidPair{*search.of_mover, *search.of_walls};
}

Obstacle minkowski_difference(const TrapezoidPair& pair) noexcept {
    const auto& [mover, wall] = pair;
    return {{face_of_wall(wall.sides[0], mover),
             face_of_wall(wall.sides[1], mover),
             face_of_mover(mover.sides[0], wall),
             face_of_mover(mover.sides[1], wall),
             {{1, 0}, wall.box.max.x - mover.box.min.x},
             {{0, 1}, wall.box.max.y - mover.box.min.y},
             {{-1, 0}, mover.box.max.x - wall.box.min.x},
             {{0, -1}, mover.box.max.y - wall.box.min.y}}};
}

}  // namespace vecgon::detail
