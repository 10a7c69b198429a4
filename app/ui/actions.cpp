#include "ui/actions.hpp"

#include "base/numbers.hpp"
#include "edit/commands.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/file_commands.hpp"
#include "ui/level_commands.hpp"
#include "ui/playback_commands.hpp"
#include "ui/player_commands.hpp"
#include "ui/scene_guide.hpp"
#include "ui/shape_commands.hpp"

namespace vecgon::app {
namespace {

constexpr Chord bare(char key) { return {static_cast<Key>(key)}; }
constexpr Chord ctrl(char key) { return {static_cast<Key>(key), {true}}; }
constexpr Chord alt(char key) { return {static_cast<Key>(key), {.alt = true}}; }
constexpr Chord ctrl_shift(char key) { return {static_cast<Key>(key), {true, true}}; }

bool has_selection(Ui& ui) { return !ui.selection().items.empty(); }
bool has_one(Ui& ui) { return ui.selection().only() != 0; }
bool has_shape(Ui& ui) {
    return std::ranges::any_of(ui.selection().items, [&](ItemId id) {
        const ItemPtr item = find_item(ui.scene(), id);
        return item && roles_of(item->content).outline;
    });
}

bool has_wall(Ui& ui) {
    return std::ranges::any_of(ui.selection().items, [&](ItemId id) {
        return ui.workspace.analysis.colliders().find(id) != nullptr;
    });
}

template <bool SceneSettings::* setting>
void toggle_view_setting(Ui& ui) {
    SceneSettings settings = ui.scene().settings;
    settings.*setting = !(settings.*setting);
    ui.change_settings({}, settings);
}

template <bool SceneSettings::* setting>
bool setting_is_on(Ui& ui) {
    return ui.scene().settings.*setting;
}

template <Tool tool>
void take_tool(Ui& ui) {
    ui.editor().set_tool(tool);
}
template <Tool tool>
bool holds_tool(Ui& ui) {
    return ui.editor().tool() == tool;
}

void rescale(Ui& ui, float scale) {
    ui.preferences.scale.set(std::clamp(scale, Preferences::min_scale, Preferences::max_scale));
}

void clean_up_selection(Ui& ui) {
    const std::size_t dropped = clean_up(ui.editor());
    ui.tell(dropped == 0 ? "No vertex is repeated or collinear"
                         : "Dropped " + counted(dropped, "vertex", "vertices"));
}

bool shows_builtin(Ui& ui) { return !ui.workspace.origin().builtin.empty(); }

template <int way>
void open_next_builtin(Ui& ui) {
    const std::span<const SceneEntry> all = scene_guide();
    const auto at =
        std::ranges::find(all, ui.workspace.origin().builtin, &SceneEntry::name) - all.begin();
    open_builtin(
        ui, all[static_cast<std::size_t>((at + way + std::ssize(all)) % std::ssize(all))].name);
}

void undo_everything(Ui& ui) {
    for (History& history = ui.editor().history; !history.undo_label().empty();) history.undo();
}

constexpr Action general_actions[] = {
    {"new", "New", ctrl('N'), "Start an empty scene", new_scene},
    {"open", "Open…", ctrl('O'), "Open a scene, or shapes in any format that vecgon reads",
     choose_and_open},
    {"open folder",
     "Open a folder…",
     {},
     "Open a level together with the tilesets and scenes that it uses",
     choose_folder_and_open},
    {"scenes", "Built-in scenes…", ctrl('E'), "Examples by topic, in an order to learn them in",
     [](Ui& ui) { ui.show(scene_gallery()); }},
    {"next scene",
     "Next scene",
     {Key::page_down},
     "What you changed in this one is kept for when you come back",
     open_next_builtin<1>,
     shows_builtin},
    {"previous scene",
     "Previous scene",
     {Key::page_up},
     "What you changed in this one is kept for when you come back",
     open_next_builtin<-1>,
     shows_builtin},
    {"start over",
     "Start over",
     {},
     "Undo every edit. Redo brings them back",
     undo_everything,
     [](Ui& ui) { return !ui.editor().history.undo_label().empty(); }},
    {"save", "Save", ctrl('S'), "Save the scene", [](Ui& ui) { save(ui); }},
    {"save as", "Save as…", ctrl_shift('S'), "Save the scene under another name", save_as},
    {"link",
     "Copy link",
     {},
     "An address that holds this scene and view, for anyone with a browser",
     copy_link},
    {"quit", "Quit", ctrl('Q'), "Close the window", ask_to_quit},

    {"undo", "Undo", ctrl('Z'), "Take back the last edit", [](Ui& ui) { ui.editor().undo(); },
     [](Ui& ui) {
         return !ui.editor().history.undo_label().empty() || ui.editor().view.draft.size() > 1;
     },
     nullptr, true},
    {"redo", "Redo", ctrl('Y'), "Make the edit again; Ctrl+Shift+Z does too",
     [](Ui& ui) { ui.editor().history.redo(); },
     [](Ui& ui) { return !ui.editor().history.redo_label().empty(); }, nullptr, true},
    {"copy", "Copy", ctrl('C'), "Copy the selected items",
     [](Ui& ui) { copy_selection_as(ui, "scene"); }, has_selection},
    {"paste", "Paste…", ctrl('V'), "Add shapes from code, a debugger, a log or a spreadsheet",
     paste},
    {"copy cpp", "Copy as C++", ctrl_shift('C'),
     "A program that makes the selected item's library calls, with its numbers", copy_as_cpp,
     [](Ui& ui) { return has_selection(ui) || ui.workspace.reshaper.settings; }},
    {"copy test", "Copy as GoogleTest", ctrl_shift('T'),
     "A test that pins these answers, with bit-exact numbers", copy_as_test,
     [](Ui& ui) { return !ui.workspace.analysis.colliders().all().empty(); }},
    {"select all", "Select all", ctrl('A'),
     "Select every item that the filter lists, and that is not locked",
     [](Ui& ui) { select_all(ui.editor(), ui.item_filter); }},
    {"duplicate", "Duplicate", ctrl('D'), "Add a copy of the selected items",
     [](Ui& ui) { duplicate_selection(ui.editor()); }, has_selection},
    {"delete",
     "Delete",
     {Key::del},
     "Remove the selected vertices, or else the selected items",
     [](Ui& ui) { delete_selection(ui.editor()); },
     has_selection},
    {"rename",
     "Rename",
     {Key::f2},
     "Type a new name",
     [](Ui& ui) { ui.focus_name = true; },
     has_one},
    {"hide", "Hide or show", bare('H'), "A hidden item takes no part",
     [](Ui& ui) { toggle_hidden(ui.editor(), ui.selection().items); }, has_selection},
    {"lock", "Lock or unlock", bare('L'), "A locked item cannot be picked on the canvas",
     [](Ui& ui) { toggle_locked(ui.editor(), ui.selection().items); }, has_selection},
    {"flip x", "Flip x", bare('X'), "Mirror left to right", [](Ui& ui) { flip(ui.editor(), true); },
     has_shape},
    {"flip y", "Flip y", bare('Y'), "Mirror top to bottom",
     [](Ui& ui) { flip(ui.editor(), false); }, has_shape},
    {"reset",
     "Reset",
     {},
     "Back to no translation, rotation or scale",
     [](Ui& ui) { reset_transform(ui.editor()); },
     has_shape},
    {"clean up",
     "Clean up",
     {},
     "Drop repeated and collinear vertices",
     clean_up_selection,
     has_shape},
    {"one way",
     "One-way, or solid again",
     {},
     "Players land on top of the selected shapes, and jump up through them",
     [](Ui& ui) { toggle_one_way(ui.editor()); },
     has_wall},
    {"start here",
     "Start from here",
     {},
     "Move the player's start, and its jump's arc, to where it is now",
     start_player_here,
     [](Ui& ui) { return ui.workspace.timeline.needs().player; }},
    {"add vertex",
     "Add vertex",
     {Key::insert},
     "Halve the edge after the selected vertex, or the longest edge",
     [](Ui& ui) { add_vertex(ui.editor()); },
     [](Ui& ui) { return has_one(ui) && has_shape(ui); }},
    {"remove vertex",
     "Remove vertex",
     {},
     "Remove the selected vertices; Delete or a right-click does too",
     [](Ui& ui) { delete_selection(ui.editor()); },
     [](Ui& ui) { return !ui.selection().vertices.empty(); }},

    {"select", "Select", bare('V'), "Drag vertices, shapes and handles", take_tool<Tool::select>,
     nullptr, holds_tool<Tool::select>},
    {"draw", "Draw", bare('P'), "Make a new polygon, click by click", take_tool<Tool::draw>,
     nullptr, holds_tool<Tool::draw>},
    {"rectangle", "Rectangle", bare('M'), "Drag one from corner to corner",
     take_tool<Tool::rectangle>, nullptr, holds_tool<Tool::rectangle>},
    {"circle", "Circle", bare('C'), "Drag a true one from its centre to its rim",
     take_tool<Tool::circle>, nullptr, holds_tool<Tool::circle>},
    {"capsule", "Capsule", bare('O'), "Drag a segment with a radius from end to end",
     take_tool<Tool::capsule>, nullptr, holds_tool<Tool::capsule>},
    {"snap", "Snap", bare('G'), "Snap drags to the grid, vertices and edges",
     [](Ui& ui) { ui.editor().snapping.on = !ui.editor().snapping.on; }, nullptr,
     [](Ui& ui) { return ui.editor().snapping.on; }},
    {"fit", "Fit", bare('F'), "Show everything", [](Ui& ui) { ui.workspace.fit(); }},
    {"bounds", "Bounding boxes", bare('B'), "Draw each shape's bounds",
     toggle_view_setting<&SceneSettings::show_bounds>, nullptr,
     setting_is_on<&SceneSettings::show_bounds>},
    {"compare", "Compare with the usual code", bare('U'), compare_help,
     toggle_view_setting<&SceneSettings::compare>, nullptr, setting_is_on<&SceneSettings::compare>},
    {"y up",
     "y points up",
     {},
     "Only the view changes: the numbers stay as they are",
     toggle_view_setting<&SceneSettings::y_up>,
     nullptr,
     setting_is_on<&SceneSettings::y_up>},
    {"theme", "Light theme", ctrl('L'), "Switch between dark and light",
     [](Ui& ui) { ui.preferences.light.set(!ui.preferences.light.get()); }, nullptr,
     [](Ui& ui) { return ui.preferences.light.get(); }},
    {"larger", "Larger text", ctrl('+'), "Scale the text and controls up",
     [](Ui& ui) { rescale(ui, ui.preferences.scale.get() + 0.125F); }},
    {"smaller", "Smaller text", ctrl('-'), "Scale the text and controls down",
     [](Ui& ui) { rescale(ui, ui.preferences.scale.get() - 0.125F); }},
    {"normal size", "Normal text", ctrl('0'), "The monitor's own scale",
     [](Ui& ui) { rescale(ui, 1); }},
    {"reset layout",
     "Reset layout",
     {},
     "Put the panes back as they first were",
     [](Ui& ui) { ui.preferences.layout = default_layout(); }},

    {"help",
     "Shortcuts",
     {Key::f1},
     "List the keys and mouse gestures",
     [](Ui& ui) { ui.show(shortcut_list(ui.host)); }},
};

/// In place of the chords that a browser keeps for itself, or that people expect it to act on.
/// Its own zoom scales the text.
constexpr std::pair<std::string_view, Chord> guest_chords[] = {
    {"new", alt('N')},    {"save as", alt('S')}, {"copy cpp", alt('C')}, {"copy test", alt('T')},
    {"scenes", alt('B')}, {"theme", alt('L')},   {"quit", {}},           {"go to", alt('G')},
    {"larger", {}},       {"smaller", {}},       {"normal size", {}},
};

const Action& action_named(std::string_view id) {
    return *std::ranges::find(actions(), id, &Action::id);
}

std::string tooltip_for(Ui& ui, const Action& action) {
    std::string text(action.help);
    const History& history = ui.editor().history;
    const std::string step = action.id == "undo"   ? history.undo_label()
                             : action.id == "redo" ? history.redo_label()
                                                   : "";
    if (!step.empty()) text += ": " + step;
    const Chord chord = chord_of(action, ui.host);
    return chord.key == Key::none ? text : text + "\nShortcut: " + chord_text(chord);
}

}  // namespace

std::span<const Action> actions() {
    static const std::vector<Action> all = [] {
        std::vector<Action> list = shape_actions();
        std::ranges::copy(level_actions(), std::back_inserter(list));
        std::ranges::copy(playback_actions(), std::back_inserter(list));
        list.insert(list.begin(), std::begin(general_actions), std::end(general_actions));
        return list;
    }();
    return all;
}

Chord chord_of(const Action& action, const Host& host) {
    for (const auto& [id, chord] : guest_chords) {
        if (host.is_guest && id == action.id) return chord;
    }
    return action.chord;
}

std::string chord_text(Chord chord) {
    std::string text = std::string(chord.mods.ctrl ? "Ctrl+" : "") +
                       (chord.mods.alt ? "Alt+" : "") + (chord.mods.shift ? "Shift+" : "");
    switch (chord.key) {
        case Key::none: return {};
        case Key::del: return text + "Delete";
        case Key::insert: return text + "Insert";
        case Key::page_up: return text + "Page Up";
        case Key::page_down: return text + "Page Down";
        case Key::f1: return text + "F1";
        case Key::f2: return text + "F2";
        default: break;
    }
    const auto character = static_cast<char>(chord.key);
    return text + (character == ','   ? "Comma"
                   : character == '.' ? "Full stop"
                                      : std::string(1, character));
}

const Action* action_for(Chord chord, const Host& host) {
    // Plus shares a key with equals on many keyboards, with or without Shift.
    if (chord.key == Key{'='} || chord.key == Key{'+'}) chord = {Key{'+'}, {chord.mods.ctrl}};
    if (chord.key == Key{'Z'} && chord.mods == Mods{true, true}) chord = ctrl('Y');
    if (chord.key == Key::backspace) chord.key = Key::del;
    for (const Action& action : actions()) {
        if (chord.key != Key::none && chord_of(action, host) == chord) return &action;
    }
    return nullptr;
}

void run_action_later(Ui& ui, std::string_view id) {
    const Action& action = action_named(id);
    if (action.enabled == nullptr || action.enabled(ui)) ui.deferred.emplace_back(action.run);
}

void action_button(Ui& ui, std::string_view id, const char* label) {
    const Action& action = action_named(id);
    if (ui.widgets.button(label != nullptr ? label : action.label, tooltip_for(ui, action),
                          action.lit != nullptr && action.lit(ui),
                          action.enabled == nullptr || action.enabled(ui))) {
        ui.deferred.emplace_back(action.run);
    }
}

void action_tool(Ui& ui, std::string_view id, const char* icon, bool named, const char* label) {
    const Action& action = action_named(id);
    if (ui.widgets.icon_button(icon, label != nullptr ? label : action.label, named,
                               tooltip_for(ui, action), action.lit != nullptr && action.lit(ui),
                               action.enabled == nullptr || action.enabled(ui))) {
        ui.deferred.emplace_back(action.run);
    }
}

void action_checkbox(Ui& ui, std::string_view id) {
    const Action& action = action_named(id);
    bool on = action.lit(ui);
    if (ui.widgets.checkbox(action.label, on, tooltip_for(ui, action)))
        ui.deferred.emplace_back(action.run);
}

void action_menu_item(Ui& ui, std::string_view id) {
    const Action& action = action_named(id);
    if (ImGui::MenuItem(action.label, chord_text(chord_of(action, ui.host)).c_str(),
                        action.lit != nullptr && action.lit(ui),
                        action.enabled == nullptr || action.enabled(ui))) {
        ui.deferred.emplace_back(action.run);
    }
    ui.widgets.describe(std::string("menu ") + action.label, tooltip_for(ui, action));
}

}  // namespace vecgon::app
