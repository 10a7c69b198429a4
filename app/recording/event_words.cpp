#include "recording/event_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "recording/event_finder.hpp"
#include "recording/frame_scene.hpp"
#include "recording/jitter.hpp"
#include "recording/tunnel.hpp"

namespace vecgon::app {
namespace {

std::string name_of_track(const Recording& recording, TrackId track) {
    return track == no_track ? "anything" : one_line(recording.tracks[track].name, 60);
}

std::string reason_for_tunnel(const Recording& recording, const FrameEvent& event) {
    const auto [mover, obstacle] = mover_and_obstacle(recording, event);
    const Stride a = stride_into(recording, mover, event.frame).value();
    const Stride b = stride_into(recording, obstacle, event.frame).value();
    const Tunnel back = find_tunnel(a.reversed(), b.reversed());
    const double parted = back.found ? std::max(1 - back.t, event.t) : event.t;
    const double distance = norm(a.travel.move - b.travel.move);

    std::vector<std::string> deeds;
    if (distance > 0) deeds.push_back(fmt::format("moves {:.4g}", distance));
    if (a.turns()) deeds.push_back(fmt::format("turns {:.4g}°", a.travel.turn.degrees()));
    const std::int64_t number = recording.numbers[event.frame];
    return fmt::format(
        "It {} from frame {} to {}, and is clear in both. They meet only {} of the way, so a test "
        "at "
        "each frame misses it; a sweep does not.",
        fmt::join(deeds, " and "),
        recording.sampled ? recording.numbers[event.frame - 1] : number - 1, number,
        parted - event.t > 1e-4 ? fmt::format("from t = {:.4g} to {:.4g}", event.t, parted)
                                : fmt::format("at t = {:.4g}", event.t));
}

std::string reason_for_non_finite(const Recording& recording, const FrameEvent& event) {
    if (event.a == no_track) return std::string(recording.text_of(recording.lines[event.line]));
    const Keyframe& key = *recording.key_at(event.a, event.frame);
    const TrackForm& form = recording.forms[key.form];
    if (!is_finite(key.translation)) return "Its translation is " + exact(key.translation) + ".";
    if (!std::isfinite(key.rotation.degrees()))
        return "Its rotation is " + exact(key.rotation.degrees()) + ".";
    if (!is_finite(form.scale)) return "Its scale is " + exact(form.scale) + ".";
    if (!std::isfinite(form.radius)) return "Its radius is " + exact(form.radius) + ".";
    for (const Vec2 vertex : recording.vertices_of(form)) {
        if (!is_finite(vertex))
            return (form.is_ray ? "One of its ends is " : "A vertex is ") + exact(vertex) + ".";
    }
    return "Its transform takes a vertex out of a float's range.";
}

std::string reason_for_mismatch(const Recording& recording, const FrameEvent& event) {
    if (!event.game_hit) return "Exactly, they do meet in this frame, and by more than a touch.";
    if (event.b == no_track) return "Exactly, it meets nothing in this frame.";
    const std::optional<Gap> apart =
        gap(recording.shape_at(event.a, event.frame), recording.shape_at(event.b, event.frame));
    return fmt::format("Exactly, they are {} apart in this frame.", brief(apart.value().distance));
}

std::string reason_for_jitter(const Recording& recording, const FrameEvent& event) {
    const Keyframe& key = *recording.key_at(event.a, event.frame);
    const Jitter jitter = jitter_begun(recording, key, recording.shape_of(key)).value();
    return fmt::format("It has turned back {} in each of the last {} frames, by {:.4g} a frame.",
                       jitter.way, jitter_reversals, jitter.size);
}

}  // namespace

const EventNames& names_of(EventKind kind) {
    static constexpr std::array<EventNames, event_kinds> names{{
        {"tunnel", "tunnel", "tunnels", "Clear in two frames, but blocked between them"},
        {"non-finite", "non-finite value", "non-finite values", "A NaN or an infinity appears"},
        {"mismatch", "mismatch", "mismatches", "The game's own verdict is not the exact one"},
        {"overlap", "overlap", "overlaps", "Two shapes begin to overlap"},
        {"jitter", "jitter", "jitters", "A shape turns back in frame after frame"},
        {"touch", "touch", "touches", "Two shapes begin to touch, with no overlap"},
    }};
    return names[static_cast<std::size_t>(kind)];
}

Tone tone_of(EventKind kind) {
    if (kind == EventKind::overlap) return Tone::hit;
    return kind < EventKind::overlap ? Tone::wrong : Tone::touch;
}

std::string headline_of(const Recording& recording, const FrameEvent& event) {
    const std::string a = name_of_track(recording, event.a), b = name_of_track(recording, event.b);
    switch (event.kind) {
        case EventKind::tunnel: {
            const auto [mover, obstacle] = mover_and_obstacle(recording, event);
            return name_of_track(recording, mover) + " tunnels through " +
                   name_of_track(recording, obstacle);
        }
        case EventKind::non_finite: return (event.a == no_track ? "A value" : a) + " is not finite";
        case EventKind::mismatch:
            if (event.b == no_track) return fmt::format("The game sees a false hit of {}", a);
            return fmt::format("The game {} of {} and {}",
                               event.game_hit ? "sees a false hit" : "misses the hit", a, b);
        case EventKind::overlap: return a + " overlaps " + b;
        case EventKind::jitter: return a + " jitters";
        case EventKind::touch: break;
    }
    return a + " touches " + b;
}

std::string reason_for(const Recording& recording, const FrameEvent& event) {
    switch (event.kind) {
        case EventKind::tunnel: return reason_for_tunnel(recording, event);
        case EventKind::non_finite: return reason_for_non_finite(recording, event);
        case EventKind::mismatch: return reason_for_mismatch(recording, event);
        case EventKind::jitter: return reason_for_jitter(recording, event);
        case EventKind::overlap:
        case EventKind::touch: break;
    }
    return {};
}

Section describe_event(const Recording& recording, const FrameEvent& event) {
    const std::string frame = fmt::format("Frame {}", recording.numbers[event.frame]);
    Section section{frame, {{frame + ": " + headline_of(recording, event), tone_of(event.kind)}}};
    if (std::string reason = reason_for(recording, event); !reason.empty())
        section.verdicts.push_back({std::move(reason)});
    return section;
}

std::string count_of_events(const std::array<std::size_t, event_kinds>& counts) {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < static_cast<std::size_t>(EventKind::touch); ++i) {
        const EventNames& names = names_of(static_cast<EventKind>(i));
        if (counts[i] > 0) parts.push_back(counted(counts[i], names.one, names.many));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

std::vector<std::string> warnings_on_events(const Recording& recording) {
    std::vector<std::string> warnings;
    if (const std::optional<FrameIndex> frame = recording.events.gave_up_at)
        warnings.push_back(fmt::format(
            "too many shapes are near each other, so no pairs are looked at from frame {} on",
            recording.numbers[*frame]));
    for (std::size_t i = 0; i < event_kinds; ++i) {
        const EventNames& names = names_of(static_cast<EventKind>(i));
        if (recording.events.counts[i] > max_events_of_a_kind)
            warnings.push_back(fmt::format("only the first {} are listed",
                                           counted(max_events_of_a_kind, names.one, names.many)));
    }
    return warnings;
}

}  // namespace vecgon::app
