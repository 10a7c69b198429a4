#include "formats/csv_text.hpp"

namespace vecgon::app {
namespace {

/// Apostrophes are looked past, so that a name that already has one keeps it on the way back.
bool needs_formula_guard(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos && text.find_first_of("=+-@\t\r\n", first) == first;
}

}  // namespace

std::string csv_cell(std::string_view text) {
    std::string cell = needs_formula_guard(text) ? "'" : "";
    for (const char each : text) cell.append(each == '"' ? 2 : 1, each == '\0' ? ' ' : each);
    const bool plain = text.find_first_of(",;|\"\t\r\n") == std::string_view::npos &&
                       !text.starts_with(' ') && !text.ends_with(' ');
    return plain ? cell : '"' + cell + '"';
}

std::string_view without_formula_guard(std::string_view cell) {
    return cell.starts_with('\'') && needs_formula_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace vecgon::app
