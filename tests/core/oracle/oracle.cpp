#include "core/oracle/oracle.hpp"

#include <algorithm>
#include <vector>

#include <CGAL/Exact_rational.h>
#include <CGAL/Intersections_2/Segment_2_Segment_2.h>
#include <CGAL/Polygon_2_algorithms.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/squared_distance_2.h>

namespace vecgon::oracle {
namespace {

using Kernel = CGAL::Simple_cartesian<CGAL::Exact_rational>;
using Point = Kernel::Point_2;

Point exact(Vec2 v) { return {double{v.x}, double{v.y}}; }
Kernel::Segment_2 exact(Segment s) { return {exact(s.a), exact(s.b)}; }

std::vector<Point> exact(const support::Ring& ring) {
    std::vector<Point> points;
    points.reserve(ring.size());
    for (const Vec2 v : ring) points.push_back(exact(v));
    return points;
}

Vec2 rounded(const Point& p) {
    return {static_cast<float>(CGAL::to_double(p.x())), static_cast<float>(CGAL::to_double(p.y()))};
}

std::vector<Segment> edges_of(const support::Rings& rings) {
    std::vector<Segment> edges;
    for (const support::Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
        }
    }
    return edges;
}

CGAL::Bbox_2 bbox_of(Segment s) {
    return CGAL::Bbox_2(s.a.x, s.a.y, s.a.x, s.a.y) + CGAL::Bbox_2(s.b.x, s.b.y, s.b.x, s.b.y);
}

bool holds_a_ring(const support::Rings& holder, const support::Rings& other) {
    for (const support::Ring& ring : other) {
        if (locate(holder, ring.back()) != Location::outside) return true;
    }
    return false;
}

}  // namespace

int side(Segment segment, Vec2 point) {
    return CGAL::orientation(exact(segment.a), exact(segment.b), exact(point));
}

bool meet(Segment first, Segment second) {
    if (!CGAL::do_overlap(bbox_of(first), bbox_of(second))) return false;
    if (first.a == first.b) return exact(second).has_on(exact(first.a));
    if (second.a == second.b) return exact(first).has_on(exact(second.a));
    return CGAL::do_intersect(exact(first), exact(second));
}

std::optional<Segment> shared_part(Segment first, Segment second) {
    if (!meet(first, second)) return std::nullopt;
    if (first.a == first.b) return first;
    if (second.a == second.b) return second;
    const auto found = CGAL::intersection(exact(first), exact(second));
    Kernel::Segment_2 stretch;
    if (Point point; CGAL::assign(point, found)) stretch = {point, point};
    CGAL::assign(stretch, found);
    return Segment{rounded(stretch.source()), rounded(stretch.target())};
}

Vec2 nearest(Segment segment, Vec2 point) {
    if (segment.a == segment.b) return segment.a;
    const Kernel::Segment_2 s = exact(segment);
    const Point foot = s.supporting_line().projection(exact(point));
    if (s.has_on(foot)) return rounded(foot);
    return CGAL::has_smaller_distance_to_point(foot, s.source(), s.target()) ? segment.a
                                                                             : segment.b;
}

Location locate(const support::Rings& rings, Vec2 point) {
    // The library's ray runs along x. This one runs along y.
    bool inside = false;
    for (const Segment edge : edges_of(rings)) {
        if (meet(edge, {point, point})) return Location::boundary;
        const Segment rightward = edge.a.x < edge.b.x ? edge : Segment{edge.b, edge.a};
        if (rightward.a.x < point.x && point.x <= rightward.b.x &&
            oracle::side(rightward, point) > 0) {
            inside = !inside;
        }
    }
    return inside ? Location::inside : Location::outside;
}

bool meet(const support::Rings& a, const support::Rings& b) {
    const std::vector<Segment> others = edges_of(b);
    for (const Segment edge : edges_of(a)) {
        for (const Segment other : others) {
            if (meet(edge, other)) return true;
        }
    }
    return holds_a_ring(a, b) || holds_a_ring(b, a);
}

int compare_gap(const support::Rings& a, float a_radius, const support::Rings& b, float b_radius,
                Vec2 move) {
    const Kernel::FT reach = Kernel::FT(double{a_radius}) + double{b_radius};
    const Kernel::FT wanted = reach * reach;
    if (meet(a, b)) return CGAL::compare(Kernel::FT(0), wanted);
    int least = 1;
    const auto measure = [&](const support::Rings& vertices, const support::Rings& edges,
                             Vec2 way) {
        for (const Segment from : edges_of(vertices)) {
            const Point start = exact(from.a);
            const Kernel::Segment_2 path(start, start + (exact(way) - CGAL::ORIGIN));
            // Rational arithmetic is slow, and most edges are plainly too far away.
            const double far = 1.01 * (double{a_radius} + b_radius);
            const CGAL::Bbox_2 box = path.bbox();
            for (const Segment edge : edges_of(edges)) {
                const CGAL::Bbox_2 other = bbox_of(edge);
                if (std::max({box.xmin() - other.xmax(), other.xmin() - box.xmax(),
                              box.ymin() - other.ymax(), other.ymin() - box.ymax()}) > far)
                    continue;
                const Kernel::FT squared = way == Vec2{}
                                               ? CGAL::squared_distance(start, exact(edge))
                                               : CGAL::squared_distance(path, exact(edge));
                least = std::min<int>(least, CGAL::compare(squared, wanted));
            }
        }
    };
    measure(a, b, move);
    measure(b, a, -move);
    return least;
}

bool is_simple(const support::Ring& ring) {
    const std::vector<Point> points = exact(ring);
    return CGAL::is_simple_2(points.begin(), points.end(), Kernel());
}

bool is_convex(const support::Ring& ring) {
    const std::vector<Point> points = exact(ring);
    return CGAL::is_convex_2(points.begin(), points.end(), Kernel());
}

double signed_area(const support::Ring& ring) {
    const std::vector<Point> points = exact(ring);
    return CGAL::to_double(CGAL::polygon_area_2(points.begin(), points.end(), Kernel()));
}

}  // namespace vecgon::oracle
