#pragma once

// A probe's parameters are drawn by their types. A new type needs one more `draw`.

#include <cstddef>
#include <cstdint>
#include <vector>

#include <vecgon/all.hpp>

#include "core/same_bits/dice.hpp"
#include "core/same_bits/rings.hpp"

namespace vecgon::same_bits {

/// A value that is drawn in a way of its own, and passed on as a plain `Value`.
template <class Value, class Meaning>
struct Drawn {
    Value value{};

    operator Value() const { return value; }
};

/// Near the call's shapes. A bare `Vec2` is a displacement.
using Point = Drawn<Vec2, struct PointTag>;
/// A length or a speed. Like the next two, it is now and then any number at all.
using Size = Drawn<float, struct SizeTag>;
using Seconds = Drawn<float, struct SecondsTag>;
/// From 0 to 1.
using Share = Drawn<float, struct ShareTag>;
/// A small index or limit, or the largest.
using Count = Drawn<std::size_t, struct CountTag>;

/// A few polygons that mostly meet.
struct Level : std::vector<Polygon> {};
/// Up to thousands of small ones, spread out.
struct Crowd : std::vector<Polygon> {};

void draw(Dice& dice, float& out);
void draw(Dice& dice, double& out);
void draw(Dice& dice, Point& out);
void draw(Dice& dice, Size& out);
void draw(Dice& dice, Seconds& out);
void draw(Dice& dice, Share& out);
void draw(Dice& dice, Count& out);
void draw(Dice& dice, Vec2& out);
void draw(Dice& dice, Angle& out);
void draw(Dice& dice, Polar& out);
void draw(Dice& dice, Aabb& out);
void draw(Dice& dice, Segment& out);
void draw(Dice& dice, Transform& out);
void draw(Dice& dice, LatticePoint& out);
void draw(Dice& dice, Body& out);
void draw(Dice& dice, Homing& out);
void draw(Dice& dice, Rings& out);
void draw(Dice& dice, Polygon& out);
void draw(Dice& dice, Shape& out);
void draw(Dice& dice, Collider& out);
void draw(Dice& dice, Filter& out);
void draw(Dice& dice, World& out);
void draw(Dice& dice, Walk& out);
void draw(Dice& dice, Platformer& out);
void draw(Dice& dice, CameraRig& out);
void draw(Dice& dice, Level& out);
void draw(Dice& dice, Crowd& out);

template <class Value>
Value drawn(Dice& dice) {
    Value value{};
    draw(dice, value);
    return value;
}

}  // namespace vecgon::same_bits
