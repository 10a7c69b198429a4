#include "app/ui/driver.hpp"

#include <stdexcept>

#include "ui/file_commands.hpp"
#include "ui/scene_guide.hpp"

namespace vecgon::app {

std::vector<std::string_view> builtin_names() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : builtin_scene_files()) names.push_back(file.name);
    return names;
}

void Driven::start() {
    sandbox.reset();
    host.clipboard = {[this](const Reply<std::string>& reply) { read_clipboard(reply); },
                      [this](const std::string& text) { clipboard = text; }};
    host.paths = {{}, folder.path_of(""), folder.path_of("recovery"), folder.path_of("no.otf")};
    sandbox = std::make_unique<Sandbox>(host);
    offer_recovery(ui());
    wait();
}

void Driven::frame(std::optional<Event> event) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
    clock += 1.0 / 60;
    sandbox->prepare(1);
    sandbox->frame({std::move(event), 1.0 / 60, size});
}

void Driven::wait(int frames) {
    for (int i = 0; i < frames; ++i) {
        while (!ui().dialogs.empty() && ui().dialogs.back()->work) frame();
        while (ui().workspace.reshaper.working() || ui().workspace.snag_finder.working()) frame();
        frame();
    }
}

Rect Driven::place(std::string_view control) {
    for (int tries = 0; tries < 8; ++tries) {
        const auto found = ui().widgets.places.find(control);
        if (found != ui().widgets.places.end()) return found->second;
        frame(PointerMoved{{size.x - 15, 100}});
        frame(WheelTurned{{0, tries == 0 ? 20.0 : -2.0}});
        wait();
    }
    throw std::runtime_error("no control is named " + std::string(control));
}

std::string Driven::canvas_text() {
    std::string text;
    for (const Label& label : ui().painter.drawing().labels) text += label.text + " ";
    return text;
}

void Driven::button(bool down, Button which) { frame(ButtonChanged{which, down, {}, clock}); }

void Driven::click(Point at) { drag(at, at); }

void Driven::drag(Point from, Point to) {
    clock += 1;
    frame(PointerMoved{from});
    frame();
    button(true);
    frame(PointerMoved{to});
    button(false);
    wait();
}

void Driven::key(Key which, Mods mods) {
    frame(KeyChanged{which, true, mods, false, which});
    frame(KeyChanged{which, false, {}, false, which});
    wait();
}

void Driven::type(std::string_view text) {
    wait();
    ctrl('A');
    for (const char each : text) frame(TextTyped{static_cast<char32_t>(each)});
    key(Key::enter);
}

void Driven::type_into(std::string_view control, std::string_view text) {
    click(control);
    type(text);
}

void Driven::open(std::string_view builtin) {
    ctrl('E');
    if (dialog_title().empty()) key(Key{'B'}, {.alt = true});
    click(std::ranges::find(scene_guide(), builtin, &SceneEntry::name)->title);
}

void Driven::drop(const FilePath& path) {
    frame(FilesDropped{{path}});
    wait();
}

}  // namespace vecgon::app
