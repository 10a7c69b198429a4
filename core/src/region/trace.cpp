#include <array>

#include <vecgon/region.hpp>

#include "region/overlay/overlay.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// A straight stretch of the boundary that is still growing.
struct Stretch {
    /// 1 if the pixel on its left is the solid one, -1 for its right, and 0 where there is none.
    int weight = 0;
    Vec2 start;

    /// It ends where its sides change, so stretches meet only at their ends.
    void reach(Vec2 point, int next_weight, Chains& chains) {
        if (next_weight == weight) return;
        if (weight != 0) chains.add_path(std::array{start, point}, {{weight, 0}}, false);
        *this = {next_weight, point};
    }
};

}  // namespace

std::optional<Polygon> traced(std::span<const std::uint8_t> alpha, std::size_t width,
                              std::size_t height, std::uint8_t threshold) {
    constexpr std::size_t longest = std::size_t{1} << 24;
    if (width > longest || height > longest || std::uint64_t{width} * height != alpha.size()) {
        return std::nullopt;
    }
    if (alpha.empty()) return Polygon();
    // Before the first row or column, an index wraps round to past the last.
    const auto solid = [&](std::size_t x, std::size_t y) {
        return x < width && y < height && alpha[y * width + x] >= threshold ? 1 : 0;
    };
    Chains chains;
    std::vector<Stretch> columns(width + 1);
    for (std::size_t y = 0; y <= height; ++y) {
        Stretch row;
        for (std::size_t x = 0; x <= width; ++x) {
            const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
            row.reach(corner, solid(x, y) - solid(x, y - 1), chains);
            columns[x].reach(corner, solid(x - 1, y) - solid(x, y), chains);
        }
    }
    return boundary_of(Arrangement(chains.points, chains.list), is_positive_in_a).polygon();
}

std::optional<Polygon> traced(std::initializer_list<std::uint8_t> alpha, std::size_t width,
                              std::size_t height, std::uint8_t threshold) {
    return traced(std::span(alpha.begin(), alpha.size()), width, height, threshold);
}

}  // namespace vecgon
