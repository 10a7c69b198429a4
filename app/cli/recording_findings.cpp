// What `vecgon check` finds in a recording.
#include "cli/findings.hpp"
#include "formats/recording_file.hpp"
#include "recording/event_words.hpp"
#include "recording/frame_scene.hpp"

namespace vecgon::app {
namespace {

SceneCollider collider_in_frame(const Recording& recording, TrackId track, FrameIndex frame) {
    return collider_of(recorded_collider(recording, track, frame)).value();
}

/// The first outline of the track that is invalid. A move or a turn is not a new outline.
std::optional<InvalidShape> first_invalid(const Recording& recording, TrackId track) {
    std::optional<std::uint32_t> checked;
    for (const Keyframe& key : recording.tracks[track].keys) {
        if (checked && (key.travelled || key.form == checked)) continue;
        const ItemPtr item = recorded_collider(recording, track, key.frame);
        if (!item || recording.forms[key.form].is_ray) continue;
        checked = key.form;
        const SceneCollider shape = collider_of(item).value();
        if (std::vector<Problem> problems = problems_of(shape); !problems.empty())
            return InvalidShape{shape, std::move(problems), recording.numbers[key.frame]};
    }
    return std::nullopt;
}

}  // namespace

Findings examine(Recording& recording, const FindingLimits& limits) {
    find_events(recording);
    Findings findings;
    std::vector<bool> invalid(recording.tracks.size());
    for (TrackId track = 0; track < recording.tracks.size(); ++track) {
        if (!recording.forms[recording.tracks[track].keys[0].form].is_ray) ++findings.shapes;
        std::optional<InvalidShape> found = first_invalid(recording, track);
        invalid[track] = found.has_value();
        if (found) findings.invalid.push_back(std::move(*found));
    }

    const FoundEvents& events = recording.events;
    std::size_t work_left = limits.push_out_work;
    for (const FrameEvent& event : events.list) {
        if (event.kind != EventKind::overlap && event.kind != EventKind::touch) continue;
        FoundPair pair{collider_in_frame(recording, event.a, event.frame),
                       collider_in_frame(recording, event.b, event.frame), event.relation};
        pair.frame = recording.numbers[event.frame];
        const bool valid = (!invalid[event.a] && !invalid[event.b]) ||
                           (problems_of(pair.a).empty() && problems_of(pair.b).empty());
        add_pair(findings, std::move(pair), valid, work_left);
    }
    findings.warnings = warnings_on_events(recording);
    add_push_out_warnings(findings);
    findings.overlaps_cut_short =
        events.gave_up_at || events.count(EventKind::overlap) > findings.overlaps;
    findings.pairs_cut_short =
        findings.overlaps_cut_short || events.count(EventKind::touch) > max_events_of_a_kind;
    return findings;
}

}  // namespace vecgon::app
