#include "cli/findings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "queries/pairs/push_out.hpp"

namespace vecgon::app {
namespace {

bool is_overlapping(const Meeting& meeting) { return is_overlap(meeting.relation); }

/// A tiled level has several touching pairs for each tile. They must not crowd out its overlaps.
std::vector<Meeting> pairs_to_list(const Colliders& colliders, const FindingLimits& limits,
                                   Findings& findings) {
    Meetings meetings = find_meetings(colliders, limits.listed_pairs);
    findings.pairs_cut_short = findings.overlaps_cut_short = meetings.cut_short;
    const auto found =
        static_cast<std::size_t>(std::ranges::count_if(meetings.pairs, is_overlapping));
    if (!meetings.cut_short || 2 * found > limits.listed_pairs) return std::move(meetings.pairs);

    meetings = find_meetings(colliders, limits.searched_pairs);
    std::ranges::sort(meetings.pairs, {},
                      [](const Meeting& m) { return std::tuple{!is_overlapping(m), m.a, m.b}; });
    const std::size_t listed = std::min(meetings.pairs.size(), limits.listed_pairs);
    findings.overlaps_cut_short = meetings.cut_short || (listed < meetings.pairs.size() &&
                                                         is_overlapping(meetings.pairs[listed]));
    meetings.pairs.resize(listed);
    std::ranges::sort(meetings.pairs, {}, [](const Meeting& m) { return std::pair{m.a, m.b}; });
    return std::move(meetings.pairs);
}

}  // namespace

void add_push_out_warnings(Findings& findings) {
    const auto warn = [&](std::string_view reason, const std::string& why) {
        const auto count = std::ranges::count(findings.pairs, reason, &FoundPair::skipped);
        if (count > 0)
            findings.warnings.push_back(fmt::format(
                "no push-out for {}: {}", counted(static_cast<std::size_t>(count), "pair"), why));
    };
    warn("pair_too_large",
         fmt::format("the product of their vertex counts is over {}", max_push_out_size));
    warn("too_many_pairs", "the limit on push-outs for one file was reached");
}

void add_pair(Findings& findings, FoundPair pair, bool valid, std::size_t& work_left) {
    if (is_overlap(pair.relation)) {
        ++findings.overlaps;
        const std::uint64_t size = pair_size(pair.a.core(), pair.b.core());
        if (!valid) {
            pair.skipped = "invalid_outline";
        } else if (size > max_push_out_size) {
            pair.skipped = "pair_too_large";
        } else if (size > work_left) {
            pair.skipped = "too_many_pairs";
        } else {
            work_left -= size;
            pair.push_out = push_out(pair.a.shape(), pair.b.shape());
        }
    }
    findings.pairs.push_back(std::move(pair));
}

Findings examine(const Scene& scene, const FindingLimits& limits) {
    Findings findings;
    const Colliders colliders = colliders_of(scene);
    findings.shapes = colliders.all().size();
    std::vector<bool> invalid(std::size_t{scene.last_id} + 1);
    for (const SceneCollider& shape : colliders.all()) {
        std::vector<Problem> problems = problems_of(shape);
        invalid[shape.id()] = !problems.empty();
        if (!problems.empty()) findings.invalid.push_back({shape, std::move(problems)});
    }

    std::size_t work_left = limits.push_out_work;
    for (const Meeting& meeting : pairs_to_list(colliders, limits, findings)) {
        add_pair(findings,
                 {*colliders.find(meeting.a), *colliders.find(meeting.b), meeting.relation},
                 !invalid[meeting.a] && !invalid[meeting.b], work_left);
    }
    if (findings.pairs_cut_short) {
        findings.warnings.push_back(
            fmt::format("the list stops at {}; {}", counted(findings.pairs.size(), "pair"),
                        findings.overlaps_cut_short ? "there may be more overlaps"
                                                    : "those left out only touch"));
    }
    add_push_out_warnings(findings);
    return findings;
}

}  // namespace vecgon::app
