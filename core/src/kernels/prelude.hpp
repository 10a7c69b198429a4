#pragma once

// Everything that the kernels use from outside their own namespace. It is included before a source
// turns on an instruction set, so that no shared inline function is compiled with that set.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>

#include "exact/compiler.hpp"
#include "exact/predicates.hpp"
#include "kernels/kernels.hpp"
#include "math/affine.hpp"
#include "math/boxes.hpp"
#include "math/segment.hpp"
#include "outline/outline.hpp"
#include "outline/pose.hpp"
