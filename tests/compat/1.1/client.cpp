// NEVER EDIT THIS FILE. It uses all of the API that vecgon 1.1 added, as a released program would.
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include <vecgon/bounds.hpp>
#include <vecgon/camera.hpp>
#include <vecgon/convert.hpp>
#include <vecgon/measure.hpp>
#include <vecgon/outlines.hpp>
#include <vecgon/platformer.hpp>
#include <vecgon/print.hpp>
#include <vecgon/projection.hpp>
#include <vecgon/recorder.hpp>
#include <vecgon/region.hpp>
#include <vecgon/shape.hpp>
#include <vecgon/smoothing.hpp>
#include <vecgon/triangles.hpp>
#include <vecgon/walk.hpp>
#include <vecgon/world.hpp>

#define CHECK(...) check((__VA_ARGS__), __LINE__)

namespace {

using namespace vecgon;

int failures = 0;

void check(bool holds, int line) {
    if (holds) return;
    std::printf("line %d no longer holds\n", line);
    ++failures;
}

bool close(double a, double b) { return std::abs(a - b) < 1e-3; }
bool close(Vec2 a, Vec2 b) { return close(a.x, b.x) && close(a.y, b.y); }
constexpr Angle degrees(double value) { return Angle::from_degrees(value); }
Polygon square(float x, float y, float side) { return box_polygon({{x, y}, {x + side, y + side}}); }
bool has_area(const std::optional<Polygon>& polygon, double expected) {
    return polygon && close(area(*polygon), expected);
}

void boxes() {
    const Aabb box = box_from_centre({2, 1}, {4, 2});
    CHECK(is_empty(empty_box) && merged(empty_box, box) == box);
    CHECK(box_centre(box) == Vec2{2, 1} && box_size(box) == Vec2{4, 2});
    CHECK(box_around({{4, 0}, {0, 2}}) == box &&
          box_around(std::vector<Vec2>{{0, 0}, {4, 2}}) == box);
    CHECK(box_intersection(box, translated(box, {3, 1})) == Aabb{{3, 1}, {4, 2}});
    CHECK(encloses(inflated(box, 1), box) && clamp_to_box({9, 1}, box) == Vec2{4, 1});
}

void helpers() {
    CHECK(perpendicular({1, 2}) == Vec2{-2, 1} && project({3, 4}, {2, 0}) == Vec2{3, 0});
    CHECK(reject({3, 4}, {2, 0}) == Vec2{0, 4} && reflect({3, 4}, {2, 0}) == Vec2{-3, 4});
    CHECK(rectangle_polygon({4, 2}).vertex(0) == Vec2{-2, -1} &&
          has_area(regular_polygon(4, 1), 2));
    CHECK(regular_polygon(4, 1, degrees(90)).vertex(0) == Vec2{0, 1});

    struct Own {
        int x, y;
    };
    static_assert(Vec2Like<Own>);
    Polygon polygon = to_polygon(std::array<Own, 3>{{{0, 0}, {4, 0}, {0, 4}}}).value_or(Polygon{});
    CHECK(polygon.set_position({1, 0}) && polygon.position() == Vec2{1, 0});
    const Polygon::Vertices vertices = polygon.vertices();
    Polygon::Vertices::Iterator second = vertices.begin();
    ++second;
    CHECK(vertices.size() == 3 && *second == Vec2{5, 0} && second != vertices.end());
    CHECK(to_vec2s(from_vec2s<Own>(vertices))[2] == Vec2{1, 4});
    CHECK(to_vec2(from_vec2<Own>({1.5F, -2.25F})) == Vec2{2, -2});

    std::ostringstream text;
    text << Vec2{1.5F, -2} << Shape(Circle{{}, 1}) << Walker{};
    CHECK(text.str().find("1.5") != std::string::npos);
}

void smoothing() {
    const float halving = std::log(2.F);
    CHECK(step_toward(0.F, 10.F, 4, 1) == 4 && close(damp(0.F, 10.F, halving, 1), 5));
    CHECK(close(damp(degrees(170), degrees(-150), halving, 1).degrees(), -170));
    // From rest, the gap is (1 + t) e^-t of what it was.
    const auto [value, velocity] = step_spring(ScalarBody{0, 0}, 1, 1, 1);
    CHECK(close(value, 1 - 2 / std::exp(1)) && close(velocity, 1 / std::exp(1)));
    const auto [angle, turn] = step_spring(AngularBody{{}, {}}, degrees(1), 1, 1);
    CHECK(close(angle.degrees(), value) && close(turn.degrees(), velocity));
}

void shapes() {
    const Circle circle{.centre = {0, 0}, .radius = 1};
    const Capsule capsule{.a = {5, -9}, .b = {5, 9}, .radius = 1};
    const Shape post = capsule;
    Shape ball = circle;
    CHECK(Shape().empty() && ball.radius() == 1 && ball.core().vertex_count() == 1);
    CHECK(Shape(square(0, 0, 2), 1).bounds() == Aabb{{-1, -1}, {3, 3}});
    CHECK(intersects(Shape(Segment{{-2, 0}, {2, 0}}), Shape(Aabb{{0, 0}, {1, 1}})));
    CHECK(locate(ball, {1, 0}) == Location::boundary && contains(ball, {0, 1}));
    CHECK(gap(ball, post).value_or(Gap{}).distance == 3);
    CHECK(close(cast({{0, 0}, {8, 0}}, post).value_or(Hit{}).t, 0.5));
    CHECK(close(sweep(ball, {6, 0}, post).value_or(Hit{}).t, 0.5));
    CHECK(close(sweep_turning(Segment{{0, 0}, {0, -8}}, {}, degrees(90), post).value_or(Hit{}).t,
                1.0 / 3));
    CHECK(ball.set_position({2, 0}) && ball.translate({1, 0}) && ball.rotate(degrees(90)));
    CHECK(intersects(ball, post) && !overlaps(ball, post) && ball.position() == Vec2{3, 0});
    CHECK(ball.set_transform({{4, 0}}) && ball.transform() == Transform{{4, 0}});
    CHECK(close(push_out(ball, post).value_or(Vec2{}), {-1, 0}));
}

void worlds() {
    World world;
    const ShapeId near = world.add(Aabb{{4, -9}, {6, 9}});
    const ShapeId far = world.add(Shape(), Collider{.layers = 2, .one_way = {}, .user = 7});
    CHECK(world.set_shape(far, Aabb{{0, -9}, {2, 9}}) && world.set_transform(far, {{8, 0}}));
    CHECK(world.set_collider(near, {1, {}, 5}) && world.collider(near)->user == 5);
    CHECK(world.size() == 2 && world.size() < World::max_size &&
          world.ids() == std::vector{near, far});
    CHECK(world.shape(far)->position() == Vec2{8, 0} && world.shape(ShapeId::none) == nullptr);

    const Segment path{{0, 0}, {16, 0}};
    const WorldHit hit = cast(path, world).value_or(WorldHit{});
    CHECK(hit ==
          WorldHit{.shape = near, .t = 0.25F, .point = {4, 0}, .normal = {-1, 0}, .edge = 3});
    CHECK(close(ricochet(path, hit, world).value_or(path).b, {-8, 0}));
    CHECK(has_line_of_sight(path, world, Filter{.mask = 1, .ignore = near}));
    std::vector<WorldHit> hits;
    cast_all(path, world, hits);
    CHECK(hits.size() == 2 && hits[1].t == 0.5F);
    CHECK(sweep(Circle{{}, 1}, {16, 0}, world, {2}).value_or(WorldHit{}).shape == far);
    std::vector<ShapeId> found;
    find_intersecting(Aabb{{5, 0}, {8, 1}}, world, found);
    CHECK(found == std::vector{near, far});
    find_overlapping(Aabb{{5, 0}, {8, 1}}, world, found, {});
    CHECK(found == std::vector{near} && !find_nearest(Circle{}, world, {}, 3));
    const auto [nearest, between] = find_nearest(Circle{}, world).value_or(NearestShape{});
    CHECK(nearest == near && between.distance == 4);

    Shape mover = Aabb{{0, 0}, {1, 1}};
    const auto [crushed, contacts] = move_and_slide(mover, {9, 2}, world);
    CHECK(!crushed && close(mover.position(), {3, 2}) && !contacts.empty());
    CHECK(contacts.size() < WorldContacts::capacity && contacts.end() - contacts.begin() == 1);
    CHECK(contacts[0] == WorldContact{.shape = near, .normal = {-1, 0}});

    const World snapshot = world;
    PairTracker tracker(1, 2);
    world.set_transform(far, {{5, 0}});
    tracker.update(world);
    CHECK(tracker.pairs().size() == 1 && tracker.began()[0] == ShapePair{.a = near, .b = far});
    CHECK(world.remove(far) && !world.remove(far));
    world = snapshot;
    tracker.update(world);
    CHECK(tracker.ended().size() == 1 && world.size() == 2);
}

void walking() {
    World world;
    const ShapeId ground = world.add(Aabb{{-99, 0}, {99, 9}});
    Shape body = Aabb{{-1, -4}, {1, 0}};
    const Walk walk{
        .up = {0, -1}, .max_slope = degrees(45), .step_height = 1, .snap = 1, .filter = {}};
    const Walker walker =
        step_walk(body, {.velocity = {6, 5}, .drop_through = false}, world, walk, 0.5F);
    CHECK(close(body.position(), {3, 0}) && walker.on_floor && walker.floor == ground);
    CHECK(!walker.on_wall && !walker.on_ceiling && !walker.crushed &&
          walker.floor_velocity == Vec2{});
    CHECK(contact_point(body, walker.contacts[0], world).value_or(Vec2{1, 1}).y == 0);
    CHECK(surface_kind(walker.floor_normal, walk) == SurfaceKind::floor &&
          surface_kind({2, -1}, walk) == SurfaceKind::steep);
    CHECK(surface_kind({1, 0}, walk) == SurfaceKind::wall &&
          surface_kind({0, 1}, walk) == SurfaceKind::ceiling);

    const Platformer feel{.top_speed = 8,
                          .seconds_to_top_speed = 0.5F,
                          .jump_height = 4,
                          .seconds_to_peak = 0.5F,
                          .fall_multiplier = 4,
                          .short_hop_height = 2,
                          .coyote_seconds = 0.1F,
                          .buffer_seconds = 0.1F,
                          .max_fall_speed = 0,
                          .keeps_floor_speed = true};
    CHECK(platformer_rates(feel) == PlatformerRates{.acceleration = 16,
                                                    .take_off_speed = 16,
                                                    .gravity = 32,
                                                    .fall_gravity = 128,
                                                    .release_gravity = 64});
    CHECK(close(jump_height_after(feel, 0.25F), 3) && close(jump_seconds(feel).value_or(0), 0.75) &&
          !jump_seconds(feel, 5));
    const PlatformerInput keys{.run = {1, 0}, .jump = true, .drop = false};
    const Runner runner = step_platformer(body, {.walker = walker}, keys, world, walk, feel, 0.25F);
    CHECK(runner.jumped && runner.jump_was_held && !runner.walker.on_floor &&
          close(body.position().y, -3));

    const CameraRig rig{.view_size = {20, 10},
                        .dead_zone = {4, 4},
                        .look_ahead_seconds = {},
                        .lag_seconds = 0,
                        .bounds = Aabb{{-99, -99}, {99, 99}}};
    const auto [centre, focus, lead, started] =
        step_camera(step_camera(FollowCamera{}, {0, 0}, rig, 1), {5, 1}, rig, 1);
    CHECK(close(centre, {3, 0}) && close(focus, {3, 0}) && lead == Vec2{} && started);
}

void regions() {
    const Polygon a = square(0, 0, 4), b = square(2, 2, 4), frame = subtracted(a, square(1, 1, 1));
    CHECK(has_area(united(a, b), 28) && has_area(united({a, b}), 28) &&
          has_area(united(std::vector{a, b}), 28));
    CHECK(has_area(intersected(a, b), 4) && has_area(frame, 15) && has_area(repaired(frame), 15));
    CHECK(has_area(repaired(frame, FillRule::even_odd), 15) &&
          has_area(repaired(a, FillRule::non_zero), 16));
    CHECK(has_area(inflated(a, -1, 0.01F), 4) &&
          has_area(inflated(a, -1, 0.01F, Corners::round), 4));
    CHECK(has_area(inflated(a, 1, 0.01F, Corners::mitred), 36));
    const Polygon two = united(a, square(4.5F, 0, 4));
    CHECK(separate_pieces(two).size() == 2 && has_area(cracks_closed(two, 0.5F), 34) &&
          has_area(convex_hull(two), 34));
    CHECK(has_area(without_holes(frame), 16) && has_area(without_specks(frame, 2), 16) &&
          has_area(simplified(a, 0.1F), 16));
    CHECK(has_area(convex_hull({{0, 0}, {4, 0}, {1, 1}, {0, 4}}), 8) &&
          convex_hull(std::vector<Vec2>{}).ring_count() == 0);
    CHECK(enclosing_rings(a) == std::vector<std::optional<std::size_t>>{std::nullopt});
    CHECK(has_area(traced({0, 200, 100, 255}, 2, 2), 2) &&
          has_area(traced(std::vector<std::uint8_t>{0, 200, 100, 255}, 2, 2, 100), 3));
    const std::vector<Triangle> triangles = triangulate(a);
    CHECK(triangles.size() == 2 && triangles[0].a != triangles[0].b && triangles[0].c < 4);
    CHECK(convex_pieces(a).size() == 1 && convex_pieces(a, 3).size() == 2);
}

void recording() {
    CHECK(!Recorder().is_on() && !Recorder::to_file({}).is_on() &&
          !Recorder::to_file({}, {}).save({}));
    const RecorderSettings settings{
        .hz = 30, .y_up = true, .first_frame = 7, .max_bytes = 1U << 20U};
    Recorder recorder = Recorder::in_memory(2, settings);
    World world;
    const ShapeId wall = world.add(Aabb{{4, 0}, {5, 9}});
    recorder.record_world(world, [](ShapeId) { return "wall"; }, Filter{});
    recorder.record_shape("ball", Circle{{}, 1});
    recorder.record_ray("sight", {{0, 1}, {9, 1}});
    recorder.record_verdict("sight", recorder.name_of(wall), true);
    recorder.record_any_hit("ball", false);
    recorder.end_frame();
    recorder.record_world(world);
    recorder.record_shape("ball", Circle{{}, 1}, Transform{{9, 0}});
    recorder.teleport("ball");
    recorder.remove("sight");
    recorder.record_text("warped");
    recorder.end_frame();
    recorder.remove_all();
    CHECK(recorder.is_on() && recorder.frame() == 9);
    for (const char* part :
         {"vecgon_recording", "\"wall\"", "\"teleport\"", "\"gone\"", "\"hit\"", "warped"})
        CHECK(recorder.contents().find(part) != std::string::npos);
}

}  // namespace

int main() {
    for (const auto part : {boxes, helpers, smoothing, shapes, worlds, walking, regions, recording})
        part();
    return failures == 0 ? 0 : 1;
}
