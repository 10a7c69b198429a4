#pragma once

#include <optional>
#include <vector>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "model/analysis/usual_code.hpp"
#include "model/scene.hpp"

// One item against all of the scene's visible shapes.
namespace vecgon::app {

std::string_view name_of(Location);

struct Placement {
    ItemPtr shape;
    Location location = Location::outside;
    std::optional<Nearest> nearest;
    bool circle_meets = false;
    std::vector<Vec2> crossings;  ///< Of a ray toward +x, nearest first; if the probe shows it.
    std::optional<FloatVerdict> in_float;
};

struct ProbeStudy {
    ItemPtr probe;
    std::vector<Placement> placements;  ///< For the few nearest shapes, those that hold it first.
};

ProbeStudy study_probe(const Scene&, const ItemPtr& item);

struct RayStudy {
    ItemPtr ray;
    ItemPtr shape;  ///< The first one hit, or null.
    Hit hit;
};

RayStudy study_ray(const Scene&, const ItemPtr& item);

struct MoveStudy {
    ItemPtr mover;
    ItemPtr obstacle;  ///< The first one hit, or null.
    Hit hit;
    bool overlaps_at_end = false;  ///< Any shape.
    bool end_test_finds_obstacle = false;
    std::size_t skipped = 0;  ///< Obstacles too large to sweep against.
};

MoveStudy study_move(const Scene&, const ItemPtr& item);

}  // namespace vecgon::app
