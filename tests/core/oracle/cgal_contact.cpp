#include "core/oracle/cgal_contact.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

#include <CGAL/ch_graham_andrew.h>
#include <CGAL/minkowski_sum_2.h>

#include "core/oracle/cgal_sets.hpp"

namespace vecgon::oracle {
namespace {

bool sticks_out(const ShapeSet& set, const ShapeSet& other) {
    ShapeSet rest;
    rest.difference(set, other);
    return !rest.is_empty();
}

/// The moves of one triangle that make it overlap another: the inside of a convex outline.
struct Sum {
    std::vector<Edge> edges;
    CGAL::Bbox_2 box;

    [[nodiscard]] bool holds(const Point& point) const {
        return CGAL::do_overlap(box, point.bbox()) &&
               std::all_of(edges.begin(), edges.end(),
                           [&](const Edge& e) { return CGAL::left_turn(e[0], e[1], point); });
    }
};

Sum sum_of(const Shape& a, const Shape& b, const std::vector<Vector>& offsets) {
    std::vector<Point> points;
    for (const Point& of_a : a.container()) {
        for (const Point& of_b : b.container()) {
            for (const Vector& offset : offsets)
                points.push_back(CGAL::ORIGIN + (of_b - of_a) + offset);
        }
    }
    std::vector<Point> hull;
    CGAL::ch_graham_andrew(points.begin(), points.end(), std::back_inserter(hull));
    Sum sum{{}, CGAL::bbox_2(hull.begin(), hull.end())};
    for (std::size_t i = 0; i < hull.size(); ++i) {
        sum.edges.emplace_back(hull[i], hull[(i + 1) % hull.size()]);
    }
    return sum;
}

/// The sums that can hold a move within `reach`.
std::vector<Sum> sums_of(const support::Rings& a, const support::Rings& b, double clearance,
                         const CGAL::Bbox_2& reach) {
    std::vector<Vector> offsets{{clearance, clearance}};
    if (clearance > 0) {
        offsets.insert(
            offsets.end(),
            {{-clearance, clearance}, {clearance, -clearance}, {-clearance, -clearance}});
    }
    std::vector<Sum> sums;
    const std::vector<Shape> triangles = triangles_of(b);
    for (const Shape& of_a : triangles_of(a)) {
        const CGAL::Bbox_2 box = of_a.bbox();
        const CGAL::Bbox_2 swept(
            box.xmin() + reach.xmin() - clearance, box.ymin() + reach.ymin() - clearance,
            box.xmax() + reach.xmax() + clearance, box.ymax() + reach.ymax() + clearance);
        for (const Shape& of_b : triangles) {
            if (CGAL::do_overlap(swept, of_b.bbox())) sums.push_back(sum_of(of_a, of_b, offsets));
        }
    }
    return sums;
}

/// Where the nearest free move can be: at the origin, at an end or the foot of an edge, or where
/// two edges cross.
std::vector<Point> candidate_moves(const std::vector<Sum>& sums, const Number& max_squared) {
    const Point origin = CGAL::ORIGIN;
    std::vector<Point> candidates{origin};
    std::vector<Edge> exposed;
    for (const Sum& sum : sums) {
        for (const Edge& edge : sum.edges) {
            const auto covers = [&](const Sum& s) { return s.holds(edge[0]) && s.holds(edge[1]); };
            if (CGAL::squared_distance(origin, edge) > max_squared ||
                std::any_of(sums.begin(), sums.end(), covers)) {
                continue;
            }
            candidates.insert(candidates.end(),
                              {edge[0], edge.supporting_line().projection(origin)});
            for (const Edge& other : exposed) {
                if (!CGAL::do_intersect(edge, other)) continue;
                const Number turn = CGAL::determinant(edge.to_vector(), other.to_vector());
                if (turn == 0) continue;
                const Number along = CGAL::determinant(other[0] - edge[0], other.to_vector());
                candidates.push_back(edge[0] + edge.to_vector() * (along / turn));
            }
            exposed.push_back(edge);
        }
    }
    return candidates;
}

void keep_least(std::optional<Number>& least, const Number& value) {
    if (!least || value < *least) least = value;
}

Number least_squared_distance(const support::Rings& a, const support::Rings& b) {
    std::optional<Number> least;
    const std::vector<Edge> others = edges_of(b);
    for (const Edge& edge : edges_of(a)) {
        for (const Edge& other : others) {
            keep_least(least, CGAL::squared_distance(edge[0], other));
            keep_least(least, CGAL::squared_distance(other[0], edge));
        }
    }
    return *least;
}

/// Lowers `first` to the time at which any start of the `movers` meets one of the `walls`.
void shoot_vertices(const std::vector<Edge>& movers, const Vector& move,
                    const std::vector<Edge>& walls, std::optional<Number>& first) {
    for (const Edge& mover : movers) {
        const Edge path(mover[0], mover[0] + move);
        for (const Edge& wall : walls) {
            const bool meets =
                wall.is_degenerate() ? path.has_on(wall[0]) : CGAL::do_intersect(path, wall);
            if (!meets) continue;
            const Vector to_wall = wall[0] - path[0];
            const Number turn = CGAL::determinant(move, wall.to_vector());
            keep_least(first, turn == 0 ? to_wall * move / move.squared_length()
                                        : CGAL::determinant(to_wall, wall.to_vector()) / turn);
        }
    }
}

}  // namespace

Relation relation(const support::Rings& a, const support::Rings& b) {
    const ShapeSet first = set_of(a);
    const ShapeSet second = set_of(b);
    ShapeSet common;
    common.intersection(first, second);
    if (common.is_empty()) {
        return least_squared_distance(a, b) == 0 ? Relation::touching : Relation::disjoint;
    }
    const bool b_sticks_out = sticks_out(second, first);
    if (sticks_out(first, second)) return b_sticks_out ? Relation::overlapping : Relation::contains;
    return b_sticks_out ? Relation::within : Relation::equal;
}

double boundary_distance(const support::Rings& a, const support::Rings& b) {
    return std::sqrt(rounded(least_squared_distance(a, b)));
}

bool boundary_is_within(const support::Rings& rings, Vec2 centre, float radius) {
    return least_squared_distance({{centre}}, rings) <= CGAL::square(Number(double{radius}));
}

std::optional<double> first_touch(const support::Rings& a, Segment motion,
                                  const support::Rings& b) {
    if (motion.a == motion.b) return std::nullopt;
    const Vector move = point_of(motion.b) - point_of(motion.a);
    std::optional<Number> first;
    shoot_vertices(edges_of(a), move, edges_of(b), first);
    shoot_vertices(edges_of(b), -move, edges_of(a), first);
    return first ? std::optional(rounded(*first)) : std::nullopt;
}

std::optional<double> first_overlap(const support::Rings& a, Vec2 move, const support::Rings& b) {
    const Point origin = CGAL::ORIGIN;
    const Vector way = point_of(move) - origin;
    std::optional<Number> first;
    for (const Sum& sum : sums_of(a, b, 0, origin.bbox() + point_of(move).bbox())) {
        Number enter = 0;
        Number leave = 1;
        for (const Edge& edge : sum.edges) {
            const Number depth = CGAL::determinant(edge.to_vector(), origin - edge[0]);
            const Number rate = CGAL::determinant(edge.to_vector(), way);
            if (rate > 0) enter = std::max(enter, -depth / rate);
            if (rate < 0) leave = std::min(leave, -depth / rate);
            if (rate == 0 && depth <= 0) leave = 0;
        }
        if (enter < leave) keep_least(first, enter);
    }
    return first ? std::optional(rounded(*first)) : std::nullopt;
}

std::optional<FreeMove> shortest_free_move(const support::Rings& a, const support::Rings& b,
                                           double clearance, double max_length) {
    const std::vector<Sum> sums =
        sums_of(a, b, clearance, {-max_length, -max_length, max_length, max_length});
    const auto is_round = [](const Number& x) { return std::round(rounded(x) * 64) / 64 == x; };
    Number least = CGAL::square(Number(max_length));
    std::optional<FreeMove> shortest;
    for (const Point& move : candidate_moves(sums, least)) {
        const Number squared = (move - CGAL::ORIGIN).squared_length();
        const auto holds = [&](const Sum& sum) { return sum.holds(move); };
        if (squared > least || std::any_of(sums.begin(), sums.end(), holds)) continue;
        least = squared;
        shortest = {std::sqrt(rounded(squared)), is_round(move.x()) && is_round(move.y())};
    }
    return shortest;
}

std::function<double()> minkowski_depth(const support::Ring& a, const support::Ring& b) {
    support::Ring opposite = a;
    for (Vec2& v : opposite) v = -v;
    Shape first = shape_of(opposite);
    Shape second = shape_of(b);
    for (Shape* shape : {&first, &second}) {
        if (shape->is_clockwise_oriented()) shape->reverse_orientation();
    }
    return [first, second] {
        const auto sum = CGAL::minkowski_sum_by_reduced_convolution_2(first, second);
        std::vector<Shape> rings(sum.holes_begin(), sum.holes_end());
        rings.push_back(sum.outer_boundary());
        const Point origin = CGAL::ORIGIN;
        std::optional<Number> least;
        for (const Shape& ring : rings) {
            for (auto edge = ring.edges_begin(); edge != ring.edges_end(); ++edge) {
                keep_least(least, CGAL::squared_distance(origin, *edge));
            }
        }
        return std::sqrt(rounded(*least));
    };
}

}  // namespace vecgon::oracle
