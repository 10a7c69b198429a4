#include "core/same_bits/rings.hpp"

#include <algorithm>
#include <cstddef>

namespace vecgon::same_bits {

namespace {

Ring box(Vec2 low, Vec2 high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

float ratio(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

Ring scribble(Dice& dice, int count) {
    Ring ring(static_cast<std::size_t>(count));
    for (Vec2& vertex : ring) vertex = dice.vector();
    return ring;
}

/// Goes once round the origin, by the rational form of a circle.
Ring star(Dice& dice, int count, float size) {
    const float roughness = dice.one_of({0.0F, 0.125F, 0.5F});
    Ring ring;
    for (int i = 0; i < count; ++i) {
        const float t = ratio(4 * i % count, count);
        Vec2 way = Vec2{1 - t * t, 2 * t} / (1 + t * t);
        for (int quarter = 4 * i / count; quarter > 0; --quarter) way = {-way.y, way.x};
        ring.push_back(way * (size * (1 - roughness * dice.fraction())));
    }
    return ring;
}

/// The top of a row of towers, so with upright, collinear and repeated edges.
Ring skyline(Dice& dice, int towers) {
    Ring ring;
    for (int i = 0; i < towers; ++i) {
        const float height = dice.fraction() * dice.unit();
        for (const int side : {i, i + 1}) {
            ring.push_back({ratio(2 * side - towers, towers) * dice.unit(), height});
        }
    }
    return ring;
}

/// Squares that touch at corners and, in some outlines, share sides.
Rings tiles(Dice& dice, int detail) {
    int half = 1;
    while (8 * half * half < detail) half *= 2;
    const bool chequered = !dice.one_in(3);
    const auto corner = [&](int x, int y) {
        return Vec2{ratio(x, half), ratio(y, half)} * dice.unit();
    };
    Rings rings;
    for (int y = -half; y < half; ++y) {
        for (int x = -half; x < half; ++x) {
            if ((chequered && (x + y) % 2 != 0) || dice.one_in(4)) continue;
            rings.push_back(box(corner(x, y), corner(x + 1, y + 1)));
        }
    }
    return rings;
}

Rings of_any_kind(Dice& dice, int detail) {
    const int count = dice.integer(3, detail);
    const float unit = dice.unit();
    switch (dice.integer(0, 9)) {
        case 0: return {scribble(dice, dice.integer(0, 3))};
        case 1: return {scribble(dice, std::min(count, 40))};
        case 2: return {star(dice, count, unit), star(dice, count, unit / 4)};
        case 3: {
            Ring ground = skyline(dice, count);
            ground.insert(ground.end(), {{unit, -unit / 2}, {-unit, -unit / 2}});
            return {ground};
        }
        case 4: {
            const Ring there = skyline(dice, count);
            Ring and_back = there;
            and_back.insert(and_back.end(), there.rbegin(), there.rend());
            return {and_back};
        }
        case 5:
        case 6: return tiles(dice, detail);
        case 7: return {star(dice, count, unit)};
        default: {
            const Vec2 corner = dice.vector();
            return {box(corner, dice.vector())};
        }
    }
}

}  // namespace

Rings any_rings(Dice& dice, int detail) {
    Rings rings = of_any_kind(dice, detail);
    for (Ring& ring : rings) {
        if (dice.one_in(2)) std::reverse(ring.begin(), ring.end());
    }
    return rings;
}

}  // namespace vecgon::same_bits
