#include <fmt/format.h>
#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "ui/actions.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

float first_column(const Ui& ui, const Polygon& polygon) {
    return ui.widgets.px(28) +
           ui.widgets.fonts.width(std::string(std::to_string(polygon.vertex_count()).size(), '0'),
                                  Font::normal);
}

void draw_column_heads(Ui& ui, const Polygon& polygon) {
    const Widgets& w = ui.widgets;
    w.text("No.", ui.theme().text_dim, Font::small);
    ImGui::SameLine(first_column(ui, polygon));
    const float half = (ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x) / 2;
    for (const bool y : {false, true}) {
        ImGui::SameLine(first_column(ui, polygon) + w.px(7) + (y ? half : 0));
        w.text(fmt::format("{} {}", ui.local_vertices ? "Local" : "World", y ? 'y' : 'x'),
               ui.theme().text_dim, Font::small);
    }
}

void draw_vertex_row(Ui& ui, const Item& item, std::size_t index) {
    Widgets& w = ui.widgets;
    const Polygon& polygon = item.polygon();
    std::vector<std::size_t>& selected = ui.selection().vertices;
    const std::string number = std::to_string(index);
    ImGui::AlignTextToFramePadding();
    if (w.button(number.c_str(), "Select this vertex",
                 std::ranges::find(selected, index) != selected.end()))
        selected = {index};

    Vec2 vertex = ui.local_vertices ? polygon.local_vertex(index) : polygon.vertex(index);
    ImGui::SameLine(first_column(ui, polygon));
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    const auto x =
        w.typed_number("x " + number, exact(vertex.x), {}, width, "The vertex's x\nUnit: units");
    ImGui::SameLine();
    const auto y =
        w.typed_number("y " + number, exact(vertex.y), {}, width, "The vertex's y\nUnit: units");
    if (!x && !y) return;
    vertex = narrow(Point{x.value_or(vertex.x), y.value_or(vertex.y)});
    ui.preview("Type vertex", [&](Scene& scene) {
        edit_polygon(scene, item.id, [&](Polygon& edited) {
            if (ui.local_vertices)
                (void)edited.set_vertex(index, vertex);
            else
                place_vertex(edited, index, vertex);
        });
    });
}

}  // namespace

void draw_vertex_table(Ui& ui, const Item& item) {
    ui.widgets.heading(counted(item.polygon().vertex_count(), "VERTEX", "VERTICES"));
    ImGui::PushID(static_cast<int>(item.id));
    action_button(ui, "add vertex", "Insert");
    ui.widgets.same_line_if_room("Remove");
    action_button(ui, "remove vertex", "Remove");
    ui.widgets.same_line_if_room("Local");
    if (ui.widgets.button("Local",
                          "List the vertices before the transform, instead of in the world",
                          ui.local_vertices))
        ui.local_vertices = !ui.local_vertices;
    draw_column_heads(ui, item.polygon());
    visible_rows(item.polygon().vertex_count(),
                 [&](std::size_t index) { draw_vertex_row(ui, item, index); });
    ImGui::PopID();
}

}  // namespace vecgon::app
