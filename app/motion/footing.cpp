#include "motion/footing.hpp"

#include "motion/player_settings.hpp"

namespace vecgon::app {

std::optional<Surface> touch_of(const Shape& body, WorldContact contact, const Walls& walls,
                                const Walk& walk) {
    const std::optional<Vec2> point = contact_point(body, contact, walls.world());
    if (!point) return std::nullopt;
    return Surface{walls.owner_of(contact.shape)->item, *point, contact.normal,
                   surface_kind(contact.normal, walk)};
}

std::vector<Surface> touches_of(const Shape& body, const WorldContacts& contacts,
                                const Walls& walls, const Walk& walk) {
    std::vector<Surface> touches;
    for (const WorldContact contact : contacts) {
        if (auto touch = touch_of(body, contact, walls, walk)) touches.push_back(std::move(*touch));
    }
    return touches;
}

std::optional<Surface> touch_against(const std::vector<Surface>& touches, Vec2 wanted) {
    std::optional<Surface> found;
    float most = 0;
    for (const Surface& touch : touches) {
        const float against = -dot(touch.normal, wanted);
        if (touch.kind == SurfaceKind::floor || !(against > most)) continue;
        most = against;
        found = touch;
    }
    return found;
}

std::optional<float> ledge_beyond(const Surface& touch, const Shape& body, const World& world,
                                  const Walk& walk) {
    const Vec2 size = narrow(widen(body.bounds()).size());
    const Vec2 foot{touch.point.x - std::copysign(size.x / 50, touch.normal.x),
                    feet_of(body, walk.up).y};
    // From the lowest of these heights that is in the open, so as to pass under any roof.
    for (const float heights : {0.5F, 1.F, 2.F, 4.F}) {
        const auto top = cast({foot + walk.up * (heights * size.y), foot}, world);
        if (top && top->t == 0) continue;
        if (!top || surface_kind(top->normal, walk) != SurfaceKind::floor) break;
        const float height = dot(top->point - foot, walk.up);
        if (height > 0) return height;
    }
    return std::nullopt;
}

Footing slide_among(Shape& body, Vec2 move, const Walls& walls) {
    // Along a wall within six degrees of head on, a body creeps too slowly to be said to slide.
    constexpr float least_share = 0.1F;
    const Vec2 from = body.position();
    const WorldSlide slide = move_and_slide(body, move, walls.world());
    Footing footing{touches_of(body, slide.contacts, walls, {.up = {}})};
    footing.runner.walker.crushed = slide.crushed;
    if (distance(body.position(), from) < least_share * length(move))
        footing.block = touch_against(footing.touches, move);
    return footing;
}

}  // namespace vecgon::app
