#pragma once

#include <vecgon/contact.hpp>

#include "items/kind.hpp"

namespace vecgon::app {

struct RayHit {
    SceneCollider shape;
    Segment path;  ///< What was left of the ray before this hit.
    Hit hit;
};

struct RayAnswer {
    std::vector<RayHit> hits;
    std::optional<Segment> last;  ///< What was left after them, if that reached its end.

    [[nodiscard]] bool has_bounced() const { return hits.size() > (last ? 0U : 1U); }
};

struct Ray {
    static constexpr Kind kind{"ray",
                               "Ray probe",
                               "Finds the first point that a segment meets, and the normal there",
                               {.query = true}};
    using Answer = RayAnswer;

    Vec2 position;
    Vec2 end{160, 0};
    int bounces = 0;
};

Fields fields(Ray&);
Handles handles(const Ray&);
void drag(Ray&, std::size_t handle, Vec2 to);
std::vector<Vec2*> positions(Ray&);
Rect extent(const Ray&);
void start_at_size(Ray&, float unit);

Report describe(const Ray&, const ItemContext&);
void paint(const Ray&, const ItemContext&, const Canvas&);
void write_code(const Ray&, const ItemContext&, Snippet&);

std::optional<Rect> query_region(const Ray&);
RayAnswer ask(const Ray&, const QueryContext&);
std::vector<ItemId> subjects(const RayAnswer&);
void write_tests(const Ray&, const QueryContext&, TestFile&);

}  // namespace vecgon::app
