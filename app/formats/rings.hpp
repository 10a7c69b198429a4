#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <vecgon/query.hpp>

#include "base/outline.hpp"

namespace vecgon::app {

/// What a list of vertices stands for. A chain is open: it is hit, but has no inside.
enum class Form : std::uint8_t { point, chain, polygon };

/// The pieces of an even-odd outline, each a shell and then its holes, in the order of the shells.
/// Empty if the rings lie so many deep that sorting them out would take quadratic time.
std::optional<std::vector<Rings>> nest_rings(const Rings&);

/// Whether all that is just around one of a polygon's rings is in that location of the polygon.
bool lies_on(const Polygon&, const Ring&, Location);

/// Open lines as the two-vertex rings of a chain.
Rings segments_of(const Rings& lines);

}  // namespace vecgon::app
