#pragma once

#include <vector>

#include <vecgon/polygon.hpp>

namespace vecgon::detail {

/// Marks edges, by index, so that of any two that cross or overlap at least one is marked. A valid
/// outline has none marked. Exact, and O(n log n) on any outline.
std::vector<bool> find_suspect_edges(const Polygon& polygon);

}  // namespace vecgon::detail
