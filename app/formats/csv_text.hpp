#pragma once

#include <string>
#include <string_view>

namespace vecgon::app {

/// A person's text as one CSV cell. Text that a spreadsheet would run as a formula is led by an
/// apostrophe.
std::string csv_cell(std::string_view);

/// A cell's content without the apostrophe that `csv_cell` may have added.
std::string_view without_formula_guard(std::string_view);

}  // namespace vecgon::app
