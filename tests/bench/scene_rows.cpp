// All the pairs that meet in a scene.

#include <algorithm>
#include <memory>

#include <vecgon/measure.hpp>
#include <vecgon/pairs.hpp>

#include "bench/box2d.hpp"
#include "bench/geos.hpp"
#include "bench/moving_scene.hpp"
#include "bench/posing.hpp"
#include "core/support/scenes.hpp"

namespace vecgon::bench {
namespace {

void list_pairs(PairFinder& finder, std::span<const Polygon> polygons, Answers& answers) {
    answers.clear();
    for (const Pair pair : finder.find(polygons)) answers.push_back(pair_answer(pair.a, pair.b));
}

/// Box2D's broad phase, used as its own world uses it. It keeps a tree of enlarged boxes, and looks
/// for pairs only around the shapes that have left theirs. Keeping the earlier pairs is left out.
class Box2dScene {
public:
    explicit Box2dScene(std::shared_ptr<const MovingScene> scene) : scene_(std::move(scene)) {
        for (std::size_t i = 0; i < scene_->rings.size(); ++i) {
            boxes_.push_back(box_of(i));
            proxies_.push_back(broad_phase_.CreateProxy(boxes_.back(), nullptr));
        }
        // At first the boxes all run out together. This reaches the steady state.
        while (frame_ < 20) step();
    }

    /// Returns the number of new pairs.
    std::size_t step() {
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            const b2AABB box = box_of(i);
            broad_phase_.MoveProxy(proxies_[i], box, box.GetCenter() - boxes_[i].GetCenter());
            boxes_[i] = box;
        }
        PairCounter counter;
        broad_phase_.UpdatePairs(&counter);
        ++frame_;
        return counter.count;
    }

private:
    struct PairCounter {
        std::size_t count = 0;

        // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name.
        void AddPair(void* /*a*/, void* /*b*/) { ++count; }
    };

    [[nodiscard]] b2AABB box_of(std::size_t i) const {
        const RigidMap to_world(scene_->motions[i].at(frame_));
        b2AABB box{{b2_maxFloat, b2_maxFloat}, {-b2_maxFloat, -b2_maxFloat}};
        for (const Vec2 local : scene_->rings[i]) {
            const b2Vec2 world = box2d::vector(to_world(local));
            box = {b2Min(box.lowerBound, world), b2Max(box.upperBound, world)};
        }
        return box;
    }

    std::shared_ptr<const MovingScene> scene_;
    b2BroadPhase broad_phase_;
    std::vector<b2AABB> boxes_;
    std::vector<int32> proxies_;
    int frame_ = 0;
};

Contest moving_contest(std::size_t count) {
    support::Random random(1);
    std::vector<Polygon> polygons = support::even_scene(random, count);
    const auto scene = std::make_shared<MovingScene>();
    for (Polygon& polygon : polygons) {
        const Transform pose = polygon.transform();
        scene->motions.push_back(
            {pose.translation, random.point(3), pose.rotation, random.angle()});
        polygon.reset();
        scene->rings.push_back(support::world_rings(polygon)[0]);
    }
    const Batch by_vecgon = [scene, polygons, finder = PairFinder(),
                             frame = 0](Answers& answers) mutable {
        for (std::size_t i = 0; i < polygons.size(); ++i) {
            polygons[i].set_transform(scene->motions[i].at(frame));
        }
        list_pairs(finder, polygons, answers);
        ++frame;
    };
    const Batch by_box2d = for_each_query(
        1, [boxes = std::make_shared<Box2dScene>(scene)](std::size_t) { return boxes->step(); });
    // Boost is not exact, but random input is within its reach, so its answers are checked too.
    return {.vecgon = by_vecgon,
            .peers = {{"Boost.Geometry rtree", boost_frames(scene), true},
                      {"Box2D tree, boxes only", by_box2d}},
            .unordered = true};
}

/// An STRtree that is built anew each time, and polygons that stay prepared. Of each pair, the one
/// with the larger area is asked about the other.
Batch geos_scene(std::span<const Polygon> polygons) {
    std::vector<double> areas;
    for (const Polygon& polygon : polygons) areas.push_back(area(polygon));
    return [areas, shapes = geos::prepare_all(polygons)](Answers& answers) {
        const std::unique_ptr<GEOSSTRtree, geos::Destroy> tree(
            GEOSSTRtree_create_r(geos::context(), 10));
        for (const geos::Prepared& shape : *shapes) {
            GEOSSTRtree_insert_r(geos::context(), tree.get(), shape.geometry.get(),
                                 const_cast<geos::Prepared*>(&shape));
        }
        using Found = std::vector<const geos::Prepared*>;
        const auto collect = [](void* item, void* found) {
            static_cast<Found*>(found)->push_back(static_cast<const geos::Prepared*>(item));
        };
        answers.clear();
        Found near;
        for (std::size_t a = 0; a < shapes->size(); ++a) {
            const geos::Prepared& shape = (*shapes)[a];
            near.clear();
            GEOSSTRtree_query_r(geos::context(), tree.get(), shape.geometry.get(), collect, &near);
            for (const geos::Prepared* other : near) {
                const auto b = static_cast<std::size_t>(other - shapes->data());
                if (std::pair(areas[a], a) > std::pair(areas[b], b) &&
                    shape.meets(other->geometry)) {
                    answers.push_back(pair_answer(std::min(a, b), std::max(a, b)));
                }
            }
        }
    };
}

Row still_row(const std::string& kind, decltype(&support::even_scene) make) {
    return {"scene, 10,000 still, " + kind, [=] {
                support::Random random(1);
                const std::vector<Polygon> polygons = make(random, 10'000);
                const Batch by_vecgon = [polygons,
                                         finder = PairFinder()](Answers& answers) mutable {
                    list_pairs(finder, polygons, answers);
                };
                return Contest{.vecgon = by_vecgon,
                               .peers = {{"GEOS STRtree, prepared", geos_scene(polygons), true}},
                               .unordered = true};
            }};
}

}  // namespace

void add_scene_rows(Table& table) {
    for (const std::size_t count : {10'000U, 100'000U}) {
        table.push_back(
            {"scene, " + with_commas(count) + " moving", [=] { return moving_contest(count); }});
    }
    table.push_back(still_row("mixed", support::mixed_scene));
    table.push_back(still_row("even", support::even_scene));
    table.push_back(still_row("clusters", support::clustered_scene));
    table.push_back(still_row("one far away", support::outlier_scene));
    table.push_back(still_row("a tower", support::tower_scene));
}

}  // namespace vecgon::bench
