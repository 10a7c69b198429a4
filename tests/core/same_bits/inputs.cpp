#include "core/same_bits/inputs.hpp"

namespace vecgon::same_bits {

namespace {

float up_to(Dice& dice, float most) {
    return dice.one_in(8) ? dice.number() : most * dice.fraction();
}

/// Empty if the outline is refused, and left where it is if the transform is.
Polygon posed_polygon(Dice& dice, int detail) {
    Polygon polygon = Polygon::from_rings(any_rings(dice, detail)).value_or(Polygon());
    polygon.set_transform(drawn<Transform>(dice));
    return polygon;
}

}  // namespace

void draw(Dice& dice, float& out) { out = dice.number(); }
void draw(Dice& dice, double& out) { out = dice.angle().degrees() / 45; }
void draw(Dice& dice, Point& out) { out = {dice.point()}; }
void draw(Dice& dice, Size& out) { out = {up_to(dice, dice.unit())}; }
void draw(Dice& dice, Share& out) { out = {up_to(dice, 1)}; }
void draw(Dice& dice, Vec2& out) { out = dice.vector(); }
void draw(Dice& dice, Angle& out) { out = dice.angle(); }
void draw(Dice& dice, Polar& out) { out = {dice.number(), dice.angle()}; }
void draw(Dice& dice, Segment& out) { out = {dice.point(), dice.point()}; }
void draw(Dice& dice, Body& out) { out = {dice.point(), dice.vector()}; }
void draw(Dice& dice, Rings& out) { out = any_rings(dice, 60); }

void draw(Dice& dice, Seconds& out) {
    out = {dice.one_in(2) ? 1.0F / 60 : up_to(dice, dice.one_of({0x1p-20F, 1.0F, 4.0F, 100.0F}))};
}

void draw(Dice& dice, Count& out) {
    out = {dice.one_in(4) ? SIZE_MAX : static_cast<std::size_t>(dice.integer(0, 9))};
}

void draw(Dice& dice, Aabb& out) {
    out.min = dice.point();
    out.max = out.min + Vec2{drawn<Size>(dice), drawn<Size>(dice)};
}

void draw(Dice& dice, Transform& out) {
    out = {dice.point(), dice.angle()};
    if (dice.one_in(3)) out.scale = Vec2{up_to(dice, 2), up_to(dice, -2)};
    if (dice.one_in(4)) out.scale /= 4;
}

void draw(Dice& dice, LatticePoint& out) {
    out = {dice.integer(-9, 9), dice.integer(-9, 9)};
    if (dice.one_in(8)) out = {dice.one_of({INT32_MIN, 0}), dice.one_of({INT32_MAX, 1 << 19})};
}

void draw(Dice& dice, Homing& out) {
    out = {drawn<Size>(dice), dice.angle() + Angle::from_degrees(360), drawn<Size>(dice) / 16};
}

void draw(Dice& dice, Polygon& out) {
    out = posed_polygon(dice, dice.one_in(50) ? 1200 : dice.one_of({4, 8, 20, 70}));
}

void draw(Dice& dice, Shape& out) {
    const float radius = drawn<Size>(dice) / 2;
    switch (dice.integer(0, 6)) {
        case 0: out = Circle{dice.point(), radius}; break;
        case 1: out = Capsule{dice.point(), dice.point(), radius}; break;
        case 2: out = drawn<Segment>(dice); break;
        case 3: out = drawn<Aabb>(dice); break;
        case 4: out = posed_polygon(dice, 8); break;
        default: out = Shape(posed_polygon(dice, dice.one_of({4, 8, 20})), radius);
    }
}

void draw(Dice& dice, Collider& out) {
    out = {dice.one_of({1U, 2U, 3U}), dice.one_in(4) ? dice.vector() : Vec2{}};
}

void draw(Dice& dice, Filter& out) { out = {dice.one_of({1U, 2U, 3U, 3U})}; }

void draw(Dice& dice, World& out) {
    const int side = dice.one_of({0, 1, 2, 2, 3, 9});
    for (int i = 0; i < side * side; ++i) {
        auto shape = drawn<Shape>(dice);
        shape.translate(dice.vector() * static_cast<float>(side));
        out.add(shape, drawn<Collider>(dice));
    }
}

void draw(Dice& dice, Walk& out) {
    out = {drawn<Vec2>(dice), Angle::from_degrees(90.0 * drawn<Share>(dice)), drawn<Size>(dice),
           drawn<Size>(dice), drawn<Filter>(dice)};
}

void draw(Dice& dice, Platformer& out) {
    out = {drawn<Size>(dice),  drawn<Seconds>(dice), drawn<Size>(dice),
           drawn<Share>(dice), drawn<Share>(dice),   drawn<Size>(dice),
           drawn<Share>(dice), drawn<Share>(dice),   drawn<Size>(dice)};
}

void draw(Dice& dice, CameraRig& out) {
    const auto pair = [&] { return Vec2{drawn<Size>(dice), drawn<Size>(dice)}; };
    out = {pair(),
           pair(),
           {drawn<Share>(dice), drawn<Share>(dice)},
           drawn<Seconds>(dice),
           drawn<Aabb>(dice)};
}

void draw(Dice& dice, Level& out) {
    out.resize(static_cast<std::size_t>(dice.integer(0, 4)));
    for (Polygon& polygon : out) {
        polygon = posed_polygon(dice, dice.one_of({4, 8, 40}));
        polygon.translate(dice.vector());
    }
}

void draw(Dice& dice, Crowd& out) {
    const int side = dice.one_of({0, 3, 10, 16, 50});
    std::vector<Polygon> kinds(12);
    for (Polygon& kind : kinds) kind = posed_polygon(dice, 8);
    for (int i = 0; i < side * side; ++i) {
        out.push_back(kinds[static_cast<std::size_t>(dice.integer(0, 11))]);
        out.back().translate(dice.vector() * static_cast<float>(side));
    }
}

}  // namespace vecgon::same_bits
