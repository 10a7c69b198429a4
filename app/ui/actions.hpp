#pragma once

#include <span>
#include <string>

#include "ui/ui.hpp"

// Every command once, for the menus, the buttons, the keys and the list of shortcuts.
namespace vecgon::app {

struct Chord {
    Key key = Key::none;
    Mods mods{};

    friend bool operator==(Chord, Chord) = default;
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
/// Its own chord, unless that belongs to something around the sandbox.
Chord chord_of(const Action&, const Host&);
/// Null if there is none.
const Action* action_for(Chord, const Host&);

/// These run the action at the end of the panels, if it is enabled.
void run_action_later(Ui&, std::string_view id);
void action_checkbox(Ui&, std::string_view id);
void action_button(Ui&, std::string_view id, const char* label = nullptr);
void action_tool(Ui&, std::string_view id, const char* icon, bool named,
                 const char* label = nullptr);
void action_menu_item(Ui&, std::string_view id);

}  // namespace vecgon::app
