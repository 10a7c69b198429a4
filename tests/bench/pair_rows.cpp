// Whether two polygons meet. In a moving row, the first gets its pose inside the timed query.

#include <memory>

#include <vecgon/query.hpp>

#include "bench/box2d.hpp"
#include "bench/contest.hpp"
#include "bench/geos.hpp"
#include "bench/pair_pool.hpp"

namespace vecgon::bench {
namespace {

using SharedPool = std::shared_ptr<PairPool>;

Batch vecgon_pairs(const SharedPool& pool, bool moving) {
    return for_each_query(pool->pairs.size(), [pool, moving](std::size_t i) {
        const auto [a, b] = pool->pairs[i];
        if (moving) pool->polygons[a].set_transform(pool->poses[a]);
        return intersects(pool->polygons[a], pool->polygons[b]);
    });
}

Batch geos_pairs(const SharedPool& pool, bool moving) {
    const geos::Shapes shapes = geos::prepare_all(pool->polygons);
    return for_each_query(pool->pairs.size(), [pool, shapes, moving](std::size_t i) {
        const auto [a, b] = pool->pairs[i];
        if (moving) return (*shapes)[b].meets(geos::polygon(pool->rings[a], pool->poses[a]));
        return (*shapes)[b].meets((*shapes)[a].geometry);
    });
}

struct Box2dBody {
    b2PolygonShape shape;
    b2Transform pose;
    float radians = 0;
};

template <class Test>
Batch box2d_pairs(const SharedPool& pool, bool moving, Test test) {
    std::vector<Box2dBody> bodies;
    for (std::size_t i = 0; i < pool->rings.size(); ++i) {
        const auto radians = static_cast<float>(pool->poses[i].rotation.radians());
        bodies.push_back({box2d::shape(pool->rings[i]),
                          {box2d::vector(pool->poses[i].translation), b2Rot(radians)},
                          radians});
    }
    return for_each_query(pool->pairs.size(), [=](std::size_t i) mutable {
        const auto [a, b] = pool->pairs[i];
        if (moving) bodies[a].pose.Set(bodies[a].pose.p, bodies[a].radians);
        return test(bodies[a], bodies[b]);
    });
}

std::vector<Peer> box2d_peers(const SharedPool& pool, bool moving, double target) {
    const auto overlap = [](const Box2dBody& a, const Box2dBody& b) {
        return b2TestOverlap(&a.shape, 0, &b.shape, 0, a.pose, b.pose);
    };
    const auto collide = [](const Box2dBody& a, const Box2dBody& b) {
        b2Manifold manifold;
        b2CollidePolygons(&manifold, &a.shape, a.pose, &b.shape, b.pose);
        return manifold.pointCount > 0;
    };
    return {{"Box2D b2TestOverlap", box2d_pairs(pool, moving, overlap), false, target},
            {"Box2D b2CollidePolygons", box2d_pairs(pool, moving, collide), false, target}};
}

struct PairWork {
    std::string name;
    std::function<PairPool()> make_pool;
    double still_target = 0;
    double moving_target = 0;
    bool is_convex = false;
};

Contest pair_contest(const PairWork& work, bool moving) {
    const auto pool = std::make_shared<PairPool>(work.make_pool());
    const double target = moving ? work.moving_target : work.still_target;
    Contest contest{pool->pairs.size(), vecgon_pairs(pool, moving)};
    if (work.is_convex) contest.peers = box2d_peers(pool, moving, target);
    contest.peers.push_back(
        {"GEOS prepared", geos_pairs(pool, moving), true, work.is_convex ? 0 : target});
    return contest;
}

/// The pairs are too many for a branch predictor to learn their answers.
template <class Make>
std::function<PairPool()> scattered(Make make, std::size_t vertex_count) {
    return [=] {
        const bool large = vertex_count >= 1024;
        return scattered_pool([=](support::Random& random) { return make(random, vertex_count); },
                              large ? 128 : 512, large ? 8192 : 32'768);
    };
}

}  // namespace

void add_pair_rows(Table& table) {
    const auto star = [](support::Random& random, std::size_t count) {
        return support::star_ring(random, count);
    };
    const std::vector<PairWork> works{
        {"convex 8", scattered(support::convex_ring, 8), 5, 2.5, true},
        {"blob 16", scattered(support::blob_ring, 16), 14, 9},
        {"blob 64", scattered(support::blob_ring, 64), 20, 14},
        {"blob 1,024", scattered(support::blob_ring, 1024), 100, 50},
        {"star 1,024", scattered(star, 1024), 70, 45},
        {"interlock 1,024", [] { return interlocking_pool(1024, 64); }, 5, 5}};
    for (const PairWork& work : works) {
        table.push_back(
            {"pair, " + work.name + ", still", [=] { return pair_contest(work, false); }});
        table.push_back(
            {"pair, " + work.name + ", moving", [=] { return pair_contest(work, true); }});
    }
}

}  // namespace vecgon::bench
