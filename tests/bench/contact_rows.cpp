// How two polygons meet, how far apart they are, when one hits the other, and the way out.

#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include <vecgon/contact.hpp>
#include <vecgon/relate.hpp>
#include <vecgon/shape.hpp>
#include <vecgon/slide.hpp>

#include "bench/contest.hpp"
#include "bench/geos.hpp"
#include "bench/pair_pool.hpp"
#include "core/oracle/cgal_contact.hpp"

namespace vecgon::bench {
namespace contact {
namespace {

using Pool = std::shared_ptr<const PairPool>;

template <class Query>
Batch each_pair(const Pool& pool, Query query) {
    return for_each_query(pool->pairs.size(), [pool, query](std::size_t i) {
        return query(pool->polygons[pool->pairs[i].a], pool->polygons[pool->pairs[i].b]);
    });
}

template <class Query>
Batch each_geos_pair(const Pool& pool, Query query) {
    const geos::Shapes shapes = geos::prepare_all(pool->polygons);
    return for_each_query(pool->pairs.size(), [pool, shapes, query](std::size_t i) {
        return query((*shapes)[pool->pairs[i].a], (*shapes)[pool->pairs[i].b]);
    });
}

/// A length as an answer that can be compared.
long long in_hundredths(double length) { return std::llround(length * 100); }

Contest relate_contest(const RingMaker& make, std::size_t pair_count) {
    const auto pool = std::make_shared<PairPool>(scattered_pool(make, 128, pair_count));
    return {pair_count,
            each_pair(pool, relate),
            {{"GEOS prepared, then relate", each_geos_pair(pool, geos::relation), true}}};
}

Contest gap_contest(const RingMaker& make, std::size_t pair_count, bool is_small) {
    const Pool pool = std::make_shared<PairPool>(sifted_pool(make, pair_count, false));
    const auto ours = [](const Polygon& a, const Polygon& b) {
        return in_hundredths(gap(a, b)->distance);
    };
    const auto plain = [](const geos::Prepared& a, const geos::Prepared& b) {
        double distance = 0;
        GEOSDistance_r(geos::context(), a.geometry.get(), b.geometry.get(), &distance);
        return in_hundredths(distance);
    };
    const auto prepared = [](const geos::Prepared& a, const geos::Prepared& b) {
        double distance = 0;
        GEOSPreparedDistance_r(geos::context(), a.prepared.get(), b.geometry.get(), &distance);
        return in_hundredths(distance);
    };
    Contest contest{pair_count,
                    each_pair(pool, ours),
                    {{"GEOS prepared distance", each_geos_pair(pool, prepared), true}}};
    if (is_small) {
        contest.peers.push_back({"GEOS distance", each_geos_pair(pool, plain), true});
    }
    return contest;
}

/// Each shape is thrown right through the other.
Contest sweep_contest(const RingMaker& make, std::size_t pair_count) {
    return {pair_count, each_pair(std::make_shared<PairPool>(sifted_pool(make, pair_count, false)),
                                  [](const Polygon& a, const Polygon& b) {
                                      const Vec2 between =
                                          b.transform().translation - a.transform().translation;
                                      return sweep(a, between * 2, b).has_value();
                                  })};
}

/// Pairs of about 2 across that are `depth` past their first contact, or else share their centre.
Pool overlapping_pool(const RingMaker& make, std::size_t pair_count, std::optional<float> depth) {
    support::Random random(1);
    const auto pool = std::make_shared<PairPool>();
    while (pool->pairs.size() < pair_count) {
        Polygon a = support::polygon_of({make(random)}, {{}, random.angle()});
        const Polygon b = support::polygon_of({make(random)}, {{}, random.angle()});
        if (depth) {
            const Vec2 inward = rotated({1, 0}, random.angle());
            a.translate(inward * -8);
            a.translate(inward * (8 * sweep(a, inward * 8, b)->t + *depth));
        }
        if (relate(a, b) <= Relation::touching) continue;
        const auto index = static_cast<std::uint32_t>(pool->polygons.size());
        pool->polygons.insert(pool->polygons.end(), {a, b});
        pool->pairs.push_back({index, index + 1});
    }
    return pool;
}

Contest push_out_contest(const Pool& pool, bool with_peer) {
    Contest contest{pool->pairs.size(), each_pair(pool, [](const Polygon& a, const Polygon& b) {
                        return in_hundredths(length(*push_out(a, b)));
                    })};
    if (!with_peer) return contest;
    std::vector<std::function<double()>> depths;
    for (const auto [a, b] : pool->pairs) {
        depths.push_back(oracle::minkowski_depth(support::world_rings(pool->polygons[a])[0],
                                                 support::world_rings(pool->polygons[b])[0]));
    }
    const auto theirs = [depths](std::size_t i) { return in_hundredths(depths[i]()); };
    contest.peers = {{"CGAL Minkowski sum", for_each_query(depths.size(), theirs), true}};
    return contest;
}

Contest round_contest(std::size_t vertex_count) {
    support::Random random(1);
    const Shape star = support::polygon_of({support::star_ring(random, vertex_count)});
    const Shape capsule = Capsule{{0.1F, 0}, {0.2F, 0.05F}, 0.1F};
    return {1, for_each_query(
                   1, [=](std::size_t /*i*/) { return push_out(capsule, star).has_value(); })};
}

/// The worst case: two slanted combs with parallel teeth, whose spacings differ a little.
Pool comb_pool(std::size_t vertex_count) {
    const auto pool = std::make_shared<PairPool>();
    const std::size_t teeth = vertex_count / 4;
    for (const float width : {2.0F, 2.1F}) {
        const float pitch = width / static_cast<float>(teeth);
        support::Ring ring;
        for (std::size_t i = 0; i < teeth; ++i) {
            const float left = pitch * static_cast<float>(i);
            const float right = left + pitch / 10;
            ring.insert(ring.end(), {{left, 0}, {left, 2}, {right, 2}, {right, 0}});
        }
        ring.front().y = ring.back().y = -0.1F;
        pool->polygons.push_back(support::polygon_of({ring}, {{}, Angle::from_degrees(40)}));
    }
    pool->pairs = {{0, 1}};
    return pool;
}

/// A box that falls along a row of slanted tiles.
Contest slide_contest() {
    const Angle slope = Angle::from_degrees(20);
    std::vector<Polygon> tiles(32, support::polygon_of({support::rectangle({0, -16}, {16, 0})}));
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        tiles[i].set_transform({rotated({16 * static_cast<float>(i), 0}, slope), slope});
    }
    Polygon box = support::polygon_of({support::rectangle({-6, 0}, {0, 6})});
    return {400, for_each_query(400, [=](std::size_t i) mutable {
                if (i == 0) box.set_transform({{8, 4}});
                return move_and_slide(box, {1.5F, -1}, tiles).touched;
            })};
}

void add_rows(Table& table, bool spiky, std::size_t size) {
    const std::string work = (spiky ? ", star " : ", blob ") + with_commas(size);
    const RingMaker make = [=](support::Random& random) {
        return spiky ? support::star_ring(random, size) : support::blob_ring(random, size);
    };
    const std::size_t many = 32'768 / size;
    const std::size_t few = size == 16 ? 64 : 16;
    if (size != 256) {
        table.push_back({"relate" + work, [=] { return relate_contest(make, many); }});
        table.push_back({"gap" + work, [=] { return gap_contest(make, many, size <= 64); }});
        table.push_back({"sweep" + work, [=] { return sweep_contest(make, many); }});
    }
    table.push_back({"push_out" + work + ", shallow", [=] {
                         return push_out_contest(overlapping_pool(make, few, 0.2F), size == 16);
                     }});
    table.push_back({"push_out" + work + ", deep", [=] {
                         return push_out_contest(overlapping_pool(make, few, {}), size == 16);
                     }});
}

}  // namespace
}  // namespace contact

void add_contact_rows(Table& table) {
    for (const bool spiky : {false, true}) {
        for (const std::size_t size : {16U, 64U, 256U, 1024U})
            contact::add_rows(table, spiky, size);
    }
    for (const std::size_t size : {16U, 64U, 256U}) {
        table.push_back({"push_out, parallel combs " + with_commas(size), [=] {
                             return contact::push_out_contest(contact::comb_pool(size), false);
                         }});
    }
    for (const std::size_t size : {16U, 256U, 4096U}) {
        table.push_back({"push_out, a capsule deep in star " + with_commas(size),
                         [=] { return contact::round_contest(size); }});
    }
    table.push_back({"move_and_slide, 32 slanted tiles", contact::slide_contest});
}

}  // namespace vecgon::bench
