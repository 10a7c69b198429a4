#include "canvas/vertex_cache.hpp"

#include <utility>

namespace vecgon::app {
namespace {

bool same_rings(const Polygon& a, const Polygon& b) {
    bool same = a.ring_count() == b.ring_count();
    for (std::size_t r = 0; same && r < a.ring_count(); ++r) same = a.ring(r) == b.ring(r);
    return same;
}

}  // namespace

std::optional<Rect> VertexCache::follow(ItemId id, const std::shared_ptr<const Polygon>& shape) {
    const auto before = std::exchange(polygon_, shape);
    const bool same_item = std::exchange(id_, id) == id;
    if (!shape || shape == before) return std::nullopt;
    const Polygon& polygon = *shape;
    const bool edited = before && same_item && same_rings(*before, polygon);
    vertices_.resize(polygon.vertex_count());
    boxes_.resize((vertices_.size() + run - 1) / run);
    std::vector<bool> stale(boxes_.size(), !edited);

    Rect moved;
    for (std::size_t r = 0; r < polygon.ring_count(); ++r) {
        const IndexRange ring = polygon.ring(r);
        for (std::size_t i = ring.begin; i < ring.end; ++i) {
            const Vec2 vertex = polygon.vertex(i);
            if (vertices_[i] == vertex) continue;
            const Vec2 old = std::exchange(vertices_[i], vertex);
            if (!edited) continue;
            stale[i / run] = true;
            // A neighbour that has moved too adds its other place in its own turn.
            const Vec2 previous = vertices_[(i == ring.begin ? ring.end : i) - 1];
            const Vec2 next = vertices_[i + 1 == ring.end ? ring.begin : i + 1];
            for (const Vec2 each : {old, vertex, previous, next}) moved.add(widen(each));
        }
    }
    for (std::size_t b = 0; b < boxes_.size(); ++b) {
        if (!stale[b]) continue;
        boxes_[b] = {};
        for (std::size_t i = b * run; i < std::min((b + 1) * run, vertices_.size()); ++i)
            boxes_[b].add(widen(vertices_[i]));
    }
    return edited ? std::optional(moved) : std::nullopt;
}

}  // namespace vecgon::app
