// A world under random edits, against asking each of a plain list of shapes in turn.

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include <vecgon/world.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"
#include "core/support/shapes.hpp"

namespace vecgon::world_queries_test {

using namespace support;
using contact_shapes::rounds;

struct Entry {
    ShapeId id;
    Shape shape;
    std::uint32_t layers;
};

class Mirror {
public:
    /// On the lattice, most answers are ties and touches.
    Mirror(std::uint64_t seed, bool on_lattice, float size)
        : random_(seed), on_lattice_(on_lattice), size_(size) {}

    void edit(int share_of_additions) {
        if (list_.empty() || random_.integer(1, 100) <= share_of_additions) {
            Entry entry{{}, shape(), layers()};
            entry.id = world_.add(entry.shape, {entry.layers});
            list_.push_back(entry);
            return;
        }
        const auto entry = list_.begin() + static_cast<std::ptrdiff_t>(random_.index(list_.size()));
        switch (random_.index(8)) {
            case 0: ASSERT_TRUE(world_.set_shape(entry->id, entry->shape = shape())); return;
            case 1: ASSERT_TRUE(world_.set_collider(entry->id, {entry->layers = layers()})); return;
            case 2: entry->shape.set_position(point(12)); break;
            case 3: entry->shape.rotate(on_lattice_ ? degrees(90) : random_.angle()); break;
            case 4:
            case 5: entry->shape.translate(point(0.7)); break;
            default:
                ASSERT_TRUE(world_.remove(entry->id));
                list_.erase(entry);
                return;
        }
        ASSERT_TRUE(world_.set_transform(entry->id, entry->shape.transform()));
    }

    void check() {
        ASSERT_EQ(world_.size(), list_.size());
        filter_ = {random_.coin() ? ~0U : layers(),
                   list_.empty() ? ShapeId::none : list_.back().id};
        const Vec2 start = point(12);
        check_ray({start, random_.coin() ? point(12) : start + point(2)});
        const Shape mover = shape();
        check_sweep(mover, point(6));
        check_nearby(mover);
    }

    void check_pairs() {
        const std::uint32_t mask_a = layers();
        const std::uint32_t mask_b = layers();
        const auto fits = [&](const Entry& a, const Entry& b) {
            return (a.layers & mask_a) != 0 && (b.layers & mask_b) != 0;
        };
        std::vector<ShapePair> expected;
        for (const Entry& a : list_) {
            for (const Entry& b : list_) {
                if (!fits(a, b) || (fits(b, a) && b.id <= a.id)) continue;
                if (intersects(a.shape, b.shape)) expected.push_back({a.id, b.id});
            }
        }
        PairTracker tracker(mask_a, mask_b);
        tracker.update(world_);
        ASSERT_THAT(tracker.pairs(), testing::ElementsAreArray(expected));
    }

private:
    Vec2 point(double reach) {
        const Vec2 any = random_.point(reach);
        return (on_lattice_ ? Vec2{std::round(any.x), std::round(any.y)} : any) * size_;
    }

    std::uint32_t layers() { return static_cast<std::uint32_t>(random_.index(8)) << 29; }

    Shape shape() {
        const std::size_t kind = random_.index(40);
        const Vec2 place = point(12);
        if (kind == 0) return {};
        if (!on_lattice_) return any_shape(random_, place, size_ * (kind == 1 ? 8 : 0.6F));
        if (kind < 20) return placed(Aabb{{}, {size_, size_}}, {place});
        return placed(Capsule{{}, point(1), kind < 30 ? size_ / 2 : 0}, {place});
    }

    [[nodiscard]] bool is_seen(const Entry& entry) const {
        return (entry.layers & filter_.mask) != 0 && entry.id != filter_.ignore;
    }

    template <class Ask>
    [[nodiscard]] std::vector<WorldHit> all_hits(const Ask& ask) const {
        std::vector<WorldHit> hits;
        for (const Entry& entry : list_) {
            const std::optional<Hit> hit = is_seen(entry) ? ask(entry.shape) : std::nullopt;
            if (hit) hits.push_back({entry.id, hit->t, hit->point, hit->normal});
        }
        std::ranges::stable_sort(hits, {}, &WorldHit::t);
        return hits;
    }

    /// It must be the first of `hits`, and name an edge that is at its point.
    void check_first(std::optional<WorldHit> found, const std::vector<WorldHit>& hits) const {
        ASSERT_EQ(found.has_value(), !hits.empty());
        if (!found) return;
        const Shape& wall = *world_.shape(found->shape);
        const Segment edge = wall.core().edge(std::exchange(found->edge, 0));
        ASSERT_EQ(*found, hits[0]);
        if (found->normal == Vec2{}) return;
        const float off = distance(found->point, nearest_point(edge, found->point));
        ASSERT_NEAR(off, wall.radius(), 1e-4 * size_);
    }

    void check_ray(Segment path) const {
        const auto hits = all_hits([&](const Shape& wall) { return cast(path, wall); });
        check_first(cast(path, world_, filter_), hits);
        ASSERT_EQ(has_line_of_sight(path, world_, filter_), hits.empty());
        std::vector<WorldHit> found(3);
        cast_all(path, world_, found, filter_);
        for (WorldHit& hit : found) hit.edge = 0;
        ASSERT_EQ(found, hits);
    }

    void check_sweep(const Shape& mover, Vec2 move) const {
        check_first(sweep(mover, move, world_, filter_),
                    all_hits([&](const Shape& wall) { return sweep(mover, move, wall); }));
    }

    void check_nearby(const Shape& shape) const {
        std::vector<ShapeId> meeting, overlapping, found;
        ShapeId nearest = ShapeId::none;
        float least = infinite;
        for (const Entry& entry : list_) {
            if (!is_seen(entry) || entry.shape.empty() || shape.empty()) continue;
            if (intersects(shape, entry.shape)) meeting.push_back(entry.id);
            if (overlaps(shape, entry.shape)) overlapping.push_back(entry.id);
            const float apart = gap(shape, entry.shape).value_or(Gap{}).distance;
            if (apart < least) nearest = entry.id;
            least = std::min(least, apart);
        }
        find_intersecting(shape, world_, found, filter_);
        ASSERT_EQ(found, meeting);
        find_overlapping(shape, world_, found, filter_);
        ASSERT_EQ(found, overlapping);
        ASSERT_EQ(find_nearest(shape, world_, filter_).value_or(NearestShape{}).shape, nearest);
        ASSERT_EQ(find_nearest(shape, world_, filter_, size_).has_value(), least <= size_);
    }

    Random random_;
    bool on_lattice_;
    float size_;
    World world_;
    std::vector<Entry> list_;
    Filter filter_;
};

TEST(World, AnswersAsEachShapeWouldThroughRandomEdits) {
    constexpr std::array sizes{1.0F, 0x1p-110F, 0x1p110F};
    for (int run = 0; run < rounds(6); ++run) {
        const auto seed = static_cast<std::size_t>(run);
        Mirror mirror(seed, run % 2 == 0, sizes[seed % sizes.size()]);
        // It grows, churns, and dwindles to nothing.
        for (const int share_of_additions : {90, 20, 20, 0, 0, 0, 0}) {
            for (int i = 0; i < 300; ++i) {
                SCOPED_TRACE(testing::Message() << run << ' ' << share_of_additions << ' ' << i);
                mirror.edit(share_of_additions);
                if (i % 6 == 0) mirror.check();
                if (HasFailure()) return;
            }
            mirror.check_pairs();
        }
    }
}

}  // namespace vecgon::world_queries_test
