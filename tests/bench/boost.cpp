// All use of Boost.Geometry, which is slow to compile.

#define BOOST_ALLOW_DEPRECATED_HEADERS

#include <utility>

#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/envelope.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include "bench/moving_scene.hpp"
#include "bench/posing.hpp"

namespace vecgon::bench {
namespace {

namespace bg = boost::geometry;

using BoostPoint = bg::model::point<double, 2, bg::cs::cartesian>;
using BoostBox = bg::model::box<BoostPoint>;
using BoostRing = bg::model::ring<BoostPoint, false>;  // Anticlockwise and closed.
using BoostEntry = std::pair<BoostBox, std::size_t>;

void assign(BoostRing& posed, const support::Ring& ring, const Transform& pose) {
    const RigidMap to_world(pose);
    posed.resize(ring.size() + 1);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 world = to_world(ring[i]);
        posed[i] = {world.x, world.y};
    }
    posed.back() = posed.front();
}

}  // namespace

Batch boost_frames(const std::shared_ptr<const MovingScene>& scene) {
    const std::size_t count = scene->rings.size();
    return [scene, frame = 0, rings = std::vector<BoostRing>(count),
            entries = std::vector<BoostEntry>(count),
            near = std::vector<BoostEntry>()](Answers& answers) mutable {
        for (std::size_t i = 0; i < rings.size(); ++i) {
            assign(rings[i], scene->rings[i], scene->motions[i].at(frame));
            entries[i] = {bg::return_envelope<BoostBox>(rings[i]), i};
        }
        const bg::index::rtree<BoostEntry, bg::index::rstar<16>> tree(entries);
        answers.clear();
        // In the tree's own order, which keeps neighbours in the cache.
        for (const auto& [box, a] : tree) {
            near.clear();
            tree.query(bg::index::intersects(box), std::back_inserter(near));
            for (const BoostEntry& other : near) {
                const std::size_t b = other.second;
                if (a < b && bg::intersects(rings[a], rings[b]))
                    answers.push_back(pair_answer(a, b));
            }
        }
        ++frame;
    };
}

bool boost_meets(const support::Ring& a, const support::Ring& b) {
    BoostRing first;
    BoostRing second;
    assign(first, a, {});
    assign(second, b, {});
    bg::correct(first);
    bg::correct(second);
    return bg::intersects(first, second);
}

}  // namespace vecgon::bench
