#pragma once

// The inputs on which Boolean operations go wrong, for the tests and the benchmarks.

#include <array>
#include <string>
#include <vector>

#include "core/support/outlines.hpp"

namespace vecgon::support {

struct OverlayKind {
    std::string name;
    /// Two outlines of about `count` vertices each.
    std::array<Polygon, 2> (*make)(Random& random, std::size_t count);
};

/// The first two are a blob and its copy, turned by 1e-5 degrees or one float step away.
const std::vector<OverlayKind>& overlay_kinds();

/// A square of unit tiles, of which `share` are there, each posed by itself.
std::vector<Polygon> turned_tiles(Random& random, int side, Angle turn, double share = 1);

/// The float step of the largest coordinate of either.
double step_of(const Polygon& a, const Polygon& b = {});

/// Empty if it is valid, has no vertex to spare and no ring that touches itself, and winds as its
/// rings are nested. Otherwise what is wrong.
std::string flaw_of(const Polygon& made);

}  // namespace vecgon::support
