#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <vecgon/polygon.hpp>

namespace vecgon::detail {

/// Closed rings of finite points, with no -0.
struct FlatRings {
    std::vector<Vec2> points;
    std::vector<std::uint32_t> ends;

    [[nodiscard]] std::size_t size() const noexcept { return ends.size(); }
    [[nodiscard]] std::uint32_t begin_of(std::size_t ring) const noexcept {
        return ring == 0 ? 0 : ends[ring - 1];
    }
    [[nodiscard]] std::span<const Vec2> operator[](std::size_t ring) const noexcept {
        return std::span(points).subspan(begin_of(ring), ends[ring] - begin_of(ring));
    }

    /// Makes a ring of the points since the last one.
    void close() { ends.push_back(static_cast<std::uint32_t>(points.size())); }

    /// Adds a ring, less its vertices that lie straight between their neighbours. It has no
    /// repeats.
    void add_corners_of(std::span<const Vec2> ring);

    /// Replaces these with the polygon's world rings.
    void assign(const Polygon& polygon);

    /// It has no index for point queries, which would cost more than most operations here.
    [[nodiscard]] Polygon polygon() const;
};

/// Exact, for a simple ring with no repeats.
bool is_positively_wound(std::span<const Vec2> ring) noexcept;

inline FlatRings rings_of(const Polygon& polygon) {
    FlatRings rings;
    rings.assign(polygon);
    return rings;
}

}  // namespace vecgon::detail
