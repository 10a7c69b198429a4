// What `vecgon check` prints for people.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/notes.hpp"
#include "base/numbers.hpp"
#include "cli/print_findings.hpp"
#include "recording/event_words.hpp"
#include "scene/sticking.hpp"

namespace vecgon::app {
namespace {

// A document's items are numbered from 1 as they are read, so an id is also a position.

std::string item_in_words(const ItemHeader& item) {
    return fmt::format("#{} {}", item.id, in_quotes(item.name));
}

std::string shape_in_words(const SceneCollider& shape) { return item_in_words(*shape.item); }

void print_snags(const std::string& file, const Scene& scene, const Snags& snags,
                 std::ostream& out) {
    for (const Snag& snag : snags.found) {
        out << fmt::format(
            "{}: {}: {}{} at {}: {}\n", file, name_of(snag.kind),
            item_in_words(*find_item(scene, snag.a)),
            snag.a == snag.b ? "" : " and " + item_in_words(*find_item(scene, snag.b)),
            exact(place_of(snag)), describe(snag));
    }
    const auto count = [&](SnagKind kind) {
        return counted(static_cast<std::size_t>(std::ranges::count(snags.found, kind, &Snag::kind)),
                       name_of(kind));
    };
    out << fmt::format("{}: {}, {}, {}{}\n", file, count(SnagKind::crack), count(SnagKind::lip),
                       count(SnagKind::squeeze), snags.cut_short ? ", and perhaps more" : "");
}

std::string lead_of(const std::string& file, std::optional<std::int64_t> frame) {
    return frame ? fmt::format("{}: frame {}", file, *frame) : file;
}

void print_pair(const std::string& file, const FoundPair& pair, std::ostream& out) {
    out << fmt::format("{}: {}: {} and {}", lead_of(file, pair.frame), name_of(pair.relation),
                       shape_in_words(pair.a), shape_in_words(pair.b));
    if (pair.push_out) out << ": push-out " << exact(*pair.push_out);
    std::string reason(pair.skipped);
    std::ranges::replace(reason, '_', ' ');
    out << (reason.empty() ? "\n" : ": push-out skipped, " + reason + "\n");
}

/// Those that are no pair, after the pairs, which can be many.
void print_events(const std::string& file, const Recording& recording, std::ostream& out) {
    for (const FrameEvent& event : recording.events.list) {
        if (event.kind == EventKind::overlap || event.kind == EventKind::touch) continue;
        out << fmt::format("{}: {}: {}. {}\n", lead_of(file, recording.numbers[event.frame]),
                           names_of(event.kind).key, headline_of(recording, event),
                           reason_for(recording, event));
    }
}

std::string frames_in_words(const Recording& recording) {
    std::array<std::size_t, event_kinds> counts = recording.events.counts;
    counts[static_cast<std::size_t>(EventKind::overlap)] = 0;
    const std::string events = count_of_events(counts);
    return fmt::format(
        "frames {} to {}: {}{}{}", recording.numbers.front(), recording.numbers.back(),
        recording.events.count(EventKind::tunnel) == 0 ? "0 tunnels" : "",
        recording.events.count(EventKind::tunnel) == 0 && !events.empty() ? ", " : "", events);
}

}  // namespace

void print_findings(const std::string& file, const Document& document, const Findings& findings,
                    std::ostream& out) {
    for (const InvalidShape& invalid : findings.invalid) {
        for (const Problem& problem : invalid.problems)
            out << fmt::format("{}: invalid: {}: {}\n", lead_of(file, invalid.frame),
                               shape_in_words(invalid.shape), describe(problem));
    }
    for (const FoundPair& pair : findings.pairs) print_pair(file, pair, out);
    if (document.recording) print_events(file, *document.recording, out);
    out << fmt::format("{}: {} ({}): {} invalid, {}, {}{}\n", file,
                       counted(findings.shapes, "shape"), document.format, findings.invalid.size(),
                       counted(findings.overlaps, "overlapping pair"),
                       counted(findings.pairs.size() - findings.overlaps, "touching pair"),
                       findings.pairs_cut_short ? ", and more that are not listed" : "");
    if (document.recording) out << file << ": " << frames_in_words(*document.recording) << '\n';
    if (findings.snags) print_snags(file, document.scene, *findings.snags, out);
}

}  // namespace vecgon::app
