// A game written for 1.0 that has names of its own, takes the addresses of functions and unpacks
// structs. It stops compiling if <vecgon/vecgon.hpp> gains one of these names, an overload or a
// member. If so, mend the header, not this file.
#include <cstdio>
#include <ostream>
#include <sstream>
#include <tuple>
#include <vector>

#include <vecgon/vecgon.hpp>

using namespace vecgon;

// These are global, where a name that the library also had would be ambiguous.
struct Circle {
    Vec2 centre;
    float radius;
};
struct Shape {
    Polygon outline;
};
struct World {
    std::vector<Polygon> walls;
};
struct Capsule {};
struct Collider {};
struct Filter {};
struct ShapeId {};
struct Triangle {};
struct Walk {};
struct Walker {};
struct WorldHit {};
struct WorldSlide {};

Vec2 reflect(Vec2 v, Vec2 normal) { return v - normal * (2 * dot(v, normal)); }
bool overlaps(const Polygon& a, const Polygon& b) { return relate(a, b) > Relation::touching; }
std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << v.x << ' ' << v.y; }

[[maybe_unused]] const std::tuple<Capsule, Collider, Filter, ShapeId, Triangle, Walk, Walker,
                                  WorldHit, WorldSlide> other_names;

// `auto` cannot be deduced from the address of an overloaded function.
[[maybe_unused]] const auto functions = std::tuple{&angle_between,
                                                   &any_vertex_inside,
                                                   &area,
                                                   &axial_dead_zone,
                                                   &cast,
                                                   &centroid,
                                                   &clamp_length,
                                                   &cross,
                                                   &damp,
                                                   &distance,
                                                   &dot,
                                                   &from_polar,
                                                   &from_screen_polar,
                                                   &gap,
                                                   &intercept,
                                                   &intersection,
                                                   &intersects_circle,
                                                   &is_convex,
                                                   &is_valid,
                                                   &length,
                                                   &length_squared,
                                                   &lerp,
                                                   &locate,
                                                   &meeting_edges,
                                                   &move_and_slide,
                                                   &nearest_boundary_point,
                                                   &nearest_point,
                                                   &normalized,
                                                   &perimeter,
                                                   &push_out,
                                                   &radial_dead_zone,
                                                   &redundant_vertices,
                                                   &relate,
                                                   &rotated,
                                                   &side,
                                                   &step_along,
                                                   &step_arrive,
                                                   &step_heading,
                                                   &step_homing,
                                                   &step_spring,
                                                   &step_toward,
                                                   &step_with_input,
                                                   &sweep,
                                                   &to_polar,
                                                   &to_screen_polar,
                                                   &transformed,
                                                   &turning_radius,
                                                   &untransformed,
                                                   &validate};

#define CHECK(...) expect((__VA_ARGS__), #__VA_ARGS__)

namespace {

int failures = 0;

void expect(bool holds, const char* claim) {
    if (!holds) std::printf("No longer true: %s\n", claim);
    failures += holds ? 0 : 1;
}

Polygon rectangle(Vec2 low, Vec2 high) {
    return *Polygon::create({low, {high.x, low.y}, high, {low.x, high.y}});
}

void play() {
    const World world{{rectangle({10, -20}, {12, 20})}};
    const Polygon& wall = world.walls[0];
    Shape player{rectangle({0, 0}, {2, 2})};

    const auto throw_at = &sweep;
    const auto [t, point, normal] = *throw_at(player.outline, {16, 0}, wall);
    CHECK(t == 0.5F && point.x == 10 && normal == Vec2{-1, 0});
    std::ostringstream log;
    log << reflect(Vec2{3, 4}, normal);
    CHECK(log.str() == "-3 4");

    const auto [width, on_a, on_b] = *gap(player.outline, wall);
    CHECK(width == 8 && on_a.x == 2 && on_b.x == 10);

    const auto [touched, last_normal, stuck, contacts] =
        move_and_slide(player.outline, {16, 4}, world.walls);
    CHECK(touched && last_normal == normal && !stuck && contacts.size() == 1);
    const auto [obstacle, facing] = contacts.at(0);
    CHECK(obstacle == 0 && facing == normal && !overlaps(player.outline, wall));
    const auto [translation, rotation, scale] = player.outline.transform();
    CHECK(translation == Vec2{8, 4} && rotation == Angle() && scale == Vec2{1, 1});

    const Circle ball{{15, 0}, 3};
    const auto [foot, reach, edge] = *nearest_boundary_point(wall, ball.centre);
    CHECK(foot == Vec2{12, 0} && reach == ball.radius && edge == 1);
}

void unpack_geometry() {
    const auto [x, y] = Vec2{1, 2};
    const auto [from, to] = Segment{{1, 2}, {3, 4}};
    const auto [low, high] = Aabb{{1, 2}, {3, 4}};
    CHECK(x == 1 && y == 2 && from == low && to == high);
    const auto [radius, angle] = to_polar({5, 0});
    CHECK(radius == 5 && angle == Angle());
    const auto [column, row] = LatticePoint{1, 2};
    const auto [row_y, x_min, x_max] = LatticeRow{2, -1, 1};
    CHECK(row == row_y && column == x_max && x_min == -1);

    const Polygon bow_tie = *Polygon::create({{0, 0}, {4, 4}, {4, 0}, {0, 4}});
    const auto [begin, end] = bow_tie.ring(0);
    CHECK(begin == 0 && end == 4);
    const auto [fault, ring, first_edge, second_edge, where] = validate(bow_tie).at(0);
    CHECK(fault == Fault::edges_cross && ring == 0 && where == Vec2{2, 2});
    const auto [edge_a, edge_b] = EdgePair{0, 2};
    const auto [a, b] = Pair{0, 2};
    CHECK(first_edge == edge_a && second_edge == edge_b && a == 0 && b == 2);
}

void unpack_motion() {
    const auto [place, arrived, stalled] = step_toward({}, {3, 4}, 10, 1);
    CHECK(place == Vec2{3, 4} && arrived && !stalled);
    const auto [position, velocity] = Body{{1, 2}, {3, 4}};
    const auto [max_speed, max_acceleration] = Arrive{5, 6};
    CHECK(position.x == 1 && length(velocity) == max_speed && max_acceleration == 6);
    const auto [nose, direction, hit, extending] = Missile{};
    CHECK(nose == Vec2{} && direction == Vec2{1, 0} && !hit && !extending);
    const auto [speed, turn_per_second, hit_radius] = Homing{50, Angle(), 2};
    CHECK(turn_per_second == Angle() && hit_radius == 2);
    const auto [seconds, aim] = *intercept({}, speed, {80, 0}, {0, 30});
    CHECK(seconds == 2 && aim == Vec2{80, 60});
}

}  // namespace

int main() {
    play();
    unpack_geometry();
    unpack_motion();
    return failures;
}
