#include "core/support/tight_spots.hpp"

#include <algorithm>
#include <cmath>

#include <vecgon/outlines.hpp>

#include "core/support/levels.hpp"
#include "core/support/shapes.hpp"

namespace vecgon::support {
namespace {

constexpr std::size_t moves_in_a_spot = 60;

Shape ball(bool sharp) { return sharp ? Shape(regular_polygon(32, 7)) : Shape(Circle{{}, 7}); }

/// 14 high.
Shape any_mover(Random& random, bool sharp) {
    switch (random.index(4)) {
        case 0: return Aabb{{-6, -7}, {6, 7}};
        case 1: return regular_polygon(8, 7);
        case 2: return sharp ? Shape(regular_polygon(12, 7)) : Shape(Capsule{{-4, 0}, {4, 0}, 7});
        default: return ball(sharp);
    }
}

Transform any_pose(Random& random) {
    const Vec2 place = random.point(random.coin() ? 1000 : 30);
    return {place, random.index(4) == 0 ? Angle::from_degrees(90.0 * random.integer(0, 3))
                                        : random.angle()};
}

/// Mostly along the pose's x axis.
std::vector<Vec2> pushes(Random& random, const Transform& pose, float speed) {
    std::vector<Vec2> moves(moves_in_a_spot);
    for (Vec2& move : moves) move = rotated(Vec2{speed, 0} + random.point(speed), pose.rotation);
    return moves;
}

TightSpot wedge(Random& random, bool sharp) {
    const Transform pose = any_pose(random);
    const auto slope = static_cast<float>(0.0044 * std::pow(80, random.real(0, 1)));
    TightSpot spot{placed(any_mover(random, sharp), pose), {}, pushes(random, pose, 0.3F / slope)};
    const float apex = 10 / slope;
    for (const float side : {1.0F, -1.0F}) {
        const Ring jaw{{apex, 0},
                       {-apex, 20 * side},
                       {-apex, 60 * side},
                       {apex + 50, 60 * side},
                       {apex + 50, 0}};
        spot.walls.emplace_back(polygon_of({jaw}, pose));
    }
    return spot;
}

TightSpot slot(Random& random, bool sharp) {
    const Transform pose = any_pose(random);
    TightSpot spot{placed(any_mover(random, sharp), pose), {}, pushes(random, pose, 2)};
    const float half = 7 + (random.coin() ? 0 : random.single(-2e-4, 2e-4));
    for (const float side : {1.0F, -1.0F}) {
        const Ring funnel{{0, 20 * side}, {30, half * side}, {30, 40 * side}, {0, 40 * side}};
        spot.walls.emplace_back(polygon_of({funnel}, pose));
        for (float x = 30; x < 160; x += 16) {
            spot.walls.emplace_back(
                polygon_of({rectangle({x, half * side}, {x + 16, 40 * side})}, pose));
        }
    }
    return spot;
}

/// Balls are thrown at the mover until they hem it in.
TightSpot crowd(Random& random, bool sharp) {
    const Transform pose = any_pose(random);
    TightSpot spot{placed(ball(sharp), pose), {}, std::vector<Vec2>(moves_in_a_spot)};
    for (Vec2& move : spot.moves) move = random.point(3);
    for (int i = 0; i < 14; ++i) {
        const Vec2 inward = rotated({60, 0}, random.angle());
        Shape other = placed(ball(sharp), {pose.translation - inward, random.angle()});
        float t = sweep(other, inward, spot.mover).value().t;
        for (const Shape& wall : spot.walls)
            t = std::min(t, sweep(other, inward, wall).value_or(Hit{1}).t);
        spot.walls.push_back(shifted(other, inward * t));
    }
    return spot;
}

TightSpot turned_tiles(Random& random, bool sharp) {
    const Transform pose = any_pose(random);
    const Vec2 start = pose.translation + rotated({0, 12}, pose.rotation);
    TightSpot spot{
        placed(any_mover(random, sharp), {start, random.coin() ? pose.rotation : Angle()}),
        {},
        std::vector<Vec2>(moves_in_a_spot)};
    for (Vec2& move : spot.moves) move = rotated(Vec2{3, -2} + random.point(2), pose.rotation);
    for (const Polygon& tile :
         tiled_floor(pose.translation, pose.rotation, rectangle({0, -16}, {16, 0}))) {
        spot.walls.emplace_back(tile);
    }
    return spot;
}

}  // namespace

std::vector<TightSpotKind> tight_spot_kinds() {
    return {{"wedges", wedge}, {"slots", slot}, {"crowds", crowd}, {"turned tiles", turned_tiles}};
}

}  // namespace vecgon::support
