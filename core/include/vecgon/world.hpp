#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <vecgon/segment.hpp>
#include <vecgon/shape.hpp>
#include <vecgon/transform.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

namespace detail {
struct WorldAccess;
struct WorldState;
}  // namespace detail

/// Names a shape in a world. Ids rise in the order of adding, depend only on the world's sequence
/// of edits, and are never used twice.
enum class ShapeId : std::uint64_t { none };

/// What a world knows of a shape besides its geometry.
struct Collider {
    /// One bit for each layer that it is on.
    std::uint32_t layers = 1;
    /// If not zero, the way that its solid side faces. No transform turns it. Only
    /// `move_and_slide` and `step_walk` heed it.
    Vec2 one_way{};
    /// The game's own.
    std::uint64_t user = 0;

    friend constexpr bool operator==(const Collider&, const Collider&) noexcept = default;
};

/// A query sees the shapes that have a layer in `mask`, except for `ignore`.
struct Filter {
    std::uint32_t mask = ~0U;
    ShapeId ignore = ShapeId::none;

    friend constexpr bool operator==(Filter, Filter) noexcept = default;
};

/// A level and what moves in it. Its index keeps itself fit, whatever the order of edits.
///
/// It is a value: a copy is a snapshot for rollback, and goes on to give the same ids and answers.
/// `const` use is thread-safe. An edit that gives `false` had a stale id or a non-finite value, and
/// has changed nothing.
class World {
public:
    /// Empty, as is a world that has been moved from. It allocates nothing.
    World() noexcept;
    World(const World& other);
    World(World&& other) noexcept;
    /// Reuses this world's memory.
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// An empty shape gets an id too, and meets nothing. Gives `none` if `one_way` is not finite,
    /// or if there are `max_size` shapes already.
    ShapeId add(Shape shape, Collider collider = {});
    /// Its id is stale from then on.
    bool remove(ShapeId id);
    /// These three keep the shape's id, and its place in the order of adding.
    bool set_transform(ShapeId id, const Transform& transform);
    bool set_shape(ShapeId id, Shape shape);
    bool set_collider(ShapeId id, Collider collider);

    /// Null for a stale id. They last until the next edit.
    [[nodiscard]] const Shape* shape(ShapeId id) const noexcept;
    [[nodiscard]] const Collider* collider(ShapeId id) const noexcept;

    /// Empty shapes count.
    [[nodiscard]] std::size_t size() const noexcept;
    /// In the order of adding.
    [[nodiscard]] std::vector<ShapeId> ids() const;

    static constexpr std::size_t max_size = std::size_t{1} << 26;

private:
    friend detail::WorldAccess;

    std::unique_ptr<detail::WorldState> state_;
};

// Every answer is that of asking each shape in turn, and ties go to the shape that was added first.
// The queries allocate nothing, except to make `out` longer. They replace what `out` held.

/// A `Hit` on one of a world's shapes.
struct WorldHit {
    ShapeId shape{};
    float t = 0;
    Vec2 point{}, normal{};
    /// The edge of that shape's core that was hit, by the index of the vertex that it starts at. At
    /// a corner it is one of the two, and from a start inside it is 0.
    std::size_t edge = 0;

    friend constexpr bool operator==(const WorldHit&, const WorldHit&) noexcept = default;
};

/// The first shape on the way from `path.a` to `path.b`.
[[nodiscard]] std::optional<WorldHit> cast(Segment path, const World& world,
                                           Filter filter = {}) noexcept;

/// The first hit on each shape along the path, ordered by `t`.
void cast_all(Segment path, const World& world, std::vector<WorldHit>& out, Filter filter = {});

/// Whether `cast` would find nothing. It is quicker, since any hit settles it.
[[nodiscard]] bool has_line_of_sight(Segment path, const World& world, Filter filter = {}) noexcept;

/// The rest of `path` after it bounces, where `hit` is what `cast` gave for the same arguments. It
/// can be cast as it is: it starts clear of every shape, a few float steps from the hit, or further
/// back where there is no room there. Empty if `path` began in or on a shape.
[[nodiscard]] std::optional<Segment> ricochet(Segment path, const WorldHit& hit, const World& world,
                                              Filter filter = {}) noexcept;

/// The first shape that `mover` hits as it travels by `move`.
[[nodiscard]] std::optional<WorldHit> sweep(const Shape& mover, Vec2 move, const World& world,
                                            Filter filter = {});

/// The shapes for which `intersects` is true, in the order of adding.
void find_intersecting(const Shape& shape, const World& world, std::vector<ShapeId>& out,
                       Filter filter = {});

