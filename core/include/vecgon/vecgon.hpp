#pragma once

// Vectors, movement and polygons; <vecgon/all.hpp> has the whole library. Nothing in it throws,
// logs or aborts on a value. What is in `vecgon::detail` is not part of the API.

#include <vecgon/aabb.hpp>
#include <vecgon/angle.hpp>
#include <vecgon/contact.hpp>
#include <vecgon/lattice_disc.hpp>
#include <vecgon/measure.hpp>
#include <vecgon/motion.hpp>
#include <vecgon/pairs.hpp>
#include <vecgon/polar.hpp>
#include <vecgon/polygon.hpp>
#include <vecgon/query.hpp>
#include <vecgon/relate.hpp>
#include <vecgon/segment.hpp>
#include <vecgon/slide.hpp>
#include <vecgon/steering.hpp>
#include <vecgon/transform.hpp>
#include <vecgon/validate.hpp>
#include <vecgon/vec2.hpp>
