#pragma once

#include <ostream>

#include "cli/findings.hpp"
#include "formats/document.hpp"

namespace vecgon::app {

void print_findings(const std::string& file, const Document&, const Findings&, std::ostream&);

/// These two print the members of a file's object that follow its name.
void print_json_findings(const Document&, const Findings&, std::ostream&);
void print_json_error(const Error&, std::ostream&);

}  // namespace vecgon::app
