#pragma once

// Independent answers, by brute force over CGAL's exact predicates and rational constructions.
// CGAL is slow to compile, so it is included by oracle.cpp alone.

#include <optional>

#include <vecgon/query.hpp>
#include <vecgon/segment.hpp>

#include "core/support/outlines.hpp"

namespace vecgon::oracle {

int side(Segment segment, Vec2 point);
bool meet(Segment first, Segment second);

/// Exact, then rounded to float. A stretch may run either way.
std::optional<Segment> shared_part(Segment first, Segment second);
Vec2 nearest(Segment segment, Vec2 point);

Location locate(const support::Rings& rings, Vec2 point);
bool meet(const support::Rings& a, const support::Rings& b);

/// The sign of the distance between two filled outlines less the sum of the radii. `a` first
/// travels by `move`, and the least distance on the way counts.
int compare_gap(const support::Rings& a, float a_radius, const support::Rings& b, float b_radius,
                Vec2 move = {});

/// No edge meets another, but for neighbours at their shared vertex. Needs three vertices.
bool is_simple(const support::Ring& ring);

/// These two are for simple rings.
bool is_convex(const support::Ring& ring);
double signed_area(const support::Ring& ring);

}  // namespace vecgon::oracle
