#include "bench/geos.hpp"

#include <string>
#include <vector>

#include "bench/posing.hpp"

namespace vecgon::bench::geos {

namespace {

GEOSGeometry* linear_ring(const support::Ring& ring, const Transform& pose) {
    const RigidMap to_world(pose);
    std::vector<double> numbers(2 * ring.size() + 2);
    for (std::size_t i = 0; i <= ring.size(); ++i) {
        const Vec2 world = to_world(ring[i == ring.size() ? 0 : i]);
        numbers[2 * i] = world.x;
        numbers[2 * i + 1] = world.y;
    }
    GEOSCoordSequence* const points = GEOSCoordSeq_copyFromBuffer_r(
        context(), numbers.data(), static_cast<unsigned>(ring.size() + 1), 0, 0);
    return GEOSGeom_createLinearRing_r(context(), points);
}

Geometry with_holes(const support::Rings& rings) {
    std::vector<GEOSGeometry*> holes;
    for (std::size_t i = 1; i < rings.size(); ++i) holes.push_back(linear_ring(rings[i], {}));
    return Geometry(GEOSGeom_createPolygon_r(context(), linear_ring(rings[0], {}), holes.data(),
                                             static_cast<unsigned>(holes.size())));
}

}  // namespace

GEOSContextHandle_t context() {
    static GEOSContextHandle_t handle = GEOS_init_r();
    return handle;
}

Geometry point(Vec2 at) { return Geometry(GEOSGeom_createPointFromXY_r(context(), at.x, at.y)); }

Geometry polygon(const support::Ring& ring, const Transform& pose) {
    return Geometry(GEOSGeom_createPolygon_r(context(), linear_ring(ring, pose), nullptr, 0));
}

Prepared::Prepared(const Polygon& source)
    : geometry(with_holes(support::world_rings(source))),
      prepared(GEOSPrepare_r(context(), geometry.get())) {}

Relation relation(const Prepared& a, const Prepared& b) {
    if (!a.meets(b.geometry)) return Relation::disjoint;
    char* const text = GEOSRelate_r(context(), a.geometry.get(), b.geometry.get());
    const std::string matrix = text;
    GEOSFree_r(context(), text);
    if (matrix[0] == 'F') return matrix[4] == 'F' ? Relation::disjoint : Relation::touching;
    if (matrix[2] == 'F') return matrix[6] == 'F' ? Relation::equal : Relation::within;
    return matrix[6] == 'F' ? Relation::contains : Relation::overlapping;
}

Shapes prepare_all(std::span<const Polygon> polygons) {
    return std::make_shared<const std::vector<Prepared>>(polygons.begin(), polygons.end());
}

Peer validity_peer(const Polygon& polygon) {
    const auto check = [shapes = prepare_all({&polygon, 1})](std::size_t) {
        return GEOSisValid_r(context(), shapes->front().geometry.get()) == 1;
    };
    return {"GEOS isValid", for_each_query(1, check), true};
}

}  // namespace vecgon::bench::geos
