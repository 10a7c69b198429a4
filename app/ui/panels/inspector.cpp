#include <utility>

#include "base/numbers.hpp"
#include "edit/groups.hpp"
#include "ui/actions.hpp"
#include "ui/panels/panels.hpp"
#include "ui/player_commands.hpp"

namespace vecgon::app {
namespace {

void button_row(Ui& ui, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (id != *ids.begin())
            ui.widgets.same_line_if_room(std::ranges::find(actions(), id, &Action::id)->label);
        action_button(ui, id);
    }
}

/// Draws the fields, and returns the label of the one that was changed, if any.
std::optional<std::string> edit_fields(Ui& ui, const Fields& fields,
                                       const std::vector<std::string>& names = {}) {
    std::optional<std::string> changed;
    for (const Field& field : fields) {
        if (edit_field(ui.widgets, field, names)) changed = "Change " + std::string(field.label);
    }
    return changed;
}

void hide_fields(Fields& fields, std::initializer_list<std::string_view> keys) {
    std::erase_if(fields,
                  [&](const Field& field) { return std::ranges::count(keys, field.key) > 0; });
}

void inspect_scene(Ui& ui) {
    Widgets& w = ui.widgets;
    w.heading("SCENE");
    w.label("Title");
    if (const auto title = w.typed_text("Title", ui.scene().title, ImGui::GetContentRegionAvail().x,
                                        "It heads the notes, and names a link"))
        ui.preview("Change the title", [&](Scene& scene) { scene.title = *title; });
    w.text("Notes", ui.theme().text_dim);
    if (const auto notes =
            w.typed_prose("Notes", ui.scene().notes, 6,
                          "What to try here. Whoever opens the file or the link sees them"))
        ui.preview("Change the notes", [&](Scene& scene) { scene.notes = *notes; });
    SceneSettings settings = ui.scene().settings;
    Fields shown = fields(settings);
    // These stand with the results and with a shape.
    hide_fields(shown, {"compare"});
    shown.resize(shown.size() - fields(settings.pieces).size());
    if (!ui.workspace.timeline.needs().motion) hide_fields(shown, {"hz", "duration"});
    if (const auto label = edit_fields(ui, shown)) ui.change_settings(*label, settings);
    ImGui::Spacing();
    ui.widgets.wrapped("Select an item on the canvas or in the list to edit it.",
                       ui.theme().text_dim);
}

void inspect_transform(Ui& ui, const Item& item) {
    Transform transform = item.polygon().transform();
    Fields shown = fields(transform);
    const bool is_dot =
        item.polygon().vertex_count() == 1 && item.polygon().local_vertex(0) == Vec2{};
    if (is_dot) hide_fields(shown, {"rotation", "scale"});
    if (const auto label = edit_fields(ui, shown)) {
        ui.preview(*label, [&](Scene& scene) {
            edit_item(scene, item.id, [&](Item& edited) {
                if (!set_transform_in_place(edited, transform))
                    ui.tell("Not changed: that would take a vertex out of a float's range");
            });
        });
    }
    if (!is_dot) button_row(ui, {"flip x", "flip y", "reset", "clean up"});
}

constexpr float color_choice_width = 46;

/// Of every selected item.
void choose_color(Ui& ui, const Item& first) {
    Widgets& w = ui.widgets;
    const Point middle =
        point_of(ImGui::GetCursorScreenPos()) + Point{w.px(12), ImGui::GetFrameHeight() / 2};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool open =
        w.begin_combo("Colour", "", "Its colour in the list, on the canvas and in the plots",
                      w.px(color_choice_width));
    list.AddCircleFilled(im(middle), w.px(6), packed(ui.theme().of(first.hue())));
    if (!open) return;
    for (std::size_t i = 0; i < item_colors.size(); ++i) {
        const auto color = static_cast<std::uint8_t>(i);
        if (w.row(item_colors[i].label, color == first.color,
                  i == 0 ? ui.theme().text : ui.theme().of(ItemId{color}), {}, w.px(90)))
            ui.preview("Change the colour", [&](Scene& scene) {
                edit_items(scene, ui.selection().items, [&](Item& item) { item.color = color; });
            });
    }
    ImGui::EndCombo();
}

void offer_conversions(Ui& ui, const Item& item) {
    bool first = true;
    for (const Conversion<Content>& into : conversions_of(item.content)) {
        if (std::exchange(first, false))
            ui.widgets.label("Make it");
        else
            ui.widgets.same_line_if_room(into.label);
        if (ui.widgets.button(std::string(into.label).c_str(), into.help))
            convert_later(ui, item.id, into);
    }
}

/// What the item's settings may name.
std::vector<std::string> names_for(const Scene& scene, const Item& namer) {
    // A longer list could not be chosen from.
    constexpr std::size_t max_shapes = 500;
    const bool shapes = names_shapes(namer.content);
    std::vector<std::string> names;
    if (!shapes && !roles_of(namer.content).actor) return names;
    for (const ItemPtr& item : scene.items) {
        if (shapes ? roles_of(item->content).collider && names.size() < max_shapes
                   : item->id != namer.id && can_be_followed(item->content))
            names.push_back(item->name);
    }
    return names;
}

void inspect_pieces(Ui& ui) {
    SceneSettings settings = ui.scene().settings;
    Fields shown = fields(settings.pieces);
    if (settings.pieces.shown == ShownPieces::none) shown.resize(1);
    if (const auto label = edit_fields(ui, shown)) ui.change_settings(*label, settings);
}

void inspect_item(Ui& ui, const Item& item) {
    Widgets& w = ui.widgets;
    const Roles roles = roles_of(item.content);
    w.label(item.radius() > 0 && !roles.actor ? name_of(round_form(item.polygon(), item.radius()))
                                              : kind_of(item.content).label);
    if (std::exchange(ui.focus_name, false)) ImGui::SetKeyboardFocusHere();
    const auto name = w.typed_text("Name", item.name,
                                   ImGui::GetContentRegionAvail().x - w.px(color_choice_width + 6),
                                   "Its name\nShortcut: F2");
    ImGui::SameLine();
    choose_color(ui, item);
    if (name && !name->empty())
        ui.preview("Rename", [&](Scene& scene) { rename_item(scene, item.id, *name); });

    draw_item_origin(ui, item);
    if (can_take(Operation::trace, item)) action_button(ui, "trace", "Trace its outline");
    const auto inspect_outline = [&] {
        inspect_transform(ui, item);
        offer_conversions(ui, item);
        if (item.polygon().vertex_count() > 2) inspect_pieces(ui);
    };
    // Of a shape that moves, how it moves comes first.
    if (roles.outline && !roles.actor) inspect_outline();
    if (selected_player(ui) != nullptr) {
        w.label("Start");
        action_button(ui, "start here");
    }
    Content content = item.content;
    std::optional<std::string> label =
        edit_fields(ui, fields_of(content), names_for(ui.scene(), item));
    edit_derived_fields(content, [&](const Field& field) {
        const std::optional<std::string> changed = edit_fields(ui, {field});
        if (changed) label = changed;
        return changed.has_value();
    });
    // Another origin puts an image elsewhere.
    if (const auto before = placed_image_of(item);
        before && before->origin != placed_image_of({item, content})->origin)
        ui.workspace.show(extent_of(content));
    if (label) {
        ui.preview(*label, [&](Scene& scene) {
            edit_item(scene, item.id, [&](Item& edited) {
                // The transform may have been edited in this same frame.
                if (roles.outline) *outline_of(content) = edited.polygon();
                const bool stood_still = !query_region_of(edited);
                edited.content = std::move(content);
                // A move turns a shape about its origin, and an imported one has the world's.
                if (roles.outline && stood_still && query_region_of(edited) &&
                    edited.polygon().position() == Vec2{} &&
                    (edited.layer != 0 || !edited.bounds().holds({})))
                    *outline_of(edited.content) = about_its_middle(edited.polygon());
            });
        });
    }
    if (roles.outline && roles.actor) inspect_outline();

    // The other side has more room for them, unless it lists a recording's events.
    if (!roles.outline || (ui.has_both_sides && ui.workspace.watched() == nullptr)) return;
    ImGui::Spacing();
    draw_vertex_table(ui, item);
}

}  // namespace

void draw_inspector(Ui& ui) {
    const std::size_t count = ui.selection().items.size();
    if (count == 0) return inspect_scene(ui);
    ui.widgets.heading("INSPECTOR");
    if (const ItemPtr item = find_item(ui.scene(), ui.selection().only())) {
        ImGui::PushID(static_cast<int>(item->id));
        inspect_item(ui, *item);
        ImGui::PopID();
        return;
    }
    ui.widgets.text(counted(count, "item") + " selected", ui.theme().text);
    button_row(ui, {"union", "intersection", "difference", "hull"});
    button_row(ui, {"duplicate", "delete", "hide", "lock"});
    button_row(ui, {"flip x", "flip y", "reset", "clean up"});
    ui.widgets.label("Colour");
    if (const ItemPtr first = find_item(ui.scene(), ui.selection().items[0]))
        choose_color(ui, *first);
}

}  // namespace vecgon::app
