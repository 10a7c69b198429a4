#include "bench/geos.hpp"

#include <vector>

#include "bench/posing.hpp"

namespace vecgon::bench::geos {

GEOSContextHandle_t context() {
    static GEOSContextHandle_t handle = GEOS_init_r();
    return handle;
}

Geometry point(Vec2 at) { return Geometry(GEOSGeom_createPointFromXY_r(context(), at.x, at.y)); }

Geometry polygon(const support::Ring& ring, const Transform& pose) {
    const RigidMap to_world(pose);
    std::vector<double> numbers(2 * ring.size() + 2);
    for (std::size_t i = 0; i <= ring.size(); ++i) {
        const Vec2 world = to_world(ring[i == ring.size() ? 0 : i]);
        numbers[2 * i] = world.x;
        numbers[2 * i + 1] = world.y;
    }
    GEOSCoordSequence* const points = GEOSCoordSeq_copyFromBuffer_r(
        context(), numbers.data(), static_cast<unsigned>(ring.size() + 1), 0, 0);
    GEOSGeometry* const shell = GEOSGeom_createLinearRing_r(context(), points);
    return Geometry(GEOSGeom_createPolygon_r(context(), shell, nullptr, 0));
}

Prepared::Prepared(const Polygon& source)
    : geometry(polygon(support::world_rings(source)[0])),
      prepared(GEOSPrepare_r(context(), geometry.get())) {}

Shapes prepare_all(std::span<const Polygon> polygons) {
    return std::make_shared<const std::vector<Prepared>>(polygons.begin(), polygons.end());
}

}  // namespace vecgon::bench::geos
