#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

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
    ImGui::SameLine(w.px(polygon.vertex_count() > 1000 ? 76 : 52));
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
    ui.widgets.same_line_if_room("Local");
    if (ui.widgets.button("Local",
                          "List the vertices before the transform, instead of in the world",
                          ui.local_vertices))
        ui.local_vertices = !ui.local_vertices;
    visible_rows(item.polygon().vertex_count(),
                 [&](std::size_t index) { draw_vertex_row(ui, item, index); });
}

}  // namespace vecgon::app
