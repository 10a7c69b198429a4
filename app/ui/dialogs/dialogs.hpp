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

struct FileRequest {
    std::string title;
    FilePath start;           ///< A folder and, for saving, the name to suggest.
    std::string extension{};  ///< For saving: added to a name that has none. Empty for opening.
    bool images_only = false;
};
using FileChosen = std::function<void(Ui&, const FilePath&)>;

/// Folders and their files, to choose one from or to type a name in.
Dialog file_chooser(FileRequest, FileChosen);
/// Asks for a name alone, where the system chooses the folder.
Dialog file_namer(FileRequest, FileChosen);
/// These files and no others.
Dialog file_list(std::vector<FilePath>, FileChosen);

/// Shows how pasted text was read, and adds it as one undo step if asked to.
Dialog paste_preview(Document);
Dialog shortcut_list(const Host&);
/// The built-in scenes by topic.
Dialog scene_gallery();

}  // namespace vecgon::app
