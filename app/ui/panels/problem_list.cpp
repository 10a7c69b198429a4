#include <fmt/format.h>

#include "base/numbers.hpp"
#include "queries/filtering.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shape_commands.hpp"

namespace vecgon::app {
namespace {

struct Overlaps {
    std::vector<const Meeting*> notable, harmless;
};

/// In a small scene the canvas already names each overlap, and making one is the point.
Overlaps listed_overlaps(Ui& ui) {
    Overlaps found;
    // They come and go with each frame, and are among its events.
    if (ui.workspace.watched() != nullptr) return found;
    if (ui.scene().items.size() <= 8 && !ui.workspace.origin().imported) return found;
    const Colliders& colliders = ui.workspace.analysis.colliders();
    for (const Meeting& meeting : ui.workspace.analysis.meetings().pairs) {
        if (!is_overlap(meeting.relation)) continue;
        const bool harmless =
            is_harmless_overlap(*colliders.find(meeting.a), *colliders.find(meeting.b));
        (harmless ? found.harmless : found.notable).push_back(&meeting);
    }
    return found;
}

void draw_fold(Ui& ui, std::size_t count) {
    bool& shown = ui.lists.shows_harmless;
    if (ui.widgets.row(
            fmt::format("{} {}", shown ? icon::unfolded : icon::folded,
                        counted(count, "harmless overlap")),
            false, ui.theme().text_dim,
            "Within the level's fixed parts, or with a trigger. Click to list them or fold them."))
        shown = !shown;
}

std::vector<std::string> listed_warnings(Ui& ui) {
    std::vector<std::string> warnings = ui.workspace.origin().warnings;
    std::ranges::copy(ui.workspace.timeline.warnings(), std::back_inserter(warnings));
    if (ui.workspace.playback)
        std::ranges::copy(ui.workspace.playback->warnings(), std::back_inserter(warnings));
    if (ui.workspace.analysis.meetings().cut_short)
        warnings.push_back("Only the first " + counted(MeetingCache::max_pairs, "pair") +
                           " that meet are looked at");
    return warnings;
}

void draw_invalid(Ui& ui, ItemId id, const Problem& problem) {
    const SceneCollider* item = ui.workspace.analysis.colliders().find(id);
    const std::string text = item->label() + ": " + describe(problem);
    // As low as a row.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.widgets.px(6), 0});
    const bool repair =
        ui.widgets.button("Repair", "Zoom to the place, and preview a valid outline");
    ImGui::PopStyleVar();
    ImGui::SameLine();
    if (repair)
        ui.deferred.emplace_back([id](Ui& later) {
            cancel_reshape(later);
            later.selection() = {{id}, {}};
            begin_reshape(later, Operation::repair);
        });
    if (!ui.widgets.row(text, ui.selection().only() == id, ui.theme().wrong,
                        text + "\nClick to zoom to the place.") &&
        !repair)
        return;
    ui.selection() = {{id}, {}};
    const Polygon& polygon = item->core();
    const auto length_of = [&](std::size_t index) {
        return norm(widen(polygon.edge(index).a) - widen(polygon.edge(index).b));
    };
    const double reach = std::min(length_of(problem.first_edge), length_of(problem.second_edge));
    ui.workspace.show(square_about(problem.point, reach > 0 ? reach / 2 : 0));
}

void draw_overlap(Ui& ui, const Meeting& meeting, Color color) {
    const ItemPtr a = find_item(ui.scene(), meeting.a);
    const ItemPtr b = find_item(ui.scene(), meeting.b);
    const Selection both{{meeting.a, meeting.b}, {}};
    const std::string text = fmt::format("{} overlaps {}", a->label(), b->label());
    if (!ui.widgets.row(text, ui.selection() == both, color,
                        text + "\nClick to zoom to the place."))
        return;
    ui.selection() = both;
    const Rect first = extent_of(a->content);
    const Rect second = extent_of(b->content);
    ui.workspace.show(norm(first.size()) < norm(second.size()) ? first : second);
}

}  // namespace

std::size_t problem_count(Ui& ui) {
    return listed_warnings(ui).size() + ui.workspace.analysis.validity().invalid().size() +
           listed_overlaps(ui).notable.size();
}

std::size_t problem_rows(Ui& ui) {
    const Overlaps overlaps = listed_overlaps(ui);
    const std::size_t folded = ui.lists.shows_harmless ? overlaps.harmless.size() : 0;
    return listed_warnings(ui).size() + ui.workspace.analysis.validity().invalid().size() +
           overlaps.notable.size() + (overlaps.harmless.empty() ? 0 : 1 + folded);
}

void draw_problem_list(Ui& ui) {
    const std::vector<std::string> warnings = listed_warnings(ui);
    std::vector<std::pair<ItemId, const Problem*>> invalid;
    for (const auto& [id, problems] : ui.workspace.analysis.validity().invalid())
        invalid.emplace_back(id, problems.data());
    const Overlaps overlaps = listed_overlaps(ui);

    const std::size_t count = warnings.size() + invalid.size() + overlaps.notable.size();
    ui.widgets.heading(counted(count, "PROBLEM", "PROBLEMS"));
    const std::size_t folded = ui.lists.shows_harmless ? overlaps.harmless.size() : 0;
    visible_rows(count + (overlaps.harmless.empty() ? 0 : 1 + folded), [&](std::size_t i) {
        if (i < warnings.size()) {
            if (ui.widgets.row(warnings[i], false, ui.theme().touch))
                ui.show(message("Warning", warnings[i]));
        } else if (i -= warnings.size(); i < invalid.size()) {
            draw_invalid(ui, invalid[i].first, *invalid[i].second);
        } else if (i -= invalid.size(); i < overlaps.notable.size()) {
            draw_overlap(ui, *overlaps.notable[i], ui.theme().hit);
        } else if (i -= overlaps.notable.size(); i == 0) {
            draw_fold(ui, overlaps.harmless.size());
        } else {
            draw_overlap(ui, *overlaps.harmless[i - 1], ui.theme().text_dim);
        }
    });
}

}  // namespace vecgon::app
