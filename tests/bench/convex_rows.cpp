// The contact queries on the shapes that Box2D is built for. Its answers are approximate by design,
// so they are not compared.

#include <string>
#include <vector>

#include <box2d/b2_distance.h>

#include <vecgon/contact.hpp>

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

template <class Input>
Input input_for(const PosedShape& a, const PosedShape& b) {
    Input input;
    input.proxyA.Set(&a.shape, 0);
    input.proxyB.Set(&b.shape, 0);
    input.transformA = a.pose;
    input.transformB = b.pose;
    return input;
}

bool our_gap(const Polygon& a, const Polygon& b) { return gap(a, b).has_value(); }

bool their_gap(const PosedShape& a, const PosedShape& b) {
    auto input = input_for<b2DistanceInput>(a, b);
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
    // Box2D moves its second shape.
    auto input = input_for<b2ShapeCastInput>(b, a);
    input.translationB = throw_of(a, b);
    b2ShapeCastOutput output;
    return b2ShapeCast(&output, &input);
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
            const auto make = [=](support::Random& random) {
                return support::convex_ring(random, size);
            };
            const PairPool pool = sifted_pool(make, 4096, meeting);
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

void add_convex_rows(Table& table) {
    using namespace convex;
    add_rows<our_cast, their_cast>(table, "cast", "RayCast", false);
    add_rows<our_gap, their_gap>(table, "gap", "b2Distance", false);
    add_rows<our_sweep, their_sweep>(table, "sweep", "b2ShapeCast", false);
    add_rows<our_push_out, box2d::collide>(table, "push_out", "b2CollidePolygons", true);
}

}  // namespace vecgon::bench
