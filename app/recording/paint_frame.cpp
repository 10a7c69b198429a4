#include "recording/paint_frame.hpp"

#include <fmt/format.h>

#include "base/outline.hpp"
#include "queries/marks.hpp"
#include "recording/event_words.hpp"
#include "recording/frame_scene.hpp"
#include "recording/stride.hpp"

namespace vecgon::app {
namespace {

/// In keyframes: a second's worth behind, and half of that ahead.
constexpr std::ptrdiff_t trail_behind = 60, trail_ahead = 30;
constexpr std::size_t max_trails = 4;

Rect extent_of_shape(const Shape& shape) {
    return shape.empty() ? Rect{} : bounds_of(shape.core(), shape.radius());
}

/// The same point of the shape in each frame, so that a trail bends only where the shape did.
Vec2 trail_point(const Recording& recording, const Keyframe& key) {
    const std::span<const Vec2> vertices = recording.vertices_of(recording.forms[key.form]);
    Rect box;
    for (std::size_t i = 0; i < vertices.size(); i += vertices.size() / 64 + 1)
        box.add(widen(vertices[i]));
    // Rings that are given in the world's coordinates have no origin of their own.
    const bool has_origin = box.holds({}) && key.translation != Vec2{};
    return transformed(has_origin ? Vec2{} : narrow(box.centre()), recording.transform_of(key));
}

void paint_trail(const Recording& recording, std::span<const Keyframe> keys, const Keyframe* now,
                 Color color, const Canvas& canvas) {
    std::optional<Point> last;
    for (const Keyframe& key : keys) {
        const Vec2 place = trail_point(recording, key);
        if (!recording.is_there(key) || !is_finite(place)) {
            last.reset();
            continue;
        }
        const Point at = canvas.pen.at(place);
        const bool ahead = &key > now;
        if (last && key.travelled)
            canvas.pen.line(*last, at, {color.faded(ahead ? 0.35 : 0.8), ahead ? 1 : 1.5});
        canvas.pen.dot(at, ahead ? 1.5 : 2.2, color.faded(ahead ? 0.45 : 1));
        last = at;
    }
}

/// Of earlier frames, far enough apart to be told from each other.
void paint_ghosts(const Recording& recording, std::span<const Keyframe> past, Color color,
                  const Canvas& canvas) {
    constexpr int max_ghosts = 5;
    constexpr std::size_t max_vertices = 2000;
    if (recording.vertices_of(recording.forms[past.back().form]).size() > max_vertices) return;
    Rect last = canvas.view.camera.to_screen(extent_of_shape(recording.shape_of(past.back())));
    int drawn = 0;
    for (auto key = past.rbegin() + 1; key != past.rend() && drawn < max_ghosts; ++key) {
        const Shape shape = recording.shape_of(*key);
        const Rect box = canvas.view.camera.to_screen(extent_of_shape(shape));
        const double moved = norm(box.min - last.min) + norm(box.max - last.max);
        if (shape.empty() || moved < std::max(0.5 * norm(box.size()), canvas.pen.px(12))) continue;
        paint_ghost(canvas, shape, {}, color.faded(0.8 - 0.13 * drawn++));
        last = box;
    }
}

void paint_history(const Recording& recording, TrackId track, FrameIndex frame, bool ghosts,
                   Color color, const Canvas& canvas) {
    const std::vector<Keyframe>& keys = recording.tracks[track].keys;
    const Keyframe* now = recording.key_at(track, frame);
    if (now == nullptr || keys.size() == 1 || recording.forms[now->form].is_ray) return;
    const Keyframe* first = now - std::min(now - keys.data(), trail_behind);
    const Keyframe* last = now + std::min(&keys.back() - now, trail_ahead);

    if (ghosts) paint_ghosts(recording, {first, now + 1}, color, canvas);
    paint_trail(recording, {first, last + 1}, now, color, canvas);
}

void paint_tunnel(const Recording& recording, const Scene& scene, const FrameEvent& event,
                  const Canvas& canvas) {
    const auto [mover, obstacle] = mover_and_obstacle(recording, event);
    const Color color = canvas.theme.wrong;
    const Color own = canvas.theme.of(hue_of(scene, item_of_track(mover)));
    const Stride way = stride_into(recording, mover, event.frame).value();
    const Stride other = stride_into(recording, obstacle, event.frame).value();
    if (other.distance() > 0) paint_ghost(canvas, other.at(event.t), {}, color);
    const Shape met = way.at(event.t);
    canvas.pen.shape(met.core(), met.radius(), color.faded(0.25), {color, 1.8});

    const Point contact = canvas.pen.at(event.point);
    const Point from = canvas.view.camera.to_screen(extent_of_shape(way.from).centre());
    const Point to = canvas.view.camera.to_screen(extent_of_shape(way.at(1)).centre());
    paint_ghost(canvas, way.from, {}, own);
    canvas.pen.arrow(from, to, {color, 1.5});
    canvas.pen.knob(contact, 4, color, canvas.theme.canvas);
    const auto label = [&](const Shape& shape, const std::string& text, Color ink, double side) {
        const Rect box = canvas.view.camera.to_screen(extent_of_shape(shape));
        const Point at{box.centre().x,
                       (side < 0 ? box.min.y : box.max.y) + side * canvas.pen.px(5)};
        if (!canvas.labels.at(at, {0.5, side < 0 ? 1.0 : 0.0}, text, ink))
            canvas.labels.beside(box.centre(), text, ink, {from.x - to.x, side});
    };
    label(met, fmt::format("first contact, t = {:.4g}", event.t), color, -1);
    label(way.from, "the frame before", own, 1);
}

/// Where a track was last seen by then.
Shape last_finite(const Recording& recording, TrackId track, FrameIndex frame) {
    const Shape now = recording.shape_at(track, frame);
    return now.empty() && frame > 0 ? recording.shape_at(track, frame - 1) : now;
}

void paint_lost_shape(const Recording& recording, const FrameEvent& event, const Canvas& canvas) {
    const Shape last = last_finite(recording, event.a, event.frame);
    if (last.empty()) return;
    paint_ghost(canvas, last, {}, canvas.theme.wrong);
    canvas.labels.beside(canvas.view.camera.to_screen(extent_of_shape(last).max), "last seen here",
                         canvas.theme.wrong, {1, 1});
}

}  // namespace

bool paint_frame(const Recording& recording, const Scene& shown, const FrameEvent* event,
                 std::span<const ItemId> selected, const Canvas& canvas) {
    for (const ItemId id : selected.first(std::min(selected.size(), max_trails))) {
        if (id <= recording.tracks.size())
            paint_history(recording, id - 1, shown.shown_frame->index,
                          event == nullptr || event->kind != EventKind::tunnel,
                          canvas.theme.of(hue_of(shown, id)), canvas);
    }
    if (event != nullptr) {
        Font font = Font::strong;
        for (const Verdict& line : describe_event(recording, *event).verdicts)
            canvas.labels.headline(line.text, canvas.theme.of(line.tone),
                                   std::exchange(font, Font::normal));
        if (event->kind == EventKind::tunnel) paint_tunnel(recording, shown, *event, canvas);
        if (event->kind == EventKind::non_finite && event->a != no_track)
            paint_lost_shape(recording, *event, canvas);
    }
    return event != nullptr && event->kind != EventKind::overlap;
}

Rect view_of(const Recording& recording, const FrameEvent& event) {
    if (event.a == no_track) return {};
    Rect box = extent_of_shape(last_finite(recording, event.a, event.frame));
    if (event.kind == EventKind::tunnel) {
        const TrackId mover = mover_and_obstacle(recording, event).first;
        box = extent_of_shape(recording.shape_at(mover, event.frame));
        box.add(extent_of_shape(recording.shape_at(mover, event.frame - 1)));
        return box.padded(0.35 * norm(box.size()));
    }
    if (event.b != no_track) {
        const Rect other = extent_of_shape(recording.shape_at(event.b, event.frame));
        if (norm(other.size()) < norm(box.size())) box = other;
    }
    return box.empty() ? box : box.padded(1.5 * norm(box.size()));
}

Rect opening_view(const Recording& recording) {
    constexpr std::size_t samples = 64, max_sampled = 200;
    Rect still, moving;
    std::size_t sampled = 0;
    for (const Track& track : recording.tracks) {
        if (track.keys.size() == 1) still.add(extent_of_shape(recording.shape_of(track.keys[0])));
        if (track.keys.size() == 1 || ++sampled > max_sampled) continue;
        for (std::size_t i = 0; i < track.keys.size(); i += track.keys.size() / samples + 1)
            moving.add(extent_of_shape(recording.shape_of(track.keys[i])));
    }
    if (still.empty()) return moving;
    // What falls out of the level would shrink it to a dot.
    const Rect near = still.padded(2 * norm(still.size()));
    Rect box = still;
    for (const Point corner : {moving.min, moving.max}) {
        if (!moving.empty())
            box.add(Point{std::clamp(corner.x, near.min.x, near.max.x),
                          std::clamp(corner.y, near.min.y, near.max.y)});
    }
    return box;
}

}  // namespace vecgon::app
