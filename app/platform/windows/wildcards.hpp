#pragma once

#include <string>
#include <vector>

namespace vecgon::app::windows {

/// Does what a POSIX shell would have done with `*` and `?`, but ignores case. Gives the names in
/// order, or the argument itself if it matches nothing.
std::vector<std::string> expand_wildcards(const std::string& argument);

}  // namespace vecgon::app::windows
