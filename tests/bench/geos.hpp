#pragma once

// GEOS through its C API, which is the stable one.

#include <memory>
#include <span>

#include <geos_c.h>

#include <vecgon/polygon.hpp>
#include <vecgon/relate.hpp>

#include "bench/contest.hpp"
#include "core/support/outlines.hpp"

namespace vecgon::bench::geos {

/// One for the whole program, which has one thread.
GEOSContextHandle_t context();

struct Destroy {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context(), geometry); }
    void operator()(const GEOSPreparedGeometry* prepared) const {
        GEOSPreparedGeom_destroy_r(context(), prepared);
    }
    void operator()(GEOSSTRtree* tree) const { GEOSSTRtree_destroy_r(context(), tree); }
};

using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

Geometry point(Vec2 at);

/// The pose has no scale. GEOS cannot move a geometry, so a moving one is built anew.
Geometry polygon(const support::Ring& ring, const Transform& pose = {});

/// A polygon, whose later rings must be holes, and its prepared form, which indexes itself on first
/// use.
struct Prepared {
    explicit Prepared(const Polygon& source);

    [[nodiscard]] bool meets(const Geometry& other) const {
        return GEOSPreparedIntersects_r(context(), prepared.get(), other.get()) == 1;
    }

    Geometry geometry;
    std::unique_ptr<const GEOSPreparedGeometry, Destroy> prepared;
};

/// The prepared test is much faster than the matrix, so it weeds out the disjoint pairs.
Relation relation(const Prepared& a, const Prepared& b);

using Shapes = std::shared_ptr<const std::vector<Prepared>>;

Shapes prepare_all(std::span<const Polygon> polygons);

Peer validity_peer(const Polygon& polygon);

}  // namespace vecgon::bench::geos
