#pragma once

#include <span>
#include <string>

#include "ui/ui.hpp"

// Every command once, for the menus, the buttons, the keys and the list of shortcuts.
namespace vecgon::app {

struct Chord {
    Key key = Key::none;
    Mods mods{};
};

/// Such as "Ctrl+Shift+S".
std::string chord_text(Chord);

struct Action {
    std::string_view id;
    const char* label;
    Chord chord;
    std::string_view help;
    void (*run)(Ui&);
    bool (*enabled)(Ui&) = nullptr;
    bool (*lit)(Ui&) = nullptr;
    bool repeats = false;
};

std::span<const Action> actions();
/// Null if there is none.
const Action* action_for(Chord);

/// These run the action at the end of the panels.
void action_checkbox(Ui&, std::string_view id);
void action_button(Ui&, std::string_view id, const char* label = nullptr);
void action_menu_item(Ui&, std::string_view id);

}  // namespace vecgon::app
