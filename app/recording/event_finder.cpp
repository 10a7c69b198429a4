#include "recording/event_finder.hpp"

#include <vecgon/outlines.hpp>

#include "base/outline.hpp"
#include "queries/filtering.hpp"
#include "queries/pair.hpp"
#include "recording/jitter.hpp"
#include "recording/tunnel.hpp"
#include "scene/meetings.hpp"

namespace vecgon::app {
namespace {

// In the units of `pair_cost`. Work is earned by each change, so a heap of shapes that all overlap
// cannot make the time grow faster than the file.
constexpr std::size_t work_to_start_with = 20'000'000, work_for_a_change = 400;
constexpr std::size_t max_pairs_in_a_frame = 4'000'000;

enum class Closeness : std::uint8_t { apart, touch, overlap };

Closeness contact_between(const Shape& a, const Shape& b) {
    if (!intersects(a, b)) return Closeness::apart;
    return overlaps(a, b) ? Closeness::overlap : Closeness::touch;
}

/// A float step wider all round, since the sum with the radius was rounded.
Aabb enclosing(const Rect& box) {
    const float largest = narrow(std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}));
    const Rect wide = box.padded(float_spacing(largest));
    return {narrow(wide.min), narrow(wide.max)};
}

Rect box_around(const Shape& shape) { return bounds_of(shape.core(), shape.radius()); }

/// A one-way shape stops only what moves against its solid side.
bool lets_through(const TrackForm& wall, Point move) {
    return wall.one_way != Side::none && inner(move, widen(facing(wall.one_way))) >= 0;
}

/// Engines differ on whether a touch is a hit, so either will do. Lines have nothing but touches.
Closeness contact_for_verdict(const Shape& a, const Shape& b) {
    const Closeness contact = contact_between(a, b);
    const bool lines_meet = contact == Closeness::touch && !has_inside(a) && !has_inside(b);
    return lines_meet ? Closeness::overlap : contact;
}

}  // namespace

EventFinder::EventFinder(Recording& recording, FrameIndex first)
    : recording_(recording), actors_(recording.tracks.size()), work_left_(work_to_start_with) {
    for (TrackId track = 0; first > 0 && track < actors_.size(); ++track) {
        const Keyframe* key = recording.key_at(track, first - 1);
        if (key == nullptr) continue;
        actors_[track] = {recording.shape_of(*key),
                          static_cast<std::uint32_t>(key - recording.tracks[track].keys.data())};
        rest(track);
    }
}

const TrackForm& EventFinder::form_of(TrackId track) const {
    return recording_.forms[recording_.tracks[track].keys[actors_[track].key].form];
}

void EventFinder::add(FrameEvent event) {
    event.frame = frame_;
    if (++recording_.events.counts[static_cast<std::size_t>(event.kind)] <= max_events_of_a_kind)
        recording_.events.list.push_back(event);
}

bool EventFinder::spend(std::size_t work) {
    if (work > work_left_ && !recording_.events.gave_up_at) recording_.events.gave_up_at = frame_;
    work_left_ -= std::min(work, work_left_);
    return !recording_.events.gave_up_at;
}

void EventFinder::rest(TrackId track) {
    Actor& actor = actors_[track];
    if (!actor.shape.empty() && !form_of(track).is_ray)
        actor.resting = resting_.add(enclosing(box_around(actor.shape)), {.user = track});
}

void EventFinder::take_change(TrackId track) {
    Actor& actor = actors_[track];
    if (actor.resting != ShapeId::none) resting_.remove(std::exchange(actor.resting, {}));
    const std::vector<Keyframe>& keys = recording_.tracks[track].keys;
    Shape before;
    if (keys[actor.key].frame < frame_) {
        before = actor.shape;
        ++actor.key;
    } else if (actor.key > 0) {
        before = recording_.shape_of(keys[actor.key - 1]);
    }
    const Keyframe& key = keys[actor.key];
    actor.shape = before;
    if (before.empty() || key.gone || key.form != keys[actor.key - 1].form ||
        !actor.shape.set_transform(recording_.transform_of(key)))
        actor.shape = recording_.shape_of(key);

    if (actor.shape.empty()) {
        const bool was_broken =
            actor.key > 0 && before.empty() && recording_.is_there(keys[actor.key - 1]);
        if (recording_.is_there(key) && !was_broken) add({0, EventKind::non_finite, track});
        return;
    }
    if (form_of(track).is_ray) return;
    if (actor.key > 0 && recording_.forms[keys[actor.key - 1].form].is_ray) before = {};

    const bool travelled = key.travelled && !before.empty();
    const Movement travel = travelled ? travel_to(recording_, key) : Movement{};
    const Stride& stride =
        movers_.emplace_back(Party{track, {std::move(before), travel, key.slack}, travelled})
            .stride;
    Rect swept = box_around(actor.shape);
    if (travelled) {
        // An arc strays from its chord by at most this.
        const double turn = stride.travel.turn.radians();
        swept.add(box_around(stride.from));
        swept = swept.padded(stride.reach * turn * turn / 8);
        if (jitter_begun(recording_, key, actor.shape)) add({0, EventKind::jitter, track});
    }
    swept_boxes_.push_back(box_polygon(enclosing(swept)));
}

