#pragma once

// Shapes and checks that the tests of the contact queries share.

#include <array>
#include <initializer_list>

#include <vecgon/polygon.hpp>

#include "core/support/outlines.hpp"
#include "core/support/random.hpp"

namespace vecgon::contact_shapes {

/// `usual` times the environment variable VECGON_TEST_EFFORT, which is 1 if it is not set.
int rounds(int usual);

Polygon shape(std::initializer_list<Vec2> ring);
Polygon box(Vec2 min, Vec2 max);

/// A U that is 30 wide and 20 high. Its slot runs from x = 10 to 20, and from y = 6 to the top.
Polygon slotted_block();

/// From (0, 0) to (20, 20), with arms 4 thick along both axes.
Polygon corner_piece();

/// Turned and enlarged so that (0, 1) becomes `y_axis`, which keeps whole coordinates whole.
Polygon slanted(const Polygon& polygon, Vec2 y_axis);

Polygon moved(Polygon polygon, Vec2 move);

/// `relate` gives `disjoint` or `touching`.
bool are_clear(const Polygon& a, const Polygon& b);

/// The distance between floats at the largest coordinate of either.
double float_step_of(const Polygon& a, const Polygon& b);

/// Two valid polygons on a small lattice, and so full of exact fits, shared stretches and corners
/// that touch. They may have holes, several pieces and rings that touch, and either winding.
std::array<Polygon, 2> lattice_pair(support::Random& random);

/// Two valid polygons of up to 12 vertices a ring in general position, at a scale from 2^-100 to
/// 2^100 or far from the origin. Most pairs meet.
std::array<Polygon, 2> rotated_pair(support::Random& random);

}  // namespace vecgon::contact_shapes
