#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/outline.hpp"

namespace vecgon::app {

/// What a list of vertices stands for. A chain is open: it is hit, but has no inside.
enum class Form : std::uint8_t { point, chain, polygon };

/// The pieces of an even-odd outline, each a shell and then its holes, in the order of the shells.
/// Empty if the rings lie so many deep that sorting them out would take quadratic time.
std::optional<std::vector<Rings>> nest_rings(const Rings&);

/// The first of a polygon's rings that the even-odd rule makes solid although `holes` calls it a
/// hole, or the reverse. Past the first 64, it finds only holes outside their shell's box.
std::optional<std::size_t> first_inverted_ring(const Polygon&, const Rings&,
                                               const std::vector<bool>& holes);

/// Open lines as the two-vertex rings of a chain.
Rings segments_of(const Rings& lines);

}  // namespace vecgon::app
