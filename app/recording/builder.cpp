#include "recording/builder.hpp"

#include <bit>
#include <cstring>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/point.hpp"
#include "base/utf8.hpp"

namespace vecgon::app {
namespace {

[[noreturn]] void refuse_entry(std::string cause) { throw ReadFailure{{std::move(cause)}}; }

bool same_pose(const Keyframe& a, const Keyframe& b) {
    const auto bits = [](auto value) { return std::bit_cast<std::uint64_t>(value); };
    return a.form == b.form && a.gone == b.gone && bits(a.translation) == bits(b.translation) &&
           bits(a.rotation) == bits(b.rotation);
}

/// How far the vertices disagree on one translation from the old rings to the new. Empty if that is
/// more than their digits explain.
std::optional<float> slack_of_translation(const Recording& recording, const TrackForm& before,
                                          const TrackForm& after) {
    if (before.first_ring == after.first_ring) return 0.F;
    if (before.end_ring - before.first_ring != after.end_ring - after.first_ring)
        return std::nullopt;
    const std::vector<std::uint32_t>& starts = recording.ring_starts;
    for (std::uint32_t r = before.first_ring, s = after.first_ring; r < before.end_ring; ++r, ++s) {
        if (starts[r + 1] - starts[r] != starts[s + 1] - starts[s]) return std::nullopt;
    }
    const std::span<const Vec2> from = recording.vertices_of(before);
    const std::span<const Vec2> to = recording.vertices_of(after);
    Rect moves, outline;
    float largest = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (!is_finite(from[i]) || !is_finite(to[i])) return std::nullopt;
        moves.add(widen(to[i]) - widen(from[i]));
        outline.add(widen(from[i]));
        largest = std::max({largest, std::abs(from[i].x), std::abs(from[i].y), std::abs(to[i].x),
                            std::abs(to[i].y)});
    }
    const double spread = std::max(moves.size().x, moves.size().y);
    const double rounding = 4.0 * float_spacing(largest);
    if (spread <= rounding) return narrow(spread);
    Digits digits = before.digits;
    digits.see(after.digits);
    // In a shape of a few whole units, one more is another shape.
    const bool too_coarse = digits.decimals == 0 && (8 * moves.size().x > outline.size().x ||
                                                     8 * moves.size().y > outline.size().y);
    if (too_coarse || spread > digits.resolution(largest) + rounding) return std::nullopt;
    return narrow(spread);
}

void note_travel(const Recording& recording, const Keyframe& before, Keyframe& key) {
    if (key.teleport || !recording.is_there(before) || !recording.is_there(key)) return;
    const TrackForm &from = recording.forms[before.form], &to = recording.forms[key.form];
    if (to.is_ray || from.is_ray || from.radius != to.radius || from.scale != to.scale) return;
    const std::optional<float> slack = slack_of_translation(recording, from, to);
    key.travelled = slack.has_value();
    if (slack > 0.F) key.slack = *slack * std::max(std::abs(to.scale.x), std::abs(to.scale.y));
}

}  // namespace

RecordingBuilder::RecordingBuilder(Recording& recording) : recording_(recording) {
    for (TrackId track = 0; track < recording.tracks.size(); ++track)
        tracks_.emplace(recording.tracks[track].name, track);
}

void RecordingBuilder::count_entry() const {
    const Recording& r = recording_;
    if (r.numbers.size() + r.changed.size() + r.verdicts.size() + r.lines.size() >=
        max_recording_entries)
        refuse_entry(past_limit(max_recording_entries, "frames, changes, verdicts and texts"));
}

void RecordingBuilder::begin_frame(std::int64_t number) {
    std::vector<std::int64_t>& numbers = recording_.numbers;
    if (!numbers.empty() && number == numbers.back()) return;
    if (!numbers.empty() && number < numbers.back())
        refuse_entry(fmt::format("frame {} comes after frame {}, but frames may not go back",
                                 number, numbers.back()));
    count_entry();
    numbers.push_back(number);
    non_finite_before_ = std::exchange(non_finite_now_, {});
    recording_.changed_starts.push_back(static_cast<std::uint32_t>(recording_.changed.size()));
}

TrackId RecordingBuilder::add_track(std::string_view name) {
    if (recording_.tracks.size() == max_document_items)
        refuse_entry(past_limit(max_document_items, "names"));
    const auto track = static_cast<TrackId>(recording_.tracks.size());
    recording_.tracks.push_back({std::string(name)});
    tracks_.emplace(name, track);
    return track;
}

void RecordingBuilder::set_rings(TrackForm& form, std::span<const Vec2> vertices,
                                 std::span<const std::uint32_t> ends, Digits digits) {
    const auto count = static_cast<std::uint32_t>(vertices.size());
    if (ends.empty()) ends = {&count, 1};
    std::vector<std::uint32_t>& starts = recording_.ring_starts;
    const std::span<const Vec2> old = recording_.vertices_of(form);
    bool same = old.size() == count && ends.size() == form.end_ring - form.first_ring &&
                std::memcmp(old.data(), vertices.data(), old.size_bytes()) == 0;
    for (std::size_t r = 0; same && r < ends.size(); ++r)
        same = starts[form.first_ring + r + 1] - starts[form.first_ring] == ends[r];
    if (same) return;

    if (count > max_document_vertices)
        refuse_entry(past_limit(max_document_vertices, "vertices in one shape"));
    if (recording_.vertices.size() + count > max_recording_vertices)
        refuse_entry(past_limit(max_recording_vertices, "vertices in all"));
    const std::uint32_t base = starts.back();
    form.first_ring = static_cast<std::uint32_t>(starts.size() - 1);
    for (const std::uint32_t end : ends) starts.push_back(base + end);
    form.end_ring = static_cast<std::uint32_t>(starts.size() - 1);
    form.digits = digits;
    recording_.vertices.insert(recording_.vertices.end(), vertices.begin(), vertices.end());
}

