#include "edit/snapping.hpp"

#include <vecgon/query.hpp>
#include <vecgon/segment.hpp>

#include "base/numbers.hpp"
#include "base/outline.hpp"

namespace vecgon::app {

Point tidied(Point world, const Camera& camera) {
    const double resolution = 2 / camera.zoom;
    return {tidy(world.x, resolution), tidy(world.y, resolution)};
}

std::optional<Vec2> snap(const Scene& scene, const View& view, const SnapOptions& options,
                         const Selection& moving, Point world) {
    if (!options.on) return std::nullopt;
    const double step = view.camera.minor_step();
    const auto on_line = [&](double value) {
        return tidy(std::round(value / step) * step, step / 100);
    };
    const Vec2 on_grid = narrow(Point{on_line(world.x), on_line(world.y)});

    const double reach = 10 * view.ui_scale / view.camera.zoom;
    std::optional<Vec2> vertex, on_edge;
    double vertex_distance = reach, edge_distance = reach;
    for (const ItemPtr& item : scene.items) {
        const Polygon* polygon = visible_outline(*item);
        if (polygon == nullptr || !item->bounds().padded(reach).holds(world) ||
            moving.holds(item->id))
            continue;
        const NearOutline near = near_outline(*polygon, world);
        if (options.vertices && near.vertex_distance < vertex_distance) {
            vertex_distance = near.vertex_distance;
            vertex = polygon->vertex(near.vertex);
        }
        if (!options.edges) continue;
        if (item->radius() > 0) {
            const Point aim = options.grid ? widen(on_grid) : world;
            const double away = std::abs(near.edge_distance - item->radius());
            if (away >= edge_distance || contains(*polygon, narrow(world))) continue;
            edge_distance = away;
            // On a side that follows the grid, the grid's point is as good and rounder.
            const Point level = nearest_on_surface(*polygon, item->radius(), aim);
            const bool follows_grid =
                (level.x == aim.x || level.y == aim.y) && norm(level - world) <= step;
            on_edge =
                narrow(follows_grid ? level : nearest_on_surface(*polygon, item->radius(), world));
        } else if (near.edge_distance < edge_distance) {
            edge_distance = near.edge_distance;
            const Segment edge = polygon->edge(near.edge);
            const bool slanted = edge.a.x != edge.b.x && edge.a.y != edge.b.y;
            on_edge = nearest_point(
                edge, options.grid && !slanted ? on_grid : narrow(tidied(world, view.camera)));
        }
    }
    if (vertex) return vertex;
    if (on_edge) return on_edge;
    return options.grid ? std::optional(on_grid) : std::nullopt;
}

}  // namespace vecgon::app
