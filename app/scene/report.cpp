#include "scene/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/numbers.hpp"
#include "queries/filtering.hpp"

namespace vecgon::app {
namespace {

std::optional<Section> describe_split(const Item& item, const Facts& facts) {
    const PieceSettings& settings = facts.scene.settings.pieces;
    if (settings.shown == ShownPieces::none || visible_outline(item) == nullptr)
        return std::nullopt;
    if (item.polygon().vertex_count() > Analysis::max_split_vertices)
        return Section{"Pieces of " + item.label(),
                       {{"Pieces are shown for up to " +
                         counted(Analysis::max_split_vertices, "vertex", "vertices")}}};
    for (const Analysis::Split& split : facts.analysis.splits()) {
        if (split.item->id == item.id)
            return describe_pieces(item.label(), item.polygon().vertex_count(), *split.pieces,
                                   settings);
    }
    return std::nullopt;
}

Section describe_splits(std::span<const Analysis::Split> splits, std::size_t selected,
                        const PieceSettings& settings) {
    std::size_t count = 0;
    Pieces rejected;
    for (const Analysis::Split& split : splits) {
        count += split.pieces->size();
        for (const Piece& piece : *split.pieces) {
            if (!piece.objection.empty()) rejected.push_back({{}, piece.objection});
        }
    }
    const std::string shapes =
        counted(splits.size(), "shape") +
        (selected > splits.size() ? " of the " + counted(selected, "selected item") : "");
    return {"Pieces",
            {{shapes + " are in " + counted(count, "piece")},
             box2d_verdict(rejected, settings.units_per_metre)}};
}

Section describe_outline(const SceneCollider& shape, const Analysis& analysis) {
    const ValidityCache& validity = analysis.validity();
    const Polygon& polygon = shape.core();
    const RoundForm form = round_form(polygon, shape.radius());
    Section section{"Outline of " + shape.label()};
    section.rows.push_back(
        {shape.is_round() ? "Core" : "Size",
         fmt::format("{}, {}", counted(polygon.vertex_count(), "vertex", "vertices"),
                     counted(polygon.ring_count(), "ring"))});
    const Aabb bounds = shape.shape().bounds();
    section.rows.push_back({"Bounds", brief(bounds.min) + " to " + brief(bounds.max)});
    if (shape.is_round()) {
        const char* const what =
            form == RoundForm::circle    ? "A circle: every point within {} of its centre"
            : form == RoundForm::capsule ? "A capsule: every point within {} of a segment"
                                         : "Every point within {} of its core";
        section.verdicts.push_back({fmt::format(fmt::runtime(what), brief(shape.radius()))});
        if (form != RoundForm::rounded) return section;
    }
    if (validity.awaits_check(shape.id())) {
        section.verdicts.push_back({analysis.in_gesture() ? "It is checked when you let go."
                                                          : "It has not been checked yet."});
        return section;
    }
    if (const auto found = validity.invalid().find(shape.id()); found != validity.invalid().end()) {
        section.verdicts.push_back({"Invalid: " + describe(found->second[0]), Tone::wrong});
    }
    for (const Measures& measures : analysis.measures()) {
        if (measures.shape.id() != shape.id()) continue;
        if (shape.is_round()) {
            section.rows.push_back({"Core's area", brief(measures.area)});
            continue;
        }
        section.verdicts.push_back({measures.convex ? "Valid and convex" : "Valid and concave"});
        section.rows.push_back({"Area", brief(measures.area)});
        if (measures.centroid) section.rows.push_back({"Centroid", brief(*measures.centroid)});
        section.rows.push_back({"Perimeter", brief(measures.perimeter)});
    }
    return section;
}

}  // namespace

Report report_on(const Item& item, const Facts& facts) {
    if (!item.visible) return {{item.name, {{"Hidden, so it takes no part."}}}};
    if (const std::string_view why = facts.timeline.why_not_run(item.id); !why.empty())
        return {{item.name,
                 {{fmt::format("{} is kept but not run: {}", item.label(), why), Tone::wrong}}}};
    Report report = describe_item(item.content, facts.context_of(item));
    if (auto pieces = describe_split(item, facts)) report.push_back(std::move(*pieces));
    const SceneCollider* shape = facts.analysis.colliders().find(item.id);
    if (shape == nullptr) return report;
    std::vector<std::string> neighbours;
    for (const PairAnswers& pair : facts.analysis.pairs()) {
        if (pair.a.id() != item.id && pair.b.id() != item.id) continue;
        if (is_seam(pair, facts.analysis.selected())) {
            neighbours.push_back((pair.a.id() == item.id ? pair.b : pair.a).label());
            continue;
        }
        report.push_back(describe_pair(pair));
        if (!pair.featured) report.back().formula.clear();
    }
    report.push_back(describe_outline(*shape, facts.analysis));
    if (!neighbours.empty())
        report.back().rows.push_back({"Touches", fmt::to_string(fmt::join(neighbours, ", "))});
    return report;
}

std::vector<Verdict> headlines(const Facts& facts, const std::vector<ItemId>& selected) {
    constexpr std::size_t max_lines = 5;
    std::vector<Verdict> lines;
    // A section's lead, and whatever it says has gone wrong.
    const auto take = [&](const Section& section) {
        for (const Verdict& verdict : section.verdicts) {
            if (&verdict == section.verdicts.data() || verdict.tone == Tone::wrong)
                lines.push_back(verdict);
        }
    };
    const auto take_lead = [&](const Report& report) {
        if (!report.empty()) take(report[0]);
    };
    // In a level of any size, what the player has to say comes first.
    std::vector<ItemId> players;
    for (const Run* run : facts.timeline.simulation().players()) {
        const ItemPtr item = find_item(facts.scene, run->item);
        if (!item || lines.size() >= max_lines) continue;
        players.push_back(run->item);
        take_lead(report_on(*item, facts));
    }
    const std::vector<ItemPtr> moving = facts.moving_colliders();
    for (const ItemPtr& item : moving)
        take_lead(describe_item(item->content, facts.context_of(*item)));
    for (const PairAnswers& pair : facts.analysis.pairs()) {
        if (!facts.is_shown(pair, selected)) continue;
        const bool walls = facts.timeline.needs().motion;
        const bool said_by_move = !moving.empty() && !pair.meets();
        if ((pair.featured && !said_by_move) || (pair.meets() && !walls)) take(describe_pair(pair));
    }
    if (const std::vector<Analysis::Split> splits = facts.splits(); splits.size() == 1)
        take(*describe_split(*splits[0].item, facts));
    else if (!splits.empty())
        take(describe_splits(splits, selected.size(), facts.scene.settings.pieces));
    const auto& invalid = facts.analysis.validity().invalid();
    if (invalid.size() > 2) {
        lines.push_back(
            {counted(invalid.size(), "outline") + " are invalid: see Problems", Tone::wrong});
    } else {
        for (const auto& [id, problems] : invalid) {
            lines.push_back({fmt::format("{} is invalid: {}", find_item(facts.scene, id)->label(),
                                         describe(problems[0])),
                             Tone::wrong});
        }
    }
    const bool crowded = facts.scene.items.size() > 20;
    for (const ItemPtr& item : facts.scene.items) {
        if (lines.size() >= max_lines) break;
        if (!item->visible || roles_of(item->content).collider) continue;
        if (std::ranges::binary_search(players, item->id)) continue;
        const bool is_background = crowded || (image_of(item->content) != nullptr &&
                                               !facts.analysis.colliders().all().empty());
        if (is_background && !std::ranges::binary_search(selected, item->id)) continue;
        take_lead(report_on(*item, facts));
    }
    lines.resize(std::min(lines.size(), max_lines));
    return lines;
}

}  // namespace vecgon::app
