#include "recording/frame_scene.hpp"

#include <set>

#include "base/limits.hpp"
#include "base/utf8.hpp"
#include "recording/stride.hpp"

namespace vecgon::app {
namespace {

constexpr ItemId last_track_item = max_document_items;

bool is_lone_point(const Shape& shape) {
    return shape.core().vertex_count() == 1 && shape.radius() == 0;
}

PolygonItem polygon_item(const Shape& shape, const TrackForm& form) {
    // A recorder has no word for a segment or a chain but its rings.
    const Polygon& core = shape.core();
    const bool is_line = shape.radius() == 0 && core.vertex_count() <= 2 * core.ring_count();
    return {.polygon = core,
            .open = form.open || is_line,
            .radius = shape.radius(),
            .one_way = form.one_way,
            .trigger = form.trigger};
}

ItemHeader header_of_track(const Recording& recording, TrackId track, const TrackForm& form) {
    ItemHeader header{item_of_track(track), recording.tracks[track].name};
    if (header.name.size() > max_name_bytes)
        header.name = one_line(header.name, max_name_bytes / 4);
    if (form.body != 0)
        header.body = std::make_shared<const PhysicsBody>(recording.bodies[form.body - 1]);
    return header;
}

std::optional<Item> recorded_item(const Recording& recording, TrackId track, const Keyframe& key) {
    const Shape shape = recording.shape_of(key);
    if (shape.empty()) return std::nullopt;
    const TrackForm& form = recording.forms[key.form];
    Item item{header_of_track(recording, track, form), Probe{shape.core().vertex(0)}};
    if (form.is_ray)
        item.content = Ray{shape.core().vertex(0), shape.core().vertex(1)};
    else if (!is_lone_point(shape))
        item.content = polygon_item(shape, form);
    return item;
}

/// Finds items by ids that rise.
class ItemWalk {
public:
    explicit ItemWalk(std::span<const ItemPtr> items) : rest_(items) {}

