#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/outline.hpp"

namespace vecgon::app {

/// What a list of vertices stands for. A chain is open: it is hit, but has no inside.
enum class Form : std::uint8_t { point, chain, polygon };

/// The pieces of an even-odd outline, each a shell and then its holes, in the order of the shells.
/// Empty if edges cross or overlap, and the rings lie too many deep to sort out pair by pair.
std::optional<std::vector<Rings>> nest_rings(const Rings&);

/// The first of a polygon's rings that the even-odd rule makes solid although `holes` calls it a
/// hole, or the reverse. If edges cross or overlap, only the first 64 are looked at.
std::optional<std::size_t> first_inverted_ring(const Polygon&, const Rings&,
                                               const std::vector<bool>& holes);

/// Open lines as the two-vertex rings of a chain.
Rings segments_of(const Rings& lines);

}  // namespace vecgon::app
