#include "bench/pair_pool.hpp"

#include <vecgon/query.hpp>

namespace vecgon::bench {
namespace {

void add_shape(PairPool& pool, const support::Ring& ring, const Transform& pose) {
    pool.rings.push_back(ring);
    pool.poses.push_back(pose);
    pool.polygons.push_back(support::polygon_of({ring}, pose));
}

}  // namespace

PairPool scattered_pool(const RingMaker& make, std::size_t shape_count, std::size_t pair_count) {
    support::Random random(1);
    PairPool pool;
    std::vector<Aabb> boxes;
    for (std::size_t i = 0; i < shape_count; ++i) {
        const support::Ring ring = make(random);
        add_shape(pool, ring, {random.point(2), random.angle()});
        boxes.push_back(pool.polygons.back().bounds());
    }
    while (pool.pairs.size() < pair_count) {
        const Pair pair{static_cast<std::uint32_t>(random.index(shape_count)),
                        static_cast<std::uint32_t>(random.index(shape_count))};
        const bool wants_hit = pool.pairs.size() % 2 == 0;
        if (pair.a != pair.b && intersects(boxes[pair.a], boxes[pair.b]) &&
            intersects(pool.polygons[pair.a], pool.polygons[pair.b]) == wants_hit) {
            pool.pairs.push_back(pair);
        }
    }
    random.shuffle(pool.pairs);
    return pool;
}

PairPool sifted_pool(const RingMaker& make, std::size_t pair_count, bool meeting) {
    PairPool pool = scattered_pool(make, 128, 2 * pair_count);
    std::erase_if(pool.pairs, [&](Pair pair) {
        return intersects(pool.polygons[pair.a], pool.polygons[pair.b]) != meeting;
    });
    return pool;
}

PairPool interlocking_pool(std::size_t vertex_count, std::size_t pair_count) {
    support::Random random(1);
    PairPool pool;
    for (std::uint32_t i = 0; i < pair_count; ++i) {
        const Transform pose{random.point(2), random.angle()};
        for (const auto& ring : support::interlocking_rings(random, vertex_count, i % 2 == 0)) {
            add_shape(pool, ring, pose);
        }
        pool.pairs.push_back({2 * i, 2 * i + 1});
    }
    random.shuffle(pool.pairs);
    return pool;
}

}  // namespace vecgon::bench
