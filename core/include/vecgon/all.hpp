#pragma once

// The whole library. This is the one header that gains names from release to release, so a program
// that says `using namespace vecgon;` is safer including just those that it needs.

#include <vecgon/shape.hpp>
#include <vecgon/vecgon.hpp>
#include <vecgon/world.hpp>
