#pragma once

// Independent answers to the contact queries, from CGAL's exact constructions, for the tests and
// the benchmarks. Outlines must be valid unless it says otherwise.

#include <functional>
#include <optional>

#include <vecgon/relate.hpp>
#include <vecgon/segment.hpp>

#include "core/support/outlines.hpp"

namespace vecgon::oracle {

/// By Boolean operations.
Relation relation(const support::Rings& a, const support::Rings& b);

/// The distance between the boundaries of any two outlines.
double boundary_distance(const support::Rings& a, const support::Rings& b);

/// Whether the boundary of any outline comes within `radius` of `centre`.
bool boundary_is_within(const support::Rings& rings, Vec2 centre, float radius);

/// When `a` first touches the boundary of `b`, for any outlines whose boundaries start apart.
std::optional<double> first_touch(const support::Rings& a, Segment motion, const support::Rings& b);

/// When the interiors first overlap, by the Minkowski sums of their triangles.
std::optional<double> first_overlap(const support::Rings& a, Vec2 move, const support::Rings& b);

struct FreeMove {
    double length = 0;
    /// Both coordinates are multiples of 1/64, so rounding cannot spoil it for lattice shapes.
    bool is_round = false;
};

/// The shortest move, up to `max_length`, after which `a` could go `clearance` along both axes and
/// not overlap `b`. It uses the sums of their triangles, which keep exact fits.
std::optional<FreeMove> shortest_free_move(const support::Rings& a, const support::Rings& b,
                                           double clearance, double max_length);

/// A call that finds the distance from the origin to the boundary of the Minkowski difference of
/// two simple rings, by reduced convolution. The rings are converted beforehand.
std::function<double()> minkowski_depth(const support::Ring& a, const support::Ring& b);

}  // namespace vecgon::oracle
