// What `vecgon check --json` prints.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/numbers.hpp"
#include "cli/print_findings.hpp"
#include "formats/json.hpp"
#include "recording/event_words.hpp"
#include "scene/sticking.hpp"

namespace vecgon::app {
namespace {

std::string item_in_json(const ItemHeader& item) {
    return fmt::format(R"({{"number": {}, "name": {}}})", item.id, json_string(item.name));
}

std::string shape_in_json(const SceneCollider& shape) { return item_in_json(*shape.item); }

std::string snag_in_json(const Snag& snag, const Scene& scene) {
    return fmt::format(
        R"({{"kind": "{}", "a": {}, "b": {}, "from": [{}, {}], "to": [{}, {}], "size": {}, "spare": {}, "text": {}}})",
        name_of(snag.kind), item_in_json(*find_item(scene, snag.a)),
        item_in_json(*find_item(scene, snag.b)), snag.from.x, snag.from.y, snag.to.x, snag.to.y,
        snag.size, snag.kind == SnagKind::squeeze ? exact(snag.spare) : "null",
        json_string(describe(snag)));
}

/// As the first member of an object, or nothing.
std::string frame_member(std::optional<std::int64_t> frame) {
    return frame ? fmt::format(R"("frame": {}, )", *frame) : "";
}

std::string invalid_in_json(const InvalidShape& invalid) {
    std::vector<std::string> problems;
    problems.reserve(invalid.problems.size());
    for (const Problem& p : invalid.problems) {
        problems.push_back(fmt::format(
            R"({{"fault": "{}", "ring": {}, "edges": [{}, {}], "at": [{}, {}]}})", name_of(p.fault),
            p.ring, p.first_edge, p.second_edge, p.point.x, p.point.y));
    }
    return fmt::format(R"({{{}"shape": {}, "problems": [{}]}})", frame_member(invalid.frame),
                       shape_in_json(invalid.shape), fmt::join(problems, ", "));
}

std::string pair_in_json(const FoundPair& pair) {
    const auto& push = pair.push_out;
    return fmt::format(
        R"({{{}"a": {}, "b": {}, "relation": "{}", "push_out": {}, "push_out_skipped": {}}})",
        frame_member(pair.frame), shape_in_json(pair.a), shape_in_json(pair.b),
        name_of(pair.relation),
        push && is_finite(*push) ? fmt::format("[{}, {}]", push->x, push->y) : "null",
        pair.skipped.empty() ? "null" : json_string(pair.skipped));
}

template <class Entry, class Spell>
void print_json_list(std::string_view key, const std::vector<Entry>& entries, Spell spell,
                     std::ostream& out) {
    out << ",\n      \"" << key << "\": [";
    for (const Entry& entry : entries)
        out << (&entry == entries.data() ? "\n        " : ",\n        ") << spell(entry);
    out << (entries.empty() ? "]" : "\n      ]");
}

std::string event_in_json(const Recording& recording, const FrameEvent& event) {
    const auto track = [&](TrackId id) {
        return id == no_track ? "null"
                              : item_in_json({item_of_track(id), recording.tracks[id].name});
    };
    std::string members = R"("shape": )" + track(event.a);
    if (event.kind == EventKind::tunnel)
        members =
            fmt::format(R"("a": {}, "b": {}, "t": {})", track(event.a), track(event.b), event.t);
    if (event.kind == EventKind::mismatch)
        members = fmt::format(R"("a": {}, "b": {}, "game_hit": {})", track(event.a), track(event.b),
                              event.game_hit);
    return fmt::format(
        R"({{{}{}, "text": {}}})", frame_member(recording.numbers[event.frame]), members,
        json_string(headline_of(recording, event) + ". " + reason_for(recording, event)));
}

void print_json_events(const Recording& recording, std::ostream& out) {
    out << fmt::format(",\n      \"first_frame\": {},\n      \"last_frame\": {}",
                       recording.numbers.front(), recording.numbers.back());
    for (const auto& [key, kind] :
         {std::pair{"tunnels", EventKind::tunnel}, std::pair{"non_finite", EventKind::non_finite},
          std::pair{"mismatches", EventKind::mismatch}, std::pair{"jitters", EventKind::jitter}}) {
        std::vector<std::string> entries;
        for (const FrameEvent& event : recording.events.list) {
            if (event.kind == kind) entries.push_back(event_in_json(recording, event));
        }
        print_json_list(key, entries, std::identity{}, out);
    }
}

}  // namespace

void print_json_findings(const Document& document, const Findings& findings, std::ostream& out) {
    out << fmt::format(R"(,
      "error": null,
      "format": {},
      "shapes": {},
      "pairs_cut_short": {},
      "overlaps_cut_short": {})",
                       json_string(document.format), findings.shapes, findings.pairs_cut_short,
                       findings.overlaps_cut_short);
    std::vector<std::string> warnings = document.warnings;
    warnings.insert(warnings.end(), findings.warnings.begin(), findings.warnings.end());
    print_json_list("warnings", warnings, json_string, out);
    print_json_list("invalid", findings.invalid, invalid_in_json, out);
    print_json_list("pairs", findings.pairs, pair_in_json, out);
    if (document.recording) print_json_events(*document.recording, out);
    if (!findings.snags) return;
    out << fmt::format(",\n      \"snags_cut_short\": {}", findings.snags->cut_short);
    print_json_list(
        "snags", findings.snags->found,
        [&](const Snag& snag) { return snag_in_json(snag, document.scene); }, out);
}

void print_json_error(const Error& error, std::ostream& out) {
    out << fmt::format(R"(,
      "error": {{"file": {}, "line": {}, "column": {}, "cause": {}}})",
                       json_string(error.file), error.line, error.column, json_string(error.cause));
}

}  // namespace vecgon::app
