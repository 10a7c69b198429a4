#pragma once

#include <iosfwd>
#include <string>

#include "formats/document.hpp"

namespace vecgon::app {

/// What messages call a FILE argument.
std::string argument_name(const std::string& file);

/// Opens a FILE argument; `-` is read from `in`.
Result<Document> open_argument(const std::string& file, std::istream& in);

}  // namespace vecgon::app