/// The shapes for which `overlaps` is true, in the order of adding.
void find_overlapping(const Shape& shape, const World& world, std::vector<ShapeId>& out,
                      Filter filter = {});

/// One of a world's shapes, and the gap to it. `gap` is all zero if the two meet.
struct NearestShape {
    ShapeId shape{};
    Gap gap{};
};

/// The shape with the least gap from `from`, if that is no more than `max_distance`. To search from
/// a point, pass `Circle{point}`.
[[nodiscard]] std::optional<NearestShape> find_nearest(
    const Shape& from, const World& world, Filter filter = {},
    float max_distance = std::numeric_limits<float>::max()) noexcept;

/// Two shapes that meet: `a` from the first set of layers, and `b` from the second. If either order
/// would do, `a` was added first.
struct ShapePair {
    ShapeId a{}, b{};

    friend constexpr std::strong_ordering operator<=>(ShapePair, ShapePair) noexcept = default;
};

/// Follows which shapes of two sets of layers intersect, from frame to frame. It is a value, so
/// copy it with its world for rollback. The lists are sorted, and last until the next `update`.
class PairTracker {
public:
    /// A pair has one shape with a layer in `mask_a`, and another with one in `mask_b`.
    explicit PairTracker(std::uint32_t mask_a = ~0U, std::uint32_t mask_b = ~0U) noexcept
        : mask_a_(mask_a), mask_b_(mask_b) {}

    /// Its time grows with the number of shapes in `mask_a`, so put the fewer there.
    void update(const World& world);

    [[nodiscard]] std::span<const ShapePair> pairs() const noexcept { return pairs_; }
    /// Since the update before. A pair also ends when one of its shapes is removed.
    [[nodiscard]] std::span<const ShapePair> began() const noexcept { return began_; }
    [[nodiscard]] std::span<const ShapePair> ended() const noexcept { return ended_; }

private:
    std::uint32_t mask_a_, mask_b_;
    std::vector<ShapePair> pairs_, earlier_, began_, ended_;
};

/// A surface that turned, stopped or pushed a mover.
struct WorldContact {
    ShapeId shape{};
    /// A unit vector that faces the mover.
    Vec2 normal{};

    friend constexpr bool operator==(WorldContact, WorldContact) noexcept = default;
};

/// A list that needs no allocation. Past `capacity`, it keeps the latest.
class WorldContacts {
public:
    using value_type = WorldContact;
    using const_iterator = const WorldContact*;

    static constexpr std::size_t capacity = 8;

    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] const WorldContact* begin() const noexcept { return items_.data(); }
    [[nodiscard]] const WorldContact* end() const noexcept { return items_.data() + size_; }
    /// `index` must be less than `size()`.
    [[nodiscard]] const WorldContact& operator[](std::size_t index) const noexcept {
        return items_[index];
    }

    friend constexpr bool operator==(const WorldContacts&, const WorldContacts&) noexcept = default;

private:
    friend detail::WorldAccess;

    std::array<WorldContact, capacity> items_{};
    std::size_t size_ = 0;
};

/// What happened in `move_and_slide`.
struct WorldSlide {
    /// The mover began in an overlap that only a move through something else would end, or one
    /// longer than the least width of its hull (at least 16 float steps). It has not moved.
    bool crushed = false;
    /// The shapes that overlapped it at the start, and then each surface that the move met.
    WorldContacts contacts{};
};

/// Moves `mover` by `move`, sliding along what it meets, by editing its translation. It first takes
/// the shortest move out of any overlap. Unless `crushed`, it ends overlapping nothing. It may
/// leave or follow a shape with no area, such as a chain. A non-finite `move` counts as zero.
///
/// It does not catch on joints: it rides over a ledge of up to 8 float steps or 2^-15 of its own
/// size. It leaves a few float steps of room on a slanted or a round surface.
///
/// An edge of a one-way shape stops it only if the edge's outward normal has a positive dot product
/// with `one_way`, and all of the mover starts on its outer side, to four float steps. Over the
/// upper end of a slanted edge, that is the side of any direction from its normal to `one_way`, and
/// the round ends of a shape with a radius count too. The joints within a slanted row of one-way
/// shapes stop nothing that is passing through it.
///
/// If the mover is also in the world, name it in `filter.ignore`, and afterwards pass its new
/// transform to `World::set_transform`. An ordinary step of a circle, a capsule or a convex mover
/// of up to eight vertices allocates nothing.
WorldSlide move_and_slide(Shape& mover, Vec2 move, const World& world, Filter filter = {});

}  // namespace vecgon
