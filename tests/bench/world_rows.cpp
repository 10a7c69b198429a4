// Queries and edits of a world of convex shapes, beside Box2D's dynamic tree with its shape tests.

#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include <vecgon/bounds.hpp>
#include <vecgon/world.hpp>

#include "bench/box2d.hpp"
#include "bench/contest.hpp"

namespace vecgon::bench {
namespace world {
namespace {

using box2d::PosedShape;
using box2d::vector;
using support::Random;

constexpr std::size_t query_count = 4096;
constexpr float ball_radius = 0.5F;

b2AABB box_of(const PosedShape& shape) {
    b2AABB box;
    shape.shape.ComputeAABB(&box, shape.pose, 0);
    return box;
}

b2AABB box_of(Aabb box) { return {vector(box.min), vector(box.max)}; }

struct Level {
    explicit Level(std::size_t count) : reach(std::sqrt(5 * static_cast<double>(count)) / 2) {
        Random random(1);
        for (std::size_t i = 0; i < count; ++i) {
            support::Ring ring = support::convex_ring(random, 4 + random.index(5));
            const float radius = random.single(0.2, 0.6);
            for (Vec2& vertex : ring) vertex *= radius;
            pool.poses.push_back({random.point(reach), random.angle()});
            pool.polygons.push_back(support::polygon_of({ring}, pool.poses.back()));
            pool.rings.push_back(ring);
        }
        shapes = box2d::posed_shapes(pool);
        for (const Polygon& polygon : pool.polygons) ids.push_back(ours.add(polygon));
        for (PosedShape& shape : shapes) proxies.push_back(tree.CreateProxy(box_of(shape), &shape));
    }

    /// They start where a ball is in the open. With no length, they end anywhere.
    [[nodiscard]] std::vector<Segment> paths(float length) const {
        Random random(2);
        std::vector<Segment> all;
        while (all.size() < query_count) {
            const Vec2 start = random.point(reach);
            if (find_nearest(Circle{start}, ours, {}, ball_radius + 0.05F)) continue;
            all.push_back({start, length > 0 ? start + rotated({length, 0}, random.angle())
                                             : random.point(reach)});
        }
        return all;
    }

    [[nodiscard]] const PosedShape& at(int32 proxy) const {
        return *static_cast<const PosedShape*>(tree.GetUserData(proxy));
    }

    double reach;
    PairPool pool;
    World ours;
    std::vector<ShapeId> ids;
    std::vector<PosedShape> shapes;
    b2DynamicTree tree;
    std::vector<int32> proxies;
};

using Shared = std::shared_ptr<Level>;

/// Box2D's tree calls these by name.
template <class Visit>
struct Callback {
    Visit visit;

