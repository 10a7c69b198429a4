#include "base/utf8.hpp"
#include "recording/event_words.hpp"
#include "scene/report.hpp"
#include "ui/actions.hpp"
#include "ui/panels/panels.hpp"
#include "ui/player_commands.hpp"

namespace vecgon::app {
namespace {

/// Each term has its colour on the canvas, and is lit there while it is pointed at.
void draw_formula(Ui& ui, const Section& section) {
    Widgets& w = ui.widgets;
    const Point padding{w.px(8), w.px(6)};
    const Point corner = point_of(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    const std::string lines = w.broken(section.formula, width - 2 * w.px(8));
    const Point size{width, ImGui::CalcTextSize(lines.c_str()).y + 2 * padding.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(corner), im(corner + size), packed(ui.theme().canvas), w.px(4));
    ImGui::Dummy(im(size));
    const bool hovered = ImGui::IsItemHovered();
    View& view = ui.editor().view;
    if (!section.terms.empty() && (view.terms.empty() || hovered)) view.terms = section.terms;

    std::vector<const Term*> owners(lines.size());
    for (const TermUse& use : find_terms(lines, section.terms))
        std::ranges::fill(std::span(owners).subspan(use.begin, use.end - use.begin), use.term);
    Point at = corner + padding;
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
        if (lines[end++] == '\n') {
            at = {corner.x + padding.x, at.y + ImGui::GetTextLineHeight()};
            continue;
        }
        const Term* term = owners[begin];
        while (end < lines.size() && owners[end] == term && lines[end] != '\n') ++end;
        const std::string words = lines.substr(begin, end - begin);
        const Rect box{at,
                       at + Point{w.fonts.width(words, Font::normal), ImGui::GetTextLineHeight()}};
        const Color color = term != nullptr ? ui.theme().of(term->paint) : ui.theme().text;
        if (term != nullptr) {
            w.places.emplace("term " + term->symbol, box);
            const Rect around = box.padded(w.px(2));
            if (hovered && around.holds(ui.pointer)) {
                view.lit_term = *term;
                list.AddRectFilled(im(around.min), im(around.max), packed(color.faded(0.25)),
                                   w.px(3));
            }
            list.AddLine(im({box.min.x, box.max.y - 1}), im(box.max - Point{0, 1}),
                         packed(color.faded(0.4)));
        }
        list.AddText(im(at), packed(color), words.c_str());
        at.x = box.max.x;
    }
}

/// The run's line in the plots, so that its verdicts are their legend.
void draw_swatch(Ui& ui, Color color) {
    const Point size{ui.widgets.px(12), ImGui::GetTextLineHeight()};
    const Point left = point_of(ImGui::GetCursorScreenPos()) + Point{0, size.y / 2};
    ImGui::GetWindowDrawList()->AddLine(im(left), im(left + Point{size.x, 0}), packed(color),
                                        ui.widgets.px(3));
    ImGui::Dummy(im(size));
    ImGui::SameLine();
}

void draw_section(Ui& ui, const Section& section, bool first) {
    Widgets& w = ui.widgets;
    if (!first) ImGui::Separator();
    if (!first || section.verdicts.empty()) w.heading(section.title);
    for (const Verdict& verdict : section.verdicts) {
        if (verdict.swatch) draw_swatch(ui, verdict.swatch(ui.theme()));
        w.wrapped(one_line(verdict.text, 400), ui.theme().of(verdict.tone));
    }
    if (section.push &&
        w.button("Apply push-out", "Move the shape by the push-out, so that the overlap ends")) {
        ui.deferred.emplace_back([push = *section.push](Ui& later) {
            later.editor().history.apply("Push out", [&](Scene& scene) {
                edit_polygon(scene, push.shape,
                             [&](Polygon& polygon) { (void)polygon.translate(push.by); });
            });
        });
    }
    if (section.push && ImGui::IsItemHovered()) ui.editor().view.shows_push_out = true;
    if (section.gap &&
        w.button("Zoom to the gap", "Look at the two nearest points; F shows everything again"))
        ui.workspace.show(*section.gap);
    const float column = std::min(w.px(112), ImGui::GetContentRegionAvail().x * 0.45F);
    for (const Row& row : section.rows) {
        w.text(w.fitted(row.label, column), ui.theme().text_dim);
        ImGui::SameLine(column + w.px(6));
        w.wrapped(row.value, ui.theme().text);
    }
    if (!section.formula.empty()) draw_formula(ui, section);
}

/// On the first few selected items, or else the scene's first few, with no section said twice.
Report shown_report(Ui& ui) {
    constexpr std::size_t max_items = 4;
    std::vector<ItemPtr> items;
    const std::vector<ItemId>& selected = ui.selection().items;
    for (std::size_t i = 0; i < std::min(selected.size(), max_items); ++i)
        items.push_back(find_item(ui.scene(), selected[i]));
    if (selected.empty() && ui.scene().items.size() <= 2 * max_items) items = ui.scene().items;

    Report report;
    const Playback* playback = ui.workspace.watched();
    if (const FrameEvent* event = playback != nullptr ? playback->featured_event() : nullptr)
        report.push_back(describe_event(playback->recording(), *event));
    for (const ItemPtr& item : items) {
        if (!item) continue;
        const auto earlier = static_cast<std::ptrdiff_t>(report.size());
        for (Section& section : report_on(*item, ui.workspace.facts())) {
            const bool said =
                section.is_pair &&
                std::any_of(report.begin(), report.begin() + earlier,
                            [&](const Section& other) { return other.title == section.title; });
            if (!said) report.push_back(std::move(section));
        }
    }
    return report;
}

}  // namespace

void draw_results(Ui& ui) {
    Widgets& w = ui.widgets;
    const ItemPtr first =
        ui.selection().items.empty() ? nullptr : find_item(ui.scene(), ui.selection().items[0]);
    const bool geometry =
        !first || roles_of(first->content).collider || roles_of(first->content).query;
    w.heading("RESULT");
    action_button(ui, "copy cpp");
    if (geometry || selected_player(ui) != nullptr) {
        w.same_line_if_room("Copy as GoogleTest");
        action_button(ui, "copy test");
    }
    if (geometry) action_checkbox(ui, "compare");
    ImGui::BeginChild("report");
    const Report report = shown_report(ui);
    if (report.empty() && !first)
        w.wrapped("Select an item to see what the library says about it.", ui.theme().text_dim);
    for (std::size_t i = 0; i < report.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        draw_section(ui, report[i], i == 0);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace vecgon::app