void RecordingBuilder::set_outline(TrackForm& form, std::string_view name,
                                   const TrackChange& change) {
    if (change.from || change.to) {
        if (!form.is_ray && !(change.from && change.to))
            refuse_entry(R"(a new ray needs both "from" and "to")");
        const std::span<const Vec2> old = recording_.vertices_of(form);
        const std::array ends{change.from ? *change.from : old[0], change.to ? *change.to : old[1]};
        set_rings(form, ends, {}, {});
        form.is_ray = true;
    } else if (!change.vertices.empty()) {
        set_rings(form, change.vertices, change.ring_ends, change.digits);
        form.is_ray = false;
    } else if (form.first_ring == form.end_ring) {
        if (!change.translation && !change.radius)
            refuse_entry(in_quotes(name) + R"( is new, and needs "rings")");
        if (!change.radius && !recording_.sampled)
            notes.add("names that were given no rings are points", name);
        set_rings(form, std::array{Vec2{}}, {}, {});
    }
}

std::uint32_t RecordingBuilder::body_number(const PhysicsBody& body) {
    std::vector<PhysicsBody>& bodies = recording_.bodies;
    std::uint32_t& number = bodies_[body.name];
    if (number != 0 && bodies[number - 1] == body) return number;
    if (bodies.size() == max_document_items) refuse_entry(past_limit(max_document_items, "bodies"));
    bodies.push_back(body);
    return number = static_cast<std::uint32_t>(bodies.size());
}

void RecordingBuilder::store(TrackId track, Keyframe key) {
    std::vector<Keyframe>& keys = recording_.tracks[track].keys;
    key.frame = recording_.last_frame();
    if (!keys.empty() && keys.back().frame == key.frame) {
        key.teleport = key.teleport || keys.back().teleport || keys.back().gone;
        keys.pop_back();
    } else if (!keys.empty() && !key.teleport && same_pose(keys.back(), key)) {
        return;
    } else {
        recording_.changed.push_back(track);
    }
    if (!keys.empty()) note_travel(recording_, keys.back(), key);
    keys.push_back(key);
}

void RecordingBuilder::change(std::string_view name, const TrackChange& change) {
    count_entry();
    const auto known = tracks_.find(name);
    if (known == tracks_.end() && change.gone) return;
    Keyframe key;
    TrackForm form;
    std::vector<TrackForm>& forms = recording_.forms;
    if (known != tracks_.end()) {
        const Keyframe& last = recording_.tracks[known->second].keys.back();
        const bool is_ray = change.from && change.to, has_rings = !change.vertices.empty();
        const bool starts_anew =
            last.gone ? is_ray || has_rings : (forms[last.form].is_ray ? has_rings : is_ray);
        if (!starts_anew) {
            key = {.form = last.form, .translation = last.translation, .rotation = last.rotation};
            form = forms[last.form];
        }
    }
    const TrackForm old_form = form;
    set_outline(form, name, change);
    form.radius = change.radius.value_or(form.radius);
    form.scale = change.scale.value_or(form.scale);
    form.one_way = change.one_way.value_or(form.one_way);
    form.open = change.open.value_or(form.open);
    form.trigger = change.trigger.value_or(form.trigger);
    form.visible = change.visible.value_or(form.visible);
    if (change.body != nullptr) form.body = body_number(*change.body);
    if (form != old_form) {
        if (forms.size() == max_recording_entries)
            refuse_entry(past_limit(max_recording_entries, "changes"));
        key.form = static_cast<std::uint32_t>(forms.size());
        forms.push_back(form);
    }
    key.translation = change.translation.value_or(key.translation);
    key.rotation = change.rotation.value_or(key.rotation);
    key.teleport = change.teleport;
    key.gone = change.gone;
    store(known != tracks_.end() ? known->second : add_track(name), key);
}

void RecordingBuilder::verdict(std::string_view a, std::string_view b, bool hit) {
    count_entry();
    const auto first = tracks_.find(a), second = b.empty() ? tracks_.end() : tracks_.find(b);
    if (first == tracks_.end() || (second == tracks_.end() && !b.empty()))
        return notes.add("verdicts on names that had no shape yet were skipped",
                         first == tracks_.end() ? a : b);
    recording_.verdicts.push_back(
        {recording_.last_frame(), first->second, b.empty() ? no_track : second->second, hit});
}

void RecordingBuilder::text(std::string_view line, bool non_finite) {
    count_entry();
    constexpr std::size_t max_characters = 2000;
    const std::string kept = one_line(line, max_characters);
    if (non_finite) {
        std::string wording = kept;
        std::erase_if(wording, [](char c) { return is_digit(c) || is_among(c, "+-. "); });
        non_finite = !non_finite_before_.contains(wording);
        non_finite_now_.insert(std::move(wording));
    }
    if (recording_.text.size() + kept.size() > 2 * max_file_bytes)
        refuse_entry(past_limit(2 * max_file_bytes >> 20U, "MiB of text"));
    recording_.lines.push_back({recording_.last_frame(),
                                static_cast<std::uint32_t>(recording_.text.size()),
                                static_cast<std::uint32_t>(kept.size()), non_finite});
    recording_.text += kept;
}

}  // namespace vecgon::app
