#include "bench/cgal.hpp"

#include <iterator>
#include <list>
#include <utility>
#include <vector>

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Partition_traits_2.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/partition_2.h>

namespace vecgon::bench {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

struct Mark {
    bool is_seen = false;
};
using Face = CGAL::Constrained_triangulation_face_base_2<
    Kernel, CGAL::Triangulation_face_base_with_info_2<Mark, Kernel>>;
using Mesh = CGAL::Constrained_Delaunay_triangulation_2<
    Kernel, CGAL::Triangulation_data_structure_2<CGAL::Triangulation_vertex_base_2<Kernel>, Face>>;

std::vector<Kernel::Point_2> points_of(const support::Ring& ring) {
    std::vector<Kernel::Point_2> points;
    points.reserve(ring.size());
    for (const Vec2 v : ring) points.emplace_back(v.x, v.y);
    return points;
}

}  // namespace

std::size_t cgal_triangles(const support::Rings& rings) {
    Mesh mesh;
    for (const support::Ring& ring : rings) {
        const std::vector<Kernel::Point_2> points = points_of(ring);
        mesh.insert_constraint(points.begin(), points.end(), true);
    }
    std::size_t count = 0;
    std::vector<std::pair<Mesh::Face_handle, bool>> open{{mesh.infinite_face(), false}};
    while (!open.empty()) {
        const auto [face, is_inside] = open.back();
        open.pop_back();
        if (std::exchange(face->info().is_seen, true)) continue;
        count += is_inside ? 1 : 0;
        for (int i = 0; i < 3; ++i)
            open.emplace_back(face->neighbor(i), is_inside != face->is_constrained(i));
    }
    return count;
}

std::size_t cgal_convex_pieces(const support::Ring& ring, bool is_optimal) {
    const std::vector<Kernel::Point_2> points = points_of(ring);
    std::list<CGAL::Partition_traits_2<Kernel>::Polygon_2> pieces;
    if (is_optimal) {
        CGAL::optimal_convex_partition_2(points.begin(), points.end(), std::back_inserter(pieces));
    } else {
        CGAL::approx_convex_partition_2(points.begin(), points.end(), std::back_inserter(pieces));
    }
    return pieces.size();
}

}  // namespace vecgon::bench
