#pragma once

#include <span>
#include <string>
#include <vector>

#include <vecgon/segment.hpp>

#include "canvas/theme.hpp"

namespace vecgon::app {

struct Canvas;

/// A symbol of a formula, and what it stands for on the canvas.
struct Term {
    std::string symbol;
    Segment place;  ///< With equal ends, a point.
    Paint paint{};
    bool labelled = false;  ///< The canvas is to name it, since nothing else there does.
};

/// Where a term stands in a text as a whole word, in bytes.
struct TermUse {
    std::size_t begin = 0, end = 0;
    const Term* term = nullptr;
};
/// The longest first, so that those within them come later.
std::vector<TermUse> find_terms(std::string_view formula, std::span<const Term>);

/// Labels the view's terms, and lights the one that is pointed at.
void paint_terms(const Canvas&);

}  // namespace vecgon::app
