#pragma once

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "items/kind.hpp"
#include "queries/usual_code.hpp"

namespace vecgon::app {

struct Placement {
    SceneCollider shape;
    Location location = Location::outside;
    std::optional<Nearest> nearest;  ///< On its core.
    bool in_core = false;
    bool circle_meets = false;
    std::vector<Vec2> crossings;  ///< Of a ray toward +x, nearest first; if the probe shows it.
    std::optional<FloatVerdict> in_float;
};

/// For the few nearest shapes, those that hold the point first.
using Placements = std::vector<Placement>;

struct Probe {
    static constexpr Kind kind{
        "point", "Point probe", "Says inside, boundary or outside for each shape", {.query = true}};
    using Answer = Placements;

    Vec2 position;
    float radius = 0;
    bool show_ray = false;
};

Fields fields(Probe&);
Handles handles(const Probe&);
Rect extent(const Probe&);

Report describe(const Probe&, const ItemContext&);
void paint(const Probe&, const ItemContext&, const Canvas&);
void write_code(const Probe&, const ItemContext&, Snippet&);

std::optional<Rect> query_region(const Probe&);
Placements ask(const Probe&, const QueryContext&);
std::vector<ItemId> subjects(const Placements&);
void write_tests(const Probe&, const QueryContext&, TestFile&);

Vec2 as_point(const Probe&);
std::string_view beyond_geometry(const Probe&);

}  // namespace vecgon::app
