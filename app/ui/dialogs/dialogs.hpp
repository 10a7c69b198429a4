#pragma once

#include "ui/ui.hpp"

namespace vecgon::app {

/// Draws the topmost dialog, if there is one.
void draw_dialog(Ui&);

struct Answer {
    const char* label;
    std::function<void(Ui&)> act{};
};

/// Enter gives the first answer and Escape the last.
Dialog question(std::string title, std::string text, std::vector<Answer>);
Dialog message(std::string title, std::string text);
/// The row of buttons that ends a dialog. True once one has been chosen.
bool answer_row(Ui&, const std::vector<Answer>&);

/// With the system's picker, or else our own. `chosen` runs later, and not at all after Cancel.
void pick_file(Ui&, FileRequest, std::function<void(Ui&, const FilePath&)> chosen);

/// Shows how pasted text was read, and adds it as one undo step if asked to.
Dialog paste_preview(Document);
Dialog shortcut_list();

}  // namespace vecgon::app
