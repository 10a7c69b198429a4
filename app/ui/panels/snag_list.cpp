#include <fmt/format.h>

#include "base/numbers.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

void draw_stand_in(Ui& ui, StandIn& player) {
    Widgets& w = ui.widgets;
    w.label("Player");
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (const auto& [name, side] : {std::pair{"Player's width", &player.size.x},
                                     std::pair{"Player's height", &player.size.y}}) {
        if (side == &player.size.y) ImGui::SameLine();
        if (const auto typed = w.typed_number(name, exact(*side), {1e-6F, 1e9}, width,
                                              std::string(name) + "\nUnit: units"))
            *side = narrow(*typed);
    }
    w.checkbox("Capsule", player.capsule, "It has round ends, or is a circle");
    w.same_line_if_room("Top-down ...");
    w.checkbox("Top-down", player.top_down, "It is seen from above, so nothing is a floor");
}

void choose_snag(Ui& ui, const Snags& snags, std::size_t index) {
    const Snag& snag = snags.found[index];
    ui.editor().view.chosen_snag = index;
    ui.lists.has_keys = true;
    // One shape, so that its vertices can be dragged at once. A tile that is used all over the
    // level is the less likely to be at fault.
    const auto uses = [&](ItemId id) {
        const SourceShape* source = ui.scene().level ? ui.scene().level->source_of(id) : nullptr;
        return source != nullptr ? source->uses : 1;
    };
    ui.selection() = {{uses(snag.a) < uses(snag.b) ? snag.a : snag.b}, {}};
    const Shape& player = ui.workspace.snag_finder.settings().player;
    const Point body = bounds_of(player.core(), player.radius()).size();
    const double near = std::max(body.x, body.y) * (snag.kind == SnagKind::squeeze ? 1.5 : 0.6);
    ui.workspace.show(square_about(place_of(snag), near));
}

std::string snag_tooltip(const Scene& scene, const Snag& snag) {
    const ItemPtr a = find_item(scene, snag.a), b = find_item(scene, snag.b);
    if (!a || !b) return describe(snag);
    return fmt::format("{}\n{}, at {}.", describe(snag),
                       a == b ? "In " + a->label() : "Between " + a->label() + " and " + b->label(),
                       brief(place_of(snag)));
}

void draw_snag_rows(Ui& ui, const Snags& snags) {
    const std::optional<std::size_t> chosen = ui.editor().view.chosen_snag;
    ImGui::BeginChild("snags", {0, std::max(ImGui::GetContentRegionAvail().y, ui.widgets.px(100))});
    if (ui.lists.steps != 0) {
        const auto next = chosen ? static_cast<std::ptrdiff_t>(*chosen) + ui.lists.steps : 0;
        const auto row = static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(next, 0, std::ssize(snags.found) - 1));
        choose_snag(ui, snags, row);
        scroll_to_row(row);
    }
    visible_rows(snags.found.size(), [&](std::size_t i) {
        const Snag& snag = snags.found[i];
        const std::string text = fmt::format("{} {:.3g} at {:.5g}, {:.5g}", name_of(snag.kind),
                                             snag.size, place_of(snag).x, place_of(snag).y);
        if (ui.widgets.row(text, chosen == i, ui.theme().text, snag_tooltip(ui.scene(), snag)))
            choose_snag(ui, snags, i);
    });
    ImGui::EndChild();
}

}  // namespace

void draw_snag_list(Ui& ui) {
    Widgets& w = ui.widgets;
    SnagFinder& finder = ui.workspace.snag_finder;
    if (finder.has_player())
        w.wrapped("For the scene's player.", ui.theme().text_dim);
    else if (finder.stand_in)
        draw_stand_in(ui, *finder.stand_in);
    w.label("Margin");
    if (const auto typed = w.typed_number(
            "Margin", exact(finder.margin), allowed_snag_margin, ImGui::GetContentRegionAvail().x,
            "The share of the player's size that counts as hairline, small or only just"))
        finder.margin = narrow(*typed);
    const std::shared_ptr<const Snags> snags = finder.snags();
    w.heading(finder.working() || !snags
                  ? fmt::format("SEARCHING… {:.0f}%", 100 * finder.share_done())
                  : counted(snags->found.size(), "SPOT THAT STICKS", "SPOTS THAT STICK"));
    if (!snags) return;
    if (snags->cut_short)
        w.wrapped("The search stopped at a limit, so there may be more.", ui.theme().touch);
    if (snags->found.empty())
        w.wrapped("No crack, lip or tight passage for this player.", ui.theme().text_dim);
    else
        draw_snag_rows(ui, *snags);
}

}  // namespace vecgon::app
