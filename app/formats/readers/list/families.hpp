#pragma once

#include "formats/readers/list/parts.hpp"

// Vertices that stand alone, one to a statement or a line, and how they fall into shapes.

namespace vecgon::app::list {

/// What parts one loose point from the one before it.
enum class Break : std::uint8_t { none, soft, heading };

struct LoosePoint {
    const Part* part;
    std::string_view label, heading;
    std::optional<long> index;
    Break before;
};

/// Points whose labels differ only in their numbers.
using Family = std::vector<LoosePoint>;

/// Where each shape of a family starts, and last its size.
using Cuts = std::vector<std::size_t>;

/// Vertices that are each given once, under an index, may be given in any order.
void order_by_index(Family&);

/// By indices, then by headings, then by gaps. A guess about a gap is noted.
Cuts cuts_of(Findings&, const Family&);

}  // namespace vecgon::app::list
