#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "queries/filtering.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shape_commands.hpp"

namespace vecgon::app {
namespace {

/// In a small scene the canvas already names each overlap, and making one is the point.
void list_overlaps(Ui& ui, Problems& found) {
    // They come and go with each frame, and are among its events.
    if (ui.workspace.watched() != nullptr) return;
    if (ui.scene().items.size() <= 8 && !ui.workspace.origin().imported) return;
    const Colliders& colliders = ui.workspace.analysis.colliders();
    for (const Meeting& meeting : ui.workspace.analysis.meetings().pairs) {
        if (!is_overlap(meeting.relation)) continue;
        const bool harmless =
            is_harmless_overlap(*colliders.find(meeting.a), *colliders.find(meeting.b));
        (harmless ? found.harmless : found.overlaps).push_back(&meeting);
    }
}

/// Long names often begin alike. Where there is no room for both, they give up that part first.
std::string overlap_in_words(const Widgets& w, std::string a, std::string b) {
    const float room = ImGui::GetContentRegionAvail().x - w.fonts.width(" overlaps ", Font::normal);
    const auto width = [&](const std::string& name) { return w.fonts.width(name, Font::normal); };
    if (width(a) + width(b) > room) {
        const auto alike = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
        if (const std::size_t cut = a.substr(0, alike).find_last_of(" /_.:");
            cut != std::string::npos && cut + 1 < std::min(a.size(), b.size())) {
            a.replace(0, cut + 1, "…");
            b.replace(0, cut + 1, "…");
        }
        a = w.fitted_end(a, std::max(room / 2, room - width(b)));
        b = w.fitted_end(b, room - width(a));
    }
    return a + " overlaps " + b;
}

/// One that would be cut begins with the names that it ends with.
std::string warning_in_words(const Widgets& w, const std::string& warning) {
    const float room = ImGui::GetContentRegionAvail().x;
    const std::size_t colon = warning.find("): ");
    if (colon == std::string::npos || w.fonts.width(warning, Font::normal) <= room) return warning;
    return w.fitted(warning.substr(colon + 3), room / 2) + ": " + warning.substr(0, colon + 1);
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
    if (!ui.widgets.row(overlap_in_words(ui.widgets, a->label(), b->label()),
                        ui.selection() == both, color, text + "\nClick to zoom to the place."))
        return;
    ui.selection() = both;
    const Rect first = extent_of(a->content);
    const Rect second = extent_of(b->content);
    ui.workspace.show(norm(first.size()) < norm(second.size()) ? first : second);
}

}  // namespace

Problems listed_problems(Ui& ui) {
    Problems found{listed_warnings(ui), {}, {}, {}, ui.lists.shows_harmless};
    for (const auto& [id, problems] : ui.workspace.analysis.validity().invalid())
        found.invalid.emplace_back(id, problems.data());
    list_overlaps(ui, found);
    return found;
}

void draw_problem_list(Ui& ui, const Problems& problems) {
    const std::vector<std::string>& warnings = problems.warnings;
    const auto& invalid = problems.invalid;
    ui.widgets.heading(counted(problems.count(), "PROBLEM", "PROBLEMS"));
    visible_rows(problems.rows(), [&](std::size_t i) {
        if (i < warnings.size()) {
            if (ui.widgets.row(warning_in_words(ui.widgets, warnings[i]), false, ui.theme().touch,
                               one_line(warnings[i], 400)))
                ui.show(message("Warning", warnings[i]));
        } else if (i -= warnings.size(); i < invalid.size()) {
            draw_invalid(ui, invalid[i].first, *invalid[i].second);
        } else if (i -= invalid.size(); i < problems.overlaps.size()) {
            draw_overlap(ui, *problems.overlaps[i], ui.theme().hit);
        } else if (i -= problems.overlaps.size(); i == 0) {
            draw_fold(ui, problems.harmless.size());
        } else {
            draw_overlap(ui, *problems.harmless[i - 1], ui.theme().text_dim);
        }
    });
}

}  // namespace vecgon::app
