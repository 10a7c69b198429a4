// The browser's entry point: functions that the page's script calls. platform/browser/page/wasm.ts
// declares them, and says what each takes from the inbox.
#include <utility>

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "edit/touch.hpp"
#include "formats/builtin_scenes.hpp"
#include "formats/link.hpp"
#include "formats/remote_read.hpp"
#include "main/browser/keys.hpp"
#include "main/program.hpp"
#include "platform/browser/browser.hpp"
#include "platform/browser/page.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/file_commands.hpp"

namespace vecgon::app::browser {
namespace {

std::optional<Gamepad> read_page_gamepad() {
    PadState pad{};
    if (!page_read_gamepad(pad)) return std::nullopt;
    return Gamepad{{pad.x, pad.y}, pad.fire != 0};
}

struct Tab {
    explicit Tab(std::string address)
        : program(make_host(std::move(address), awaiting_clipboard), read_page_gamepad) {}

    Reply<std::string> awaiting_clipboard;
    Program program;
    Touch touch{program.input, can_scroll_at};
};

/// The script holds the program between its calls, and hands it to each.
using Handle = Tab*;

/// The inbox, as texts that each end in a zero.
std::vector<std::string> take_texts() {
    const std::string all = take_inbox();
    std::vector<std::string> texts;
    for (std::size_t at = 0; at < all.size(); at += texts.back().size() + 1)
        texts.emplace_back(all.c_str() + at);
    return texts;
}

Mods mods_of(unsigned bits) { return {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0}; }

std::string_view css_cursor(ImGuiMouseCursor shape) {
    return shape == ImGuiMouseCursor_TextInput  ? "text"
           : shape == ImGuiMouseCursor_ResizeEW ? "ew-resize"
           : shape == ImGuiMouseCursor_ResizeNS ? "ns-resize"
                                                : "default";
}

void open_scene_named(Ui& ui, const std::string& name) {
    if (builtin_scene(name)) return open_builtin(ui, name);
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : builtin_scene_files()) names.push_back(file.name);
    ui.show(message(fmt::format("There is no scene named \"{}\"", one_line(name, 40)),
                    fmt::format("The built-in ones are {}.", fmt::join(names, ", "))));
}

}  // namespace

VECGON_FOR_PAGE(start) Handle vecgon_start(bool reloaded) {
    const std::vector<std::string> texts = take_texts();
    const std::string &address = texts.at(0), &scene = texts.at(1), &fragment = texts.at(2);
    auto* tab = new Tab(address);
    Ui& ui = tab->program.ui();
    if (reloaded && restore_unsaved_work(ui)) return tab;
    offer_recovery(ui);
    if (is_link(fragment))
        open_link(ui, fragment);
    else if (!scene.empty())
        open_scene_named(ui, scene);
    return tab;
}

VECGON_FOR_PAGE(tick) double vecgon_tick(Handle tab, double width, double height, float scale) {
    Program& program = tab->program;
    tab->touch.scale = scale;
    // Each event takes a frame, and quick typing makes more events than a display shows frames.
    const double until = seconds_now() + 0.006;
    program.tick({{width, height}, scale});
    while (!program.input.empty() && seconds_now() < until) program.tick({{width, height}, scale});
    const Ui& ui = program.ui();
    page_show(program.title(), ui.dialogs.empty() ? ui.notice : ui.dialogs.back()->title,
              css_cursor(ImGui::GetMouseCursor()), Widgets::typing());
    return program.seconds_to_sleep();
}

VECGON_FOR_PAGE(restartGraphics) void vecgon_restart_graphics(Handle tab) {
    tab->program.restart_graphics();
}

VECGON_FOR_PAGE(keepWork) bool vecgon_keep_work(Handle tab) {
    Workspace& workspace = tab->program.ui().workspace;
    workspace.recovery.finish();
    return workspace.modified();
}

VECGON_FOR_PAGE(pointer) void vecgon_pointer(Handle tab, double x, double y) {
    tab->program.input.push(PointerMoved{{x, y}});
}

VECGON_FOR_PAGE(button) void vecgon_button(Handle tab, Button button, bool down, unsigned mods) {
    tab->program.input.push(ButtonChanged{button, down, mods_of(mods), seconds_now()});
}

VECGON_FOR_PAGE(wheel) void vecgon_wheel(Handle tab, double x, double y) {
    tab->program.input.push(WheelTurned{{x, y}});
}

VECGON_FOR_PAGE(fingerDown) void vecgon_finger_down(Handle tab, int id, double x, double y) {
    tab->touch.down(id, {x, y}, seconds_now());
}
VECGON_FOR_PAGE(fingerMove) void vecgon_finger_move(Handle tab, int id, double x, double y) {
    tab->touch.move(id, {x, y});
}
VECGON_FOR_PAGE(fingerUp) void vecgon_finger_up(Handle tab, int id) { tab->touch.up(id); }
VECGON_FOR_PAGE(letGo) void vecgon_let_go(Handle tab) { tab->touch.cancel(); }

VECGON_FOR_PAGE(key)
bool vecgon_key(Handle tab, int key_code, bool down, bool repeat, unsigned mods) {
    const std::vector<std::string> texts = take_texts();
    const KeyChanged change{key_for_shortcuts(texts.at(0), texts.at(1), key_code), down,
                            mods_of(mods), repeat, key_at(texts.at(1))};
    const bool taken = takes_key(tab->program.ui(), change);
    tab->program.input.push(taken || !down ? change : KeyChanged{Key::none, down, change.mods});
    return taken;
}

VECGON_FOR_PAGE(type) void vecgon_type(Handle tab, char32_t character) {
    tab->program.input.push(TextTyped{character});
}

VECGON_FOR_PAGE(clipboard) void vecgon_clipboard(Handle tab) {
    std::string text = take_inbox();
    if (const auto reply = std::exchange(tab->awaiting_clipboard, {})) reply(std::move(text));
}

VECGON_FOR_PAGE(drop) bool vecgon_drop(Handle tab) {
    const std::vector<std::string> paths = take_texts();
    if (!tab->program.ui().dialogs.empty()) return false;
    tab->program.input.push(FilesDropped{{paths.begin(), paths.end()}});
    return true;
}

VECGON_FOR_PAGE(follow) void vecgon_follow(Handle tab) {
    std::string fragment = take_inbox();
    if (is_link(fragment)) tab->program.ui().reply<std::string>(open_link)(std::move(fragment));
}

VECGON_FOR_PAGE(tell) void vecgon_tell(Handle tab) {
    const std::vector<std::string> texts = take_texts();
    tab->program.ui().reply<Dialog> (&Ui::show)(message(texts.at(0), one_line(texts.at(1), 1000)));
}

VECGON_FOR_PAGE(serveRead) void vecgon_serve_read() {
    serve_read_request(take_inbox(), [](std::string_view message) { page_post(message); });
}

}  // namespace vecgon::app::browser
