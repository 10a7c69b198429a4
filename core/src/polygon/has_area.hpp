#pragma once

#include <vecgon/polygon.hpp>

namespace vecgon::detail {

/// False for a point, a segment, and any outline that runs over each stretch twice. The first call
/// for a large outline that begins with such a stretch sorts its edges, and allocates.
bool has_area(const Polygon& polygon);

}  // namespace vecgon::detail