    // NOLINTBEGIN(readability-identifier-naming)
    float RayCastCallback(const b2RayCastInput& input, int32 proxy) { return visit(input, proxy); }
    bool QueryCallback(int32 proxy) {
        visit(proxy);
        return true;
    }
    // NOLINTEND(readability-identifier-naming)
};
template <class Visit>
Callback(Visit) -> Callback<Visit>;

template <class Ours, class Theirs>
Contest contest_of(std::size_t count, const Ours& ours, const Theirs& theirs) {
    return {count, for_each_query(count, ours), {{"Box2D tree", for_each_query(count, theirs)}}};
}

Contest ray_contest(const Shared& level, float length) {
    const std::vector<Segment> paths = level->paths(length);
    const auto ours = [=](std::size_t i) { return cast(paths[i], level->ours).has_value(); };
    const auto theirs = [=](std::size_t i) {
        bool found = false;
        Callback callback{[&](const b2RayCastInput& input, int32 proxy) {
            b2RayCastOutput output;
            const PosedShape& wall = level->at(proxy);
            if (!wall.shape.RayCast(&output, input, wall.pose, 0)) return input.maxFraction;
            found = true;
            return output.fraction;
        }};
        level->tree.RayCast(&callback, {vector(paths[i].a), vector(paths[i].b), 1});
        return found;
    };
    return contest_of(query_count, ours, theirs);
}

Contest box_contest(const Shared& level) {
    const std::vector<Segment> paths = level->paths(1);
    const auto ours = [=, found = std::vector<ShapeId>()](std::size_t i) mutable {
        find_intersecting(box_from_centre(paths[i].a, {4, 4}), level->ours, found);
        return found.size();
    };
    const auto theirs = [=](std::size_t i) {
        b2PolygonShape box;
        box.SetAsBox(2, 2);
        const b2Transform pose{vector(paths[i].a), b2Rot(0)};
        int found = 0;
        Callback callback{[&](int32 proxy) {
            const PosedShape& wall = level->at(proxy);
            found += int{b2TestOverlap(&box, 0, &wall.shape, 0, pose, wall.pose)};
        }};
        level->tree.Query(&callback, box_of(box_from_centre(paths[i].a, {4, 4})));
        return found;
    };
    return contest_of(query_count, ours, theirs);
}

Contest ball_contest(const Shared& level) {
    const std::vector<Segment> paths = level->paths(5);
    const auto ours = [=](std::size_t i) {
        const auto [start, end] = paths[i];
        return sweep(Circle{start, ball_radius}, end - start, level->ours).has_value();
    };
    const auto theirs = [=](std::size_t i) {
        const Segment path = paths[i];
        const b2CircleShape ball = box2d::circle(path.a, ball_radius);
        float first = 1;
        Callback callback{[&](int32 proxy) {
            b2ShapeCastOutput output;
            const Vec2 move = (path.b - path.a) * first;
            if (box2d::cast(ball, {{0, 0}, b2Rot(0)}, move, level->at(proxy), output))
                first *= output.lambda;
        }};
        level->tree.Query(&callback, box_of(inflated(box_around({path.a, path.b}), ball_radius)));
        return first < 1;
    };
    return contest_of(query_count, ours, theirs);
}

Contest adding_contest(const Shared& level) {
    const auto ours = [=](std::size_t /*i*/) {
        World world;
        for (const Polygon& polygon : level->pool.polygons) world.add(polygon);
        return world.size();
    };
    const auto theirs = [=](std::size_t /*i*/) {
        b2DynamicTree tree;
        for (PosedShape& shape : level->shapes) tree.CreateProxy(box_of(shape), &shape);
        return tree.GetHeight();
    };
    return contest_of(1, ours, theirs);
}

/// Each shape that moves wanders at random. Box2D only updates its index, from boxes that are
/// ready.
Contest wandering_contest(const Shared& level) {
    constexpr std::size_t frames = 64;
    const std::size_t count = level->ids.size() / 10;
    Random random(3);
    std::vector<Vec2> steps(frames * count);
    for (Vec2& step : steps) step = rotated({0.1F, 0}, random.angle());
    // The second half undoes the first, so that the level stays as it is.
    for (std::size_t i = 0; i < steps.size() / 2; ++i) steps[steps.size() / 2 + i] = -steps[i];
    const auto ours = [=, poses = level->pool.poses](std::size_t frame) mutable {
        for (std::size_t i = 0; i < count; ++i) {
            poses[10 * i].translation += steps[frame * count + i];
            level->ours.set_transform(level->ids[10 * i], poses[10 * i]);
        }
        return 0;
    };
    std::vector<b2AABB> boxes(count);
    for (std::size_t i = 0; i < count; ++i) boxes[i] = box_of(level->shapes[10 * i]);
    const auto theirs = [=](std::size_t frame) mutable {
        for (std::size_t i = 0; i < count; ++i) {
            const b2Vec2 step = vector(steps[frame * count + i]);
            boxes[i] = {boxes[i].lowerBound + step, boxes[i].upperBound + step};
            level->tree.MoveProxy(level->proxies[10 * i], boxes[i], step);
        }
        return 0;
    };
    return contest_of(frames, ours, theirs);
}

}  // namespace
}  // namespace world

void add_world_rows(Table& table) {
    using namespace world;
    for (const std::size_t count : {10'000U, 100'000U}) {
        const auto add = [&](const std::string& work, const std::function<Contest(Shared)>& make) {
            table.push_back({"world " + with_commas(count) + ", " + work,
                             [=] { return make(std::make_shared<Level>(count)); }});
        };
        add("ray of 5", [](const Shared& level) { return ray_contest(level, 5); });
        add("long ray", [](const Shared& level) { return ray_contest(level, 0); });
        add("meeting a 4 x 4 box", box_contest);
        add("circle swept by 5", ball_contest);
        add("adding all", adding_contest);
        add("moving a tenth", wandering_contest);
    }
}

}  // namespace vecgon::bench
