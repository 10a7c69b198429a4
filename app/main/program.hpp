#pragma once

#include <optional>

#include "cli/command_line.hpp"
#include "main/window.hpp"
#include "render/canvas_renderer.hpp"
#include "ui/sandbox.hpp"

namespace vecgon::app {

/// The sandbox in a window. Nothing here waits: an entry point calls `tick` when a frame is due.
class Program {
public:
    Program(Window&, Host);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    [[nodiscard]] Ui& ui() { return sandbox_.ui(); }
    void apply(const SandboxOptions&);

    /// Takes one event, and draws and presents one frame.
    void tick();
    /// How long from now nothing needs doing, unless an event comes. May be infinite.
    [[nodiscard]] double seconds_to_sleep();
    /// Whether a frame is due though no event came. Gamepads and files send none, so this looks.
    bool frame_is_due();

    Result<void> take_screenshot(const FilePath&);

private:
    std::optional<Gamepad> gamepad();
    double time_of_next_frame();
    void draw(const FrameInput&);
    void export_png(const FilePath&);

    Window& window_;
    CanvasRenderer renderer_;
    Sandbox sandbox_;
    Gamepad pad_;
    double last_frame_ = seconds_now(), last_poll_ = 0, ratio_ = 1;
};

}  // namespace vecgon::app
