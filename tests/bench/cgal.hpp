#pragma once

// CGAL as a peer. It is slow to compile, so only cgal.cpp includes it.

#include <cstddef>

#include "core/support/outlines.hpp"

namespace vecgon::bench {

/// The number of constrained Delaunay triangles inside a valid outline.
std::size_t cgal_triangles(const support::Rings& rings);

/// The number of convex pieces of a simple, positively wound ring.
std::size_t cgal_convex_pieces(const support::Ring& ring, bool is_optimal);

}  // namespace vecgon::bench
