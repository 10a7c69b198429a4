#pragma once

#include <string>

#include "scene/facts.hpp"

namespace vecgon::app {

/// A whole C++ program that makes the library calls behind an item, with the item's numbers. For an
/// item that moves, it prints the path that the sandbox shows, as `time,x,y` lines.
std::string cpp_snippet(const Item&, const Facts&);

}  // namespace vecgon::app
