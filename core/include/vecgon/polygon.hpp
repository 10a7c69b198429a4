#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <span>
#include <vector>

#include <vecgon/aabb.hpp>
#include <vecgon/angle.hpp>
#include <vecgon/detail/polygon_state.hpp>
#include <vecgon/segment.hpp>
#include <vecgon/transform.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

/// The indices from `begin` up to, but not including, `end`.
struct IndexRange {
    std::size_t begin = 0, end = 0;

    friend constexpr bool operator==(IndexRange, IndexRange) noexcept = default;
};

/// One or more closed rings, filled even-odd, boundary included. Either winding is fine, as are
/// repeated, closing and collinear vertices. One vertex is a point and two are a segment.
///
/// It is a local outline plus a transform, so nothing drifts, and a move costs about the same at
/// any size and allocates nothing. It is a value; copies share the outline until one of them edits
/// it, so copying is cheap too. `const` use is thread-safe.
///
/// An empty optional or `false` means a non-finite input or result; nothing has changed then.
class Polygon {
public:
    class Vertices;

    /// Empty: it meets nothing. So is a polygon that has been moved from.
    Polygon() noexcept = default;

    /// A polygon of one ring, from a copy of these local vertices. None make an empty polygon.
    [[nodiscard]] static std::optional<Polygon> create(std::span<const Vec2> ring);
    [[nodiscard]] static std::optional<Polygon> create(std::initializer_list<Vec2> ring);

    /// Pieces and holes, in any order. Rings with no vertices are left out.
    [[nodiscard]] static std::optional<Polygon> from_rings(
        std::span<const std::vector<Vec2>> rings);

    /// Appends a vertex to the last ring, in O(log n) on average. An edit drops the index that
    /// speeds up point queries on large outlines; a newly created polygon has it again.
    bool add_vertex(Vec2 local);

    /// Moves one vertex, at the same cost. False also for a bad index.
    bool set_vertex(std::size_t index, Vec2 local);

    /// The number of vertices as given. They are indexed ring after ring.
    [[nodiscard]] std::size_t vertex_count() const noexcept;

    /// The number of pieces and holes. Zero for an empty polygon.
    [[nodiscard]] std::size_t ring_count() const noexcept;

    /// The indices of one ring's vertices. An empty range for a bad index.
    [[nodiscard]] IndexRange ring(std::size_t index) const noexcept;

    /// The vertex as given. NaN for a bad index.
    [[nodiscard]] Vec2 local_vertex(std::size_t index) const noexcept;

    /// Bit for bit `transformed(local_vertex(index), transform())`. NaN for a bad index.
    [[nodiscard]] Vec2 vertex(std::size_t index) const noexcept;

    /// The world vertices, ring after ring, for a range-for. It refers to this polygon.
    [[nodiscard]] Vertices vertices() const& noexcept;
    [[nodiscard]] Vertices vertices() const&& = delete;
    /// From world vertex `index` to the next one in its ring. NaN for a bad index.
    [[nodiscard]] Segment edge(std::size_t index) const noexcept;

    /// The smallest box that holds the world vertices. All zero for an empty polygon.
    [[nodiscard]] Aabb bounds() const noexcept;

    /// From local to world coordinates. A new polygon has the identity.
    [[nodiscard]] Transform transform() const noexcept { return transform_; }

    /// Replaces the transform. A scale of zero is allowed, and flattens the world outline.
    bool set_transform(const Transform& transform) noexcept;

    /// The transform's translation, which is where the local origin is.
    [[nodiscard]] Vec2 position() const noexcept { return transform_.translation; }
    bool set_position(Vec2 translation) noexcept;
    /// Adds to the translation.
    bool translate(Vec2 offset) noexcept;

    /// Adds to the rotation, so it turns about its own origin.
    bool rotate(Angle angle) noexcept;

    /// Multiplies the scale, so it stretches along its local axes.
    bool scale(Vec2 factors) noexcept;

    /// The same on both axes.
    bool scale(float factor) noexcept;

    /// Mirrors left and right on the world's axes, about its own origin.
    bool flip_horizontal() noexcept;

    /// Mirrors top and bottom on the world's axes, about its own origin.
    bool flip_vertical() noexcept;

    /// Back to the identity transform.
    void reset() noexcept;

private:
    friend detail::PolygonAccess;

    detail::PolygonState state_;
    Transform transform_;
};

/// A sized forward range of `Vec2` values.
class Polygon::Vertices {
public:
    class Iterator {
    public:
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;
        using value_type = Vec2;
        using reference = Vec2;
        using difference_type = std::ptrdiff_t;

        Iterator() noexcept = default;

        [[nodiscard]] Vec2 operator*() const noexcept { return polygon_->vertex(index_); }
        Iterator& operator++() noexcept { return *this = {polygon_, index_ + 1}; }
        Iterator operator++(int) noexcept { return {polygon_, index_++}; }
        friend bool operator==(Iterator, Iterator) noexcept = default;

    private:
        friend Vertices;
        Iterator(const Polygon* polygon, std::size_t index) noexcept
            : polygon_(polygon), index_(index) {}

        const Polygon* polygon_ = nullptr;
        std::size_t index_ = 0;
    };

    [[nodiscard]] Iterator begin() const noexcept { return {polygon_, 0}; }
    [[nodiscard]] Iterator end() const noexcept { return {polygon_, size()}; }
    [[nodiscard]] std::size_t size() const noexcept { return polygon_->vertex_count(); }

private:
    friend Polygon;
    explicit Vertices(const Polygon* polygon) noexcept : polygon_(polygon) {}

    const Polygon* polygon_;
};

inline Polygon::Vertices Polygon::vertices() const& noexcept { return Vertices(this); }

}  // namespace vecgon
