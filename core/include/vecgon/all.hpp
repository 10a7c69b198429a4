#pragma once

// The whole library. This is the one header that gains names from release to release, so a program
// that says `using namespace vecgon;` is safer including just those that it needs.

#include <vecgon/bounds.hpp>
#include <vecgon/camera.hpp>
#include <vecgon/convert.hpp>
#include <vecgon/outlines.hpp>
#include <vecgon/platformer.hpp>
#include <vecgon/print.hpp>
#include <vecgon/projection.hpp>
#include <vecgon/recorder.hpp>
#include <vecgon/region.hpp>
#include <vecgon/shape.hpp>
#include <vecgon/smoothing.hpp>
#include <vecgon/triangles.hpp>
#include <vecgon/vecgon.hpp>
#include <vecgon/walk.hpp>
#include <vecgon/world.hpp>