    const ItemPtr* find(ItemId id) {
        while (!rest_.empty() && rest_[0]->id < id) rest_ = rest_.subspan(1);
        return !rest_.empty() && rest_[0]->id == id ? rest_.data() : nullptr;
    }

private:
    std::span<const ItemPtr> rest_;
};

void pose_items(Scene& scene, const Recording& recording, FrameIndex frame, const ShownFrame* old) {
    auto shown = std::make_shared<ShownFrame>();
    shown->index = frame;
    shown->may_grow = frame == recording.last_frame();
    ItemWalk posed(old != nullptr ? old->items : std::span<const ItemPtr>{}), present(scene.items);
    for (TrackId track = 0; track < recording.tracks.size(); ++track) {
        const Keyframe* key = recording.key_at(track, frame);
        if (key == nullptr || key->gone) continue;
        const ItemPtr* before = posed.find(item_of_track(track));
        const ItemPtr* own = present.find(item_of_track(track));
        if (before != nullptr && own != nullptr && *before == *own &&
            key == recording.key_at(track, old->index) &&
            !(old->may_grow && key->frame == old->index)) {
            shown->items.push_back(*own);
        } else if (std::optional<Item> item = recorded_item(recording, track, *key)) {
            if (own != nullptr) {
                BodyPtr body = item->body;
                static_cast<ItemHeader&>(*item) = **own;
                item->body = std::move(body);
            }
            shown->items.push_back(std::make_shared<const Item>(std::move(*item)));
        }
    }
    std::vector<ItemPtr> items = shown->items;
    const auto added = std::ranges::upper_bound(scene.items, last_track_item, {}, &Item::id);
    items.insert(items.end(), added, scene.items.end());
    scene.items = std::move(items);
    scene.shown_frame = std::move(shown);
}

/// Its way is taken as seen from the obstacle, which stays where this frame has it.
Content swept_content(const Stride& mover, const Stride& obstacle, const TrackForm& form) {
    Shape start = mover.from;
    (void)start.translate(narrow(obstacle.travel.move));
    const Point move = mover.travel.move - obstacle.travel.move;
    if (const Vec2 point = start.core().vertex(0); is_lone_point(start) && !mover.turns())
        return Ray{point, narrow(widen(point) + move)};
    PolygonItem item = polygon_item(start, form);
    item.moves = true;
    item.move = narrow(move);
    item.turn = mover.travel.turn;
    return item;
}

}  // namespace

ItemPtr recorded_collider(const Recording& recording, TrackId track, FrameIndex frame) {
    const Shape shape = recording.shape_at(track, frame);
    if (shape.empty()) return nullptr;
    const TrackForm& form = recording.forms[recording.key_at(track, frame)->form];
    Item item{header_of_track(recording, track, form), {}};
    item.content = polygon_item(shape, form);
    return std::make_shared<const Item>(std::move(item));
}

Scene scene_of_frame(const Recording& recording, FrameIndex frame) {
    Scene scene;
    scene.title = recording.title;
    scene.notes = recording.notes;
    scene.settings.y_up = recording.y_up;
    scene.settings.hz = recording.hz;
    scene.last_id = last_track_item;
    pose_items(scene, recording, frame, nullptr);
    return scene;
}

void show_frame(Scene& scene, const Recording& recording, FrameIndex frame) {
    const std::shared_ptr<const ShownFrame> old = scene.shown_frame;
    pose_items(scene, recording, frame, old.get());
}

std::pair<TrackId, TrackId> mover_and_obstacle(const Recording& recording,
                                               const FrameEvent& tunnel) {
    // Only the shape that is swept can turn.
    const auto rank = [&](TrackId track) {
        const Stride stride = stride_into(recording, track, tunnel.frame).value_or(Stride{});
        const double swing = stride.distance() - norm(stride.travel.move);
        return std::pair{swing > 0.01 * stride.distance() ? swing : 0, stride.distance()};
    };
    return rank(tunnel.a) >= rank(tunnel.b) ? std::pair{tunnel.a, tunnel.b}
                                            : std::pair{tunnel.b, tunnel.a};
}

void begin_experiment(Scene& scene, const Recording& recording) {
    const FrameIndex frame = scene.shown_frame->index;
    const std::span<const FrameEvent> events = in_frame(recording.events.list, frame);
    std::vector<FrameEvent> tunnels(events.begin(), events.end());
    std::erase_if(tunnels, [](const FrameEvent& each) { return each.kind != EventKind::tunnel; });
    std::ranges::stable_sort(tunnels, {}, &FrameEvent::t);
    std::set<TrackId> swept, obstacles;
    for (const FrameEvent& tunnel : tunnels) {
        const auto [mover, obstacle] = mover_and_obstacle(recording, tunnel);
        if (swept.contains(mover) || swept.contains(obstacle) || obstacles.contains(mover))
            continue;
        swept.insert(mover);
        obstacles.insert(obstacle);
        const Content content =
            swept_content(stride_into(recording, mover, frame).value(),
                          stride_into(recording, obstacle, frame).value(),
                          recording.forms[recording.key_at(mover, frame)->form]);
        edit_item(scene, item_of_track(mover), [&](Item& item) { item.content = content; });
        // A probe cannot be hit.
        edit_item(scene, item_of_track(obstacle), [&](Item& item) {
            item.content = recorded_collider(recording, item.id - 1, frame)->content;
        });
    }
    auto shown = std::make_shared<ShownFrame>(*scene.shown_frame);
    shown->experiment = true;
    scene.shown_frame = std::move(shown);
}

bool is_experiment(const Scene& scene) {
    if (scene.shown_frame->experiment) return true;
    const Changes changes = changes_between(scene.shown_frame->items, scene.items);
    ItemWalk edited(changes.after);
    return std::ranges::any_of(changes.before,
                               [&](const ItemPtr& recorded) {
                                   const ItemPtr* now = edited.find(recorded->id);
                                   return now == nullptr ||
                                          !same_content(recorded->content, (*now)->content);
                               }) ||
           std::ranges::any_of(changes.after,
                               [](const ItemPtr& item) { return roles_of(item->content).actor; });
}

void end_experiment(Scene& scene, const Recording& recording) {
    std::erase_if(scene.items, [](const ItemPtr& item) { return roles_of(item->content).actor; });
    show_frame(scene, recording, scene.shown_frame->index);
}

}  // namespace vecgon::app
