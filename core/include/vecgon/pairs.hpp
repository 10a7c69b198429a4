#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include <vecgon/polygon.hpp>

namespace vecgon {

/// The indices of two polygons, with `a < b`.
struct Pair {
    std::uint32_t a = 0, b = 0;

    friend constexpr std::strong_ordering operator<=>(Pair, Pair) noexcept = default;
};

/// Finds all the polygons of a scene that meet. Keep one between frames: it reuses its buffers, and
/// remembers nothing else. Each thread needs its own.
class PairFinder {
public:
    /// Allocates nothing until the first `find`.
    PairFinder() noexcept;
    /// A copy starts with buffers of its own.
    PairFinder(const PairFinder& other) noexcept;
    PairFinder(PairFinder&& other) noexcept;
    PairFinder& operator=(PairFinder other) noexcept;
    ~PairFinder();

    /// Every pair for which `intersects` is true, once, stopping at `max_pairs`. The order is not
    /// sorted, but is the same for the same input. The result lasts until the next call.
    [[nodiscard]] std::span<const Pair> find(std::span<const Polygon> polygons,
                                             std::size_t max_pairs = SIZE_MAX);

private:
    struct Buffers;
    std::unique_ptr<Buffers> buffers_;
};

}  // namespace vecgon
