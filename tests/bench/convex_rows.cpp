// The contact queries on the shapes that Box2D is built for. Its answers are approximate by design,
// so they are not compared.

#include <string>
#include <vector>

#include <vecgon/contact.hpp>
#include <vecgon/projection.hpp>
#include <vecgon/shape.hpp>

#include "bench/box2d.hpp"
#include "bench/contest.hpp"
#include "bench/pair_pool.hpp"

namespace vecgon::bench {
namespace convex {
namespace {

using box2d::PosedShape;

/// Takes a from its place to as far beyond b, and so right through it.
Vec2 throw_of(const Polygon& a, const Polygon& b) {
    return (b.transform().translation - a.transform().translation) * 2;
}

b2Vec2 throw_of(const PosedShape& a, const PosedShape& b) { return 2 * (b.pose.p - a.pose.p); }

bool our_cast(const Polygon& a, const Polygon& b) {
    const Vec2 start = a.transform().translation;
    return cast({start, start + throw_of(a, b)}, b).has_value();
}

bool their_cast(const PosedShape& a, const PosedShape& b) {
    b2RayCastOutput output;
    return b.shape.RayCast(&output, {a.pose.p, a.pose.p + throw_of(a, b), 1}, b.pose, 0);
}

bool our_gap(const Polygon& a, const Polygon& b) { return gap(a, b).has_value(); }

bool their_gap(const PosedShape& a, const PosedShape& b) {
    b2DistanceInput input;
    input.proxyA.Set(&a.shape, 0);
    input.proxyB.Set(&b.shape, 0);
    input.transformA = a.pose;
    input.transformB = b.pose;
    input.useRadii = false;
    b2SimplexCache cache{};
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    return output.distance > 0;
}

bool our_sweep(const Polygon& a, const Polygon& b) {
    return sweep(a, throw_of(a, b), b).has_value();
}

bool their_sweep(const PosedShape& a, const PosedShape& b) {
    const b2Vec2 move = throw_of(a, b);
    b2ShapeCastOutput output;
    return box2d::cast(a.shape, a.pose, {move.x, move.y}, b, output);
}

/// A circle of radius 0.5 is thrown from beyond a's origin through b's.
constexpr float ball_radius = 0.5F;

Contest circle_contest(const PairPool& pool) {
    std::vector<Shape> balls;
    std::vector<Vec2> moves;
    for (const auto [a, b] : pool.pairs) {
        const Vec2 way = normalized(throw_of(pool.polygons[a], pool.polygons[b]));
        balls.emplace_back(
            Circle{pool.polygons[b].position() - way * 2 + perpendicular(way) / 4, ball_radius});
        moves.push_back(way * 4);
    }
    const std::vector<Shape> walls(pool.polygons.begin(), pool.polygons.end());
    const auto ours = [=](std::size_t i) {
        return sweep(balls[i], moves[i], walls[pool.pairs[i].b]).has_value();
    };
    std::vector<b2CircleShape> circles;
    circles.reserve(balls.size());
    for (const Shape& ball : balls)
        circles.push_back(box2d::circle(ball.core().vertex(0), ball_radius));
    const auto theirs = [=, shapes = box2d::posed_shapes(pool)](std::size_t i) {
        b2ShapeCastOutput output;
        return box2d::cast(circles[i], {{0, 0}, b2Rot(0)}, moves[i], shapes[pool.pairs[i].b],
                           output);
    };
    return {moves.size(),
            for_each_query(moves.size(), ours),
            {{"Box2D b2ShapeCast", for_each_query(moves.size(), theirs)}}};
}

PairPool convex_pool(std::size_t size, bool meeting) {
    const auto make = [=](support::Random& random) { return support::convex_ring(random, size); };
    return sifted_pool(make, 4096, meeting);
}

bool our_push_out(const Polygon& a, const Polygon& b) { return push_out(a, b).has_value(); }

template <auto query, class Item>
Batch each_pair(const std::vector<Pair>& pairs, const std::vector<Item>& shapes) {
    return for_each_query(pairs.size(), [pairs, shapes](std::size_t i) {
        return query(shapes[pairs[i].a], shapes[pairs[i].b]);
    });
}

template <auto ours, auto theirs>
void add_rows(Table& table, const std::string& query, const std::string& peer, bool meeting) {
    for (const std::size_t size : {4U, 8U}) {
        const auto prepare = [=] {
            const PairPool pool = convex_pool(size, meeting);
            return Contest{
                pool.pairs.size(),
                each_pair<ours>(pool.pairs, pool.polygons),
                {{"Box2D " + peer, each_pair<theirs>(pool.pairs, box2d::posed_shapes(pool))}}};
        };
        table.push_back({query + ", convex " + with_commas(size), prepare});
    }
}

}  // namespace
}  // namespace convex

Peer shape_cast_peer(std::size_t count) {
    using namespace convex;
    PairPool pool = convex_pool(8, false);
    const auto query = [pool, shapes = box2d::posed_shapes(pool),
                        next = std::size_t{0}](std::size_t) mutable {
        const Pair pair = pool.pairs[next++ % pool.pairs.size()];
        return their_sweep(shapes[pair.a], shapes[pair.b]);
    };
    return {"One b2ShapeCast of 8-gons", for_each_query(count, query)};
}

void add_convex_rows(Table& table) {
    using namespace convex;
    add_rows<our_cast, their_cast>(table, "cast", "RayCast", false);
    add_rows<our_gap, their_gap>(table, "gap", "b2Distance", false);
    add_rows<our_sweep, their_sweep>(table, "sweep", "b2ShapeCast", false);
    for (const std::size_t size : {4U, 8U}) {
        table.push_back({"sweep of a circle, convex " + with_commas(size),
                         [=] { return circle_contest(convex_pool(size, false)); }});
    }
    add_rows<our_push_out, box2d::collide>(table, "push_out", "b2CollidePolygons", true);
}

}  // namespace vecgon::bench
