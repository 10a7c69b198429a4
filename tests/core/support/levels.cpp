#include "core/support/levels.hpp"

namespace vecgon::support {
namespace {

float level_coordinate(std::size_t cell) { return 4 * static_cast<float>(cell); }

Vec2 ground_vertex(std::size_t i) { return {level_coordinate(i), static_cast<float>(i % 2)}; }

}  // namespace

Ring hole_ring(std::size_t index, std::size_t columns) {
    const Vec2 corner{level_coordinate(index % columns), level_coordinate(index / columns)};
    return rectangle(corner, corner + Vec2{2, 2});
}

Rings floor_with_holes(std::size_t count, std::size_t columns) {
    const std::size_t rows = (count + columns - 1) / columns;
    Rings rings{rectangle({-2, -2}, {level_coordinate(columns), level_coordinate(rows)})};
    for (std::size_t i = 0; i < count; ++i) rings.push_back(hole_ring(i, columns));
    return rings;
}

Rings chain_ground(std::size_t segments) {
    Rings rings;
    for (std::size_t i = 0; i < segments; ++i)
        rings.push_back({ground_vertex(i), ground_vertex(i + 1)});
    return rings;
}

Ring solid_ground(std::size_t segments) {
    Ring ring{{level_coordinate(segments), -8}, {0, -8}};
    for (std::size_t i = 0; i <= segments; ++i) ring.push_back(ground_vertex(i));
    return ring;
}

std::vector<Polygon> tiled_floor(Vec2 origin, Angle slope, const Ring& tile) {
    std::vector<Polygon> tiles;
    for (float x = -32; x < 400; x += 16) {
        tiles.push_back(polygon_of({tile}, {origin + rotated({x, 0}, slope), slope}));
    }
    return tiles;
}

}  // namespace vecgon::support
