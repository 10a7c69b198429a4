// NEVER EDIT THIS FILE. It uses all of the API of vecgon 1.0, as a released program would.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <iterator>
#include <numbers>
#include <utility>
#include <vector>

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
#include <vecgon/vecgon.hpp>

#define CHECK(...) check((__VA_ARGS__), __LINE__)

namespace {

using namespace vecgon;

int failures = 0;

void check(bool holds, int line) {
    if (holds) return;
    std::printf("line %d no longer holds\n", line);
    ++failures;
}

bool close(double a, double b) { return std::abs(a - b) < 1e-4; }
bool close(Vec2 a, Vec2 b) { return close(a.x, b.x) && close(a.y, b.y); }
constexpr Angle degrees(double value) { return Angle::from_degrees(value); }

Polygon box(float x, float y, float side) {
    return *Polygon::create({{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}});
}

void angles() {
    static_assert(Angle().degrees() == 0 && degrees(30) + degrees(60) == degrees(90));
    static_assert(degrees(30) - degrees(60) == -degrees(30) && degrees(90) / degrees(45) == 2);
    static_assert(degrees(30) * 2 == 2 * degrees(30) && degrees(30) / 2 == degrees(15));
    static_assert(degrees(0) < degrees(360) && degrees(1) >= degrees(1) && degrees(1) != Angle());
    Angle angle = degrees(10);
    (((angle += degrees(30)) -= degrees(10)) *= 4) /= 2;
    CHECK(angle == degrees(60));
    CHECK(close(Angle::from_radians(std::numbers::pi).degrees(), 180));
    CHECK(close(degrees(90).radians(), std::numbers::pi / 2));
    CHECK(wrapped(degrees(-180)) == degrees(180));
    CHECK(turn_toward(degrees(170), degrees(-150), degrees(20)) == degrees(-170));
}

void vectors() {
    constexpr Vec2 a{.x = 3, .y = 4}, b{1, 2};
    static_assert(a + b == Vec2{4, 6} && a - b == Vec2{2, 2} && -a != a && Vec2{}.x == 0);
    static_assert(a * b == Vec2{3, 8} && a / b == Vec2{3, 2} && a * 2 == 2 * a &&
                  a / 2 == a * 0.5F);
    Vec2 v = a;
    (((((v += b) -= a) *= a) /= b) *= 4) /= 2;
    CHECK(v == Vec2{6, 8});
    CHECK(dot(a, b) == 11 && cross(a, b) == 2 && length(a) == 5 && length_squared(a) == 25);
    CHECK(distance(a, {3, 0}) == 4 && close(normalized(a), {0.6F, 0.8F}));
    CHECK(clamp_length(a, 2.5F) == Vec2{1.5F, 2} && lerp(a, b, 0.5F) == Vec2{2, 3});
    CHECK(is_finite(a) && !is_finite({NAN, 0}));
    CHECK(rotated(a, degrees(90)) == Vec2{-4, 3} && angle_between({1, 0}, {0, -1}) == degrees(-90));
    using namespace length_order;
    CHECK(b < a && a > b && a <= Vec2{5, 0} && a >= Vec2{5, 0});

    const Polar polar{.radius = 2, .angle = degrees(90)};
    CHECK(from_polar(polar) == Vec2{0, 2} && to_polar({0, 2}) == polar);
    CHECK(from_screen_polar(polar) == Vec2{0, -2} && to_screen_polar({0, -2}) == polar);
}

void motion() {
    const auto [position, arrived, stalled] = step_toward({0, 0}, {3, 4}, 10, 1);
    CHECK(position == Vec2{3, 4} && arrived && !stalled);
    const Step step = step_toward({1e9F, 0}, {0, 0}, 1, 1);
    CHECK(step.position.x == 1e9F && !step.arrived && step.stalled);
    CHECK(close(step_along({1, 1}, {6, 8}, 5, 1), {4, 5}));
    CHECK(step_heading({0, 0}, degrees(90), 4, 0.5F) == Vec2{0, -2});
    CHECK(step_with_input({0, 0}, {0.5F, 0}, 4, 1) == Vec2{2, 0});
    CHECK(close(radial_dead_zone({0.6F, 0}, 0.2F), {0.5F, 0}));
    CHECK(close(axial_dead_zone({0.6F, 0.1F}, 0.2F), {0.5F, 0}));
}

void steering() {
    CHECK(close(damp({0, 0}, {1, 0}, 1, 1).x, 1 - 1 / std::numbers::e));
    const Body sprung = step_spring({.position = {1, 0}, .velocity = {}}, {0, 0}, 1, 1);
    CHECK(close(sprung.position.x, 2 / std::numbers::e) &&
          close(sprung.velocity.x, -1 / std::numbers::e));
    Body body;
    for (int i = 0; i < 600; ++i)
        body = step_arrive(body, {9, 0}, Arrive{.max_speed = 3, .max_acceleration = 6}, 1.F / 60);
    CHECK(body.position == Vec2{9, 0} && body.velocity == Vec2{});

    const Homing homing{.speed = 10, .turn_per_second = Angle::from_radians(2), .hit_radius = 1};
    const Missile start{.position = {}, .direction = {1, 0}, .hit = false, .extending = false};
    const Missile missile = step_homing(start, {5, 0}, homing, 1);
    CHECK(missile.hit && close(missile.position, {4, 0}) && close(turning_radius(homing), 5));
    const Intercept meeting = intercept({0, 0}, 5, {4, 0}, {0, 3}).value();
    CHECK(close(meeting.seconds, 1) && close(meeting.point, {4, 3}));
}

void discs() {
    const LatticeDisc disc = LatticeDisc::create(5).value();
    CHECK(!LatticeDisc::create(-1) && disc.count() == 81 && disc.extent() == 5);
    CHECK(disc.contains(LatticePoint{.x = 3, .y = 4}) && !disc.contains({4, 4}));
    CHECK(disc.row(4) == LatticeRow{.y = 4, .x_min = -3, .x_max = 3} && !disc.row(6));
    LatticeDisc::Iterator<LatticePoint> point = disc.begin();
    static_assert(std::forward_iterator<decltype(point)>);
    CHECK(*point++ == LatticePoint{0, -5});
    CHECK(*++point == LatticePoint{-2, -4} && std::distance(disc.begin(), disc.end()) == 81);
    CHECK(std::ranges::distance(disc.points()) == 81);
    const LatticeDisc::Range<LatticeRow> rows = disc.rows();
    CHECK(std::ranges::distance(rows) == 11 && (*rows.begin()).y == -5);
}

void boxes_and_segments() {
    const Aabb bounds{.min = {0, 0}, .max = {2, 2}};
    CHECK(contains(bounds, {2, 1}) && intersects(bounds, Aabb{{2, 2}, {3, 3}}) && bounds != Aabb{});
    const Segment rising{.a = {0, 0}, .b = {4, 4}}, falling{{0, 4}, {4, 0}};
    CHECK(side(rising, {0, 1}) == 1 && contains(rising, {1, 1}) && intersects(rising, falling));
    CHECK(intersection(rising, falling) == Segment{{2, 2}, {2, 2}});
    CHECK(nearest_point(rising, {0, 2}) == Vec2{1, 1});
    const Transform pose{.translation = {10, 0}, .rotation = degrees(90), .scale = {2, 1}};
    CHECK(transformed({1, 1}, pose) == Vec2{9, 2} && untransformed({9, 2}, pose) == Vec2{1, 1});
}

void polygons() {
    const std::vector<std::vector<Vec2>> rings{{{0, 0}, {6, 0}, {6, 6}, {0, 6}},
                                               {{2, 2}, {4, 2}, {4, 4}}};
    Polygon frame = Polygon::from_rings(rings).value();
    CHECK(Polygon().vertex_count() == 0 && Polygon::create(rings[0])->vertex_count() == 4);
    CHECK(frame.add_vertex({1, 4}) && frame.set_vertex(7, {2, 4}) && !frame.set_vertex(8, {}));
    CHECK(frame.ring_count() == 2 && frame.ring(1) == IndexRange{.begin = 4, .end = 8});
    CHECK(area(frame) == 32 && perimeter(frame) == 32 && centroid(frame) == Vec2{3, 3});
    CHECK(!is_convex(frame) && is_valid(frame) && frame.edge(3) == Segment{{0, 6}, {0, 0}});

    CHECK(frame.scale(2) && frame.scale({1, 0.5F}) && frame.rotate(degrees(90)) &&
          frame.translate({1, 1}));
    CHECK(frame.transform() == Transform{{1, 1}, degrees(90), {2, 1}});
    CHECK(frame.local_vertex(1) == Vec2{6, 0} && frame.vertex(1) == Vec2{1, 13});
    CHECK(frame.set_transform({}) && frame.flip_horizontal() && frame.flip_vertical());
    CHECK(frame.bounds() == Aabb{{-6, -6}, {0, 0}});
    frame.reset();
    const Polygon copy = frame;
    const Polygon moved = std::move(frame);
    CHECK(copy.vertex(2) == Vec2{6, 6} && moved.vertex(2) == Vec2{6, 6});
}

void validity() {
    const Polygon bow = *Polygon::create({{0, 0}, {4, 4}, {4, 0}, {0, 4}});
    const Problem crossing{
        .fault = Fault::edges_cross, .ring = 0, .first_edge = 0, .second_edge = 2, .point = {2, 2}};
    CHECK(validate(bow) == std::vector{crossing} && validate(bow, 0).empty());
    const auto fault = [](std::initializer_list<Vec2> ring) {
        return validate(*Polygon::create(ring)).at(0).fault;
    };
    CHECK(fault({{0, 0}, {1, 0}}) == Fault::too_few_vertices);
    CHECK(fault({{0, 0}, {1, 0}, {2, 0}}) == Fault::no_area);
    CHECK(fault({{0, 0}, {4, 0}, {2, 0}, {2, 2}}) == Fault::edges_overlap);
    CHECK(redundant_vertices(*Polygon::create({{0, 0}, {1, 0}, {2, 0}, {0, 2}})) ==
          std::vector<std::size_t>{1});
}

void queries() {
    const Polygon a = box(0, 0, 4), crossing = box(3, 1, 2), far = box(7, 8, 1);
    CHECK(locate(a, {2, 2}) == Location::inside && locate(a, {4, 2}) == Location::boundary);
    CHECK(locate(a, {5, 2}) == Location::outside && contains(a, {4, 2}));
    CHECK(intersects(a, crossing) && any_vertex_inside(a, crossing) && !intersects(a, far));
    CHECK(relate(a, far) == Relation::disjoint && relate(a, box(4, 0, 1)) == Relation::touching);
    CHECK(relate(a, crossing) == Relation::overlapping &&
          relate(a, box(0, 0, 4)) == Relation::equal);
    CHECK(relate(a, box(1, 1, 1)) == Relation::contains &&
          relate(box(1, 1, 1), a) == Relation::within);
    CHECK(meeting_edges(a, crossing) == std::vector{EdgePair{.a = 1, .b = 0}, EdgePair{1, 2}});
    CHECK(meeting_edges(a, crossing, 1).size() == 1);

    const std::array scene{a, far, crossing};
    PairFinder finder;
    const std::span<const Pair> pairs = finder.find(scene);
    CHECK(pairs.size() == 1 && pairs[0] == Pair{.a = 0, .b = 2} && pairs[0] < Pair{1, 2});
    PairFinder other = finder;
    finder = std::move(other);
    CHECK(finder.find(scene, 0).empty());
}

void contacts() {
    Polygon a = box(0, 0, 4);
    const Nearest nearest = nearest_boundary_point(a, {6, 1}).value();
    CHECK(nearest.point == Vec2{4, 1} && nearest.distance == 2 && nearest.edge == 1);
    CHECK(intersects_circle(a, {7, 8}, 5) && !intersects_circle(a, {7, 8}, 4.999F));
    const Gap apart = gap(a, box(7, 8, 1)).value();
    CHECK(apart.distance == 5 && apart.on_a == Vec2{4, 4} && apart.on_b == Vec2{7, 8});
    const Hit ray = cast({{-2, 1}, {6, 1}}, a).value();
    CHECK(ray.t == 0.25F && ray.point == Vec2{0, 1} && ray.normal == Vec2{-1, 0});
    CHECK(close(sweep(a, {8, 0}, box(6, 0, 4)).value().t, 0.25));
    CHECK(close(push_out(a, box(3, 0, 4)).value(), {-1, 0}));

    const std::array walls{box(6, -20, 40)};
    const Slide slide = move_and_slide(a, {8, 3}, walls);
    CHECK(slide.touched && !slide.stuck && slide.normal == Vec2{-1, 0});
    CHECK(slide.contacts.size() == 1 &&
          slide.contacts[0] == Contact{.obstacle = 0, .normal = {-1, 0}});
    CHECK(close(a.transform().translation, {2, 3}));
}

}  // namespace

int main() {
    for (const auto part : {angles, vectors, motion, steering, discs, boxes_and_segments, polygons,
                            validity, queries, contacts})
        part();
    return failures == 0 ? 0 : 1;
}
