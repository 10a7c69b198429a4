#include "model/analysis/probe_study.hpp"

#include <algorithm>

#include "model/analysis/pair_study.hpp"

namespace vecgon::app {
namespace {

std::vector<Vec2> ray_crossings(const Polygon& polygon, Vec2 from) {
    std::vector<Vec2> crossings;
    for (std::size_t i = 0; i < polygon.vertex_count(); ++i) {
        const Segment edge = polygon.edge(i);
        if ((edge.a.y > from.y) == (edge.b.y > from.y)) continue;
        if (side(edge, from) != (edge.b.y > edge.a.y ? 1 : -1)) continue;
        const Point a = widen(edge.a);
        const Point along = widen(edge.b) - a;
        crossings.push_back({narrow(a.x + along.x * (from.y - a.y) / along.y), from.y});
    }
    std::ranges::sort(crossings, {}, &Vec2::x);
    return crossings;
}

double distance_to(const Aabb& box, Vec2 point) {
    const Vec2 nearest{std::clamp(point.x, box.min.x, box.max.x),
                       std::clamp(point.y, box.min.y, box.max.y)};
    return norm(widen(nearest) - widen(point));
}

}  // namespace

std::string_view name_of(Location location) {
    if (location == Location::boundary) return "boundary";
    return location == Location::inside ? "inside" : "outside";
}

ProbeStudy study_probe(const Scene& scene, const ItemPtr& item) {
    constexpr std::size_t max_shapes = 8;
    const Probe& probe = *item->as<Probe>();
    std::vector<std::pair<double, const ItemPtr*>> shapes;
    for (const ItemPtr& other : scene.items) {
        const Polygon* polygon = visible_polygon(*other);
        if (polygon == nullptr) continue;
        const double away = distance_to(polygon->bounds(), probe.position);
        shapes.emplace_back(away == 0 && contains(*polygon, probe.position) ? -1 : away, &other);
    }
    const auto kept =
        shapes.begin() + static_cast<std::ptrdiff_t>(std::min(max_shapes, shapes.size()));
    std::partial_sort(shapes.begin(), kept, shapes.end());
    shapes.erase(kept, shapes.end());

    ProbeStudy study{item, {}};
    for (const auto& entry : shapes) {
        Placement& placement = study.placements.emplace_back();
        placement.shape = *entry.second;
        const Polygon& polygon = placement.shape->polygon();
        placement.location = locate(polygon, probe.position);
        placement.nearest = nearest_boundary_point(polygon, probe.position);
        placement.circle_meets = intersects_circle(polygon, probe.position, probe.radius);
        if (probe.show_ray) placement.crossings = ray_crossings(polygon, probe.position);
        if (scene.settings.compare) placement.in_float = float_contains(polygon, probe.position);
    }
    std::ranges::stable_sort(study.placements, {}, [](const Placement& p) {
        return std::pair{p.location == Location::outside,
                         p.nearest ? p.nearest->distance : HUGE_VALF};
    });
    return study;
}

RayStudy study_ray(const Scene& scene, const ItemPtr& item) {
    const Ray& ray = *item->as<Ray>();
    RayStudy study{item, nullptr, {}};
    for (const ItemPtr& other : scene.items) {
        const Polygon* polygon = visible_polygon(*other);
        if (polygon == nullptr) continue;
        const auto hit = cast({ray.position, ray.end}, *polygon);
        if (hit && (!study.shape || hit->t < study.hit.t)) study = {item, other, *hit};
    }
    return study;
}

MoveStudy study_move(const Scene& scene, const ItemPtr& item) {
    const PolygonItem& mover = *item->as<PolygonItem>();
    Polygon at_end = mover.polygon;
    (void)at_end.translate(mover.move);
    Rect swept = extent(mover);
    swept.add(widen(at_end.bounds()));

    MoveStudy study;
    study.mover = item;
    for (const ItemPtr& other : scene.items) {
        const Polygon* polygon = visible_polygon(*other);
        if (polygon == nullptr || other == item || !swept.meets(widen(polygon->bounds()))) continue;
        if (pair_size(mover.polygon, *polygon) > max_sweep_size) {
            ++study.skipped;
            continue;
        }
        const Relation ending = relate(at_end, *polygon);
        study.overlaps_at_end = study.overlaps_at_end || is_overlap(ending);
        const auto hit = sweep(mover.polygon, mover.move, *polygon);
        if (hit && (!study.obstacle || hit->t < study.hit.t)) {
            study.obstacle = other;
            study.hit = *hit;
            study.end_test_finds_obstacle = ending != Relation::disjoint;
        }
    }
    return study;
}

}  // namespace vecgon::app
