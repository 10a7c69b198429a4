// Ten seconds of a game: a player runs into the corner of a room, and a missile hunts them down.
#include <array>
#include <cstdio>

#include <vecgon/vecgon.hpp>

namespace {

using vecgon::Polygon;
using vecgon::Vec2;

/// The wedge's tip is 1e-30 off the ramp's slope, which double arithmetic cannot tell from on it.
bool is_exact_under_this_games_flags() {
    std::array shapes{*Polygon::create({{-1, -1}, {1, 1}, {1, -1}}),
                      *Polygon::create({{1e-30F, 2e-30F}, {0, 1}, {-1, 0}})};
    if (intersects(shapes[0], shapes[1])) return false;
    shapes[1].set_vertex(0, {1e-30F, 1e-30F});
    return vecgon::PairFinder().find(shapes).size() == 1;
}

}  // namespace

int main() {
    constexpr float seconds = 1.0F / 60;
    const std::array walls{
        *Polygon::create({{100, -50}, {101, -50}, {101, 61}, {-50, 61}, {-50, 60}, {100, 60}})};
    Polygon player = *Polygon::create({{-4, -4}, {4, -4}, {4, 4}, {-4, 4}});
    vecgon::Missile missile{{-40, -40}};
    const vecgon::Homing homing{50, vecgon::Angle::from_degrees(180), 4};

    Vec2 position;
    for (int frame = 0; frame < 600; ++frame) {
        const Vec2 keys{1, 1};
        move_and_slide(player, step_with_input({}, keys, 120, seconds), walls);
        position = player.transform().translation;
        missile = step_homing(missile, position, homing, seconds);
    }

    std::printf("The player ends at (%g, %g), %s\n", double{position.x}, double{position.y},
                missile.hit ? "hit" : "unhurt");
    const bool in_the_corner = distance(position, {96, 56}) < 1e-3F;
    return in_the_corner && missile.hit && is_exact_under_this_games_flags() ? 0 : 1;
}
