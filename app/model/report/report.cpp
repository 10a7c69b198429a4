#include "model/report/report.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "model/report/sections.hpp"

namespace vecgon::app {

Report report_on(const Item& item, const Facts& facts) {
    if (!item.visible) return {{item.name, {{"Hidden, so it takes no part."}}}};
    return std::visit([&](const auto& content) { return describe(content, item, facts); },
                      item.content);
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
    for (const MoveStudy& move : facts.analysis.moves())
        take(describe_move(move, facts.scene.settings.compare));
    for (const PairStudy& pair : facts.analysis.pairs()) {
        const bool walls = facts.timeline.needs().motion;
        const bool said_by_move = !facts.analysis.moves().empty() && pair.gap;
        if ((pair.featured && !said_by_move) || (!pair.gap && !walls)) take(describe_pair(pair));
    }
    const auto& invalid = facts.analysis.survey().invalid();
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
        if (!item->visible || item->as<PolygonItem>() != nullptr) continue;
        if (crowded && !std::ranges::binary_search(selected, item->id)) continue;
        const Report report = report_on(*item, facts);
        if (!report.empty()) take(report[0]);
    }
    lines.resize(std::min(lines.size(), max_lines));
    return lines;
}

}  // namespace vecgon::app
