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

template <class Test>
Batch box2d_pairs(const SharedPool& pool, bool moving, Test test) {
    std::vector<box2d::PosedShape> bodies = box2d::posed_shapes(*pool);
    return for_each_query(pool->pairs.size(), [=](std::size_t i) mutable {
        const auto [a, b] = pool->pairs[i];
        if (moving) bodies[a].pose.Set(bodies[a].pose.p, bodies[a].radians);
        return test(bodies[a], bodies[b]);
    });
}

std::vector<Peer> box2d_peers(const SharedPool& pool, bool moving) {
    const auto overlap = [](const box2d::PosedShape& a, const box2d::PosedShape& b) {
        return b2TestOverlap(&a.shape, 0, &b.shape, 0, a.pose, b.pose);
    };
    const auto collide = [](const box2d::PosedShape& a, const box2d::PosedShape& b) {
        return box2d::collide(a, b);
    };
    return {{"Box2D b2TestOverlap", box2d_pairs(pool, moving, overlap)},
            {"Box2D b2CollidePolygons", box2d_pairs(pool, moving, collide)}};
}

struct PairWork {
    std::string name;
    std::function<PairPool()> make_pool;
    bool is_convex = false;
};

Contest pair_contest(const PairWork& work, bool moving) {
    const auto pool = std::make_shared<PairPool>(work.make_pool());
    Contest contest{pool->pairs.size(), vecgon_pairs(pool, moving)};
    if (work.is_convex) contest.peers = box2d_peers(pool, moving);
    contest.peers.push_back({"GEOS prepared", geos_pairs(pool, moving), true});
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
        {"convex 8", scattered(support::convex_ring, 8), true},
        {"blob 16", scattered(support::blob_ring, 16)},
        {"blob 64", scattered(support::blob_ring, 64)},
        {"blob 1,024", scattered(support::blob_ring, 1024)},
        {"star 1,024", scattered(star, 1024)},
        {"interlock 1,024", [] { return interlocking_pool(1024, 64); }}};
    for (const PairWork& work : works) {
        table.push_back(
            {"pair, " + work.name + ", still", [=] { return pair_contest(work, false); }});
        table.push_back(
            {"pair, " + work.name + ", moving", [=] { return pair_contest(work, true); }});
    }
}

}  // namespace vecgon::bench
