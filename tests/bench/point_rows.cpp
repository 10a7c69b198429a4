// Whether a polygon contains a point. Four posed blobs each get a run of points from their box.

#include <memory>

#include <vecgon/query.hpp>

#include "bench/contest.hpp"
#include "bench/geos.hpp"

namespace vecgon::bench {
namespace {

constexpr std::size_t points_per_polygon = 32'768;

Contest point_contest(std::size_t vertex_count) {
    support::Random random(1);
    std::vector<Polygon> polygons(4);
    std::vector<Vec2> points;
    // GEOS 3.11 takes a point only as a geometry. Making those is left out of its time.
    const auto geos_points = std::make_shared<std::vector<geos::Geometry>>();
    for (Polygon& polygon : polygons) {
        const support::Ring ring = support::blob_ring(random, vertex_count);
        polygon = support::polygon_of({ring}, {random.point(2), random.angle()});
        const Aabb box = polygon.bounds();
        for (std::size_t i = 0; i < points_per_polygon; ++i) {
            points.push_back(
                {random.single(box.min.x, box.max.x), random.single(box.min.y, box.max.y)});
            geos_points->push_back(geos::point(points.back()));
        }
    }
    const auto by_vecgon = [polygons, points](std::size_t i) {
        return contains(polygons[i / points_per_polygon], points[i]);
    };
    const auto by_geos = [shapes = geos::prepare_all(polygons), geos_points](std::size_t i) {
        return (*shapes)[i / points_per_polygon].meets((*geos_points)[i]);
    };
    return {points.size(),
            for_each_query(points.size(), by_vecgon),
            {{"GEOS prepared", for_each_query(points.size(), by_geos), true}}};
}

}  // namespace

void add_point_rows(Table& table) {
    table.push_back({"point, blob 16", [] { return point_contest(16); }});
    table.push_back({"point, blob 1,024", [] { return point_contest(1024); }});
    table.push_back({"point, blob 65,536", [] { return point_contest(65'536); }});
}

}  // namespace vecgon::bench
