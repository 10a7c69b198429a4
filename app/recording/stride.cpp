#include "recording/stride.hpp"

#include "base/outline.hpp"

namespace vecgon::app {

Movement travel_to(const Recording& recording, const Keyframe& key) {
    if (!key.travelled) return {};
    const Keyframe& before = *(&key - 1);
    Movement travel{widen(key.translation) - widen(before.translation)};
    if (key.rotation != before.rotation) travel.turn = wrapped(key.rotation - before.rotation);
    if (key.form == before.form) return travel;
    const auto first_vertex = [&](const Keyframe& of) {
        const Vec2 local = recording.vertices_of(recording.forms[of.form])[0];
        return widen(transformed(local, {{}, key.rotation, recording.forms[key.form].scale}));
    };
    travel.move = travel.move + first_vertex(key) - first_vertex(before);
    return travel;
}

Stride::Stride(Shape start, Movement way, float rounding)
    : from(std::move(start)), travel(way), slack(rounding) {
    if (!turns()) return;
    const Rect box = widen(from.core().bounds());
    const Point origin = widen(from.position());
    reach = norm({std::max(origin.x - box.min.x, box.max.x - origin.x),
                  std::max(origin.y - box.min.y, box.max.y - origin.y)});
    // A ball that rolls stays the same shape.
    if (reach == 0) travel.turn = {};
}

double Stride::distance() const {
    return norm(travel.move) + std::abs(travel.turn.radians()) * reach;
}

Shape Stride::at(double share) const {
    Shape shape = from;
    Transform transform = from.transform();
    transform.translation = narrow(widen(transform.translation) + travel.move * share);
    transform.rotation += travel.turn * share;
    (void)shape.set_transform(transform);
    return shape;
}

Stride Stride::reversed() const { return {at(1), {travel.move * -1, -travel.turn}, slack}; }

bool has_inside(const Shape& shape) {
    const Polygon& core = shape.core();
    return shape.radius() > 0 ||
           (core.vertex_count() > 2 * core.ring_count() && spans_an_area(core));
}

std::optional<Stride> stride_into(const Recording& recording, TrackId track, FrameIndex frame) {
    const Keyframe* key = recording.key_at(track, frame);
    Shape now = key != nullptr ? recording.shape_of(*key) : Shape{};
    if (now.empty()) return std::nullopt;
    if (key->frame < frame) return Stride(std::move(now));
    Shape before = key->travelled ? recording.shape_of(*(key - 1)) : Shape{};
    if (before.empty()) return std::nullopt;
    return Stride(std::move(before), travel_to(recording, *key), key->slack);
}

}  // namespace vecgon::app