bool EventFinder::are_tested(TrackId a, TrackId b) {
    if (form_of(a).body == 0 || form_of(b).body == 0) return true;
    const auto collider = [&](TrackId track) {
        const TrackForm& form = form_of(track);
        std::shared_ptr<const ItemHeader>& owner = body_owners_[form.body];
        if (!owner)
            owner = std::make_shared<const ItemHeader>(ItemHeader{
                .name = {},
                .body = std::make_shared<const PhysicsBody>(recording_.bodies[form.body - 1])});
        return SceneCollider{
            owner,
            {.core = &actors_[track].shape.core(), .open = form.open, .trigger = form.trigger}};
    };
    return is_tested(collider(a), collider(b));
}

void EventFinder::examine_pair(const Party& a, const Party& b) {
    if (a.track > b.track) return examine_pair(b, a);
    const Shape &first = actors_[a.track].shape, &second = actors_[b.track].shape;
    const std::size_t cost = pair_cost(first.core(), second.core());
    if (!spend(cost) || !are_tested(a.track, b.track)) return;

    const Closeness now = contact_between(first, second);
    const auto before = [&] { return contact_between(a.stride.from, b.stride.from); };
    if (now != Closeness::apart && now != before())
        add({0, now == Closeness::touch ? EventKind::touch : EventKind::overlap, a.track, b.track,
             relation_between(first, second)});

    const Point move = a.stride.travel.move - b.stride.travel.move;
    if (now == Closeness::overlap || !a.travelled || !b.travelled ||
        lets_through(form_of(b.track), move) || lets_through(form_of(a.track), move * -1))
        return;
    const Tunnel tunnel = find_tunnel(a.stride, b.stride);
    if (tunnel.found && before() != Closeness::overlap)
        add({0, EventKind::tunnel, a.track, b.track, {}, tunnel.t, tunnel.point});
    (void)spend(cost * tunnel.tests);
}

void EventFinder::examine_pairs() {
    if (recording_.events.gave_up_at) return;
    const std::span<const Pair> pairs = pair_finder_.find(swept_boxes_, max_pairs_in_a_frame);
    if (pairs.size() == max_pairs_in_a_frame) recording_.events.gave_up_at = frame_;
    for (const Pair pair : pairs) examine_pair(movers_[pair.a], movers_[pair.b]);
    for (std::size_t i = 0; i < movers_.size() && resting_.size() > 0 && spend(1); ++i) {
        find_intersecting(swept_boxes_[i], resting_, near_);
        for (const ShapeId id : near_) {
            const auto track = static_cast<TrackId>(resting_.collider(id)->user);
            examine_pair(movers_[i], {track, Stride(actors_[track].shape)});
        }
    }
}

void EventFinder::examine_verdict(const GameVerdict& verdict) {
    const Shape& shape = actors_[verdict.a].shape;
    if (shape.empty()) return;
    Closeness closest = Closeness::apart;
    TrackId met = verdict.b;
    const auto consider = [&](TrackId other) {
        const Shape& second = actors_[other].shape;
        if (!spend(pair_cost(shape.core(), second.core()))) return;
        const Closeness contact = contact_for_verdict(shape, second);
        if (contact <= closest) return;
        closest = contact;
        met = other;
    };
    if (verdict.b != no_track) {
        if (actors_[verdict.b].shape.empty()) return;
        consider(verdict.b);
    } else if (spend(1 + movers_.size() / 16)) {
        const auto consider_if_tested = [&](TrackId other) {
            if (other != verdict.a && are_tested(verdict.a, other)) consider(other);
        };
        find_intersecting(shape, resting_, near_);
        for (const ShapeId id : near_)
            consider_if_tested(static_cast<TrackId>(resting_.collider(id)->user));
        const Rect box = box_around(shape);
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            if (box.meets(widen(swept_boxes_[i].bounds()))) consider_if_tested(movers_[i].track);
        }
    }
    if (closest == (verdict.hit ? Closeness::apart : Closeness::overlap) && spend(0))
        add({.kind = EventKind::mismatch, .a = verdict.a, .b = met, .game_hit = verdict.hit});
}

void EventFinder::examine(FrameIndex frame) {
    frame_ = frame;
    actors_.resize(recording_.tracks.size());
    std::vector<FrameEvent>& events = recording_.events.list;
    for (; !events.empty() && events.back().frame >= frame; events.pop_back())
        --recording_.events.counts[static_cast<std::size_t>(events.back().kind)];
    const auto earlier = std::ssize(events);

    for (const Party& mover : movers_) {
        const std::vector<Keyframe>& keys = recording_.tracks[mover.track].keys;
        const std::size_t next =
            std::min<std::size_t>(actors_[mover.track].key + 1, keys.size() - 1);
        if (keys[next].frame != frame) rest(mover.track);
    }
    movers_.clear();
    swept_boxes_.clear();
    const std::span<const GameVerdict> verdicts = in_frame(recording_.verdicts, frame);
    work_left_ += work_for_a_change * (recording_.changed_in(frame).size() + verdicts.size());
    for (const TrackId track : recording_.changed_in(frame)) take_change(track);
    examine_pairs();
    for (const GameVerdict& verdict : verdicts) examine_verdict(verdict);
    for (const LogLine& line : in_frame(recording_.lines, frame)) {
        if (line.non_finite)
            add({.kind = EventKind::non_finite,
                 .line = static_cast<std::uint32_t>(&line - recording_.lines.data())});
    }
    std::ranges::stable_sort(events.begin() + earlier, events.end(), {},
                             [](const FrameEvent& e) { return std::tuple{e.kind, e.a, e.b}; });
}

}  // namespace vecgon::app
