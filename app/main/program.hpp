#pragma once

#include <functional>
#include <optional>

#include "render/canvas_renderer.hpp"
#include "ui/sandbox.hpp"

namespace vecgon::app {

struct Gamepad {
    Vec2 stick;
    bool fire = false;
};

/// Everything is in the framebuffer's pixels, the pointer too, so any scale is sharp.
struct Screen {
    Point size;
    float scale = 1;  ///< Those pixels to each of a design's.
};

double seconds_now();

/// The sandbox, drawn with the current OpenGL context. Nothing here waits: an entry point fills
/// `input`, and calls `tick` when a frame is due.
class Program {
public:
    /// `read_gamepad` gives the first one that is connected, if any.
    Program(Host, std::function<std::optional<Gamepad>()> read_gamepad);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    InputQueue input;

    [[nodiscard]] Ui& ui() { return sandbox_.ui(); }
    [[nodiscard]] std::string title() const { return sandbox_.title(); }

    /// Takes one event, and draws one frame.
    void tick(const Screen&);
    /// How long from now nothing needs doing, unless an event comes. May be infinite.
    [[nodiscard]] double seconds_to_sleep();
    /// Whether a frame is due though no event came. Gamepads and files send none, so this looks.
    bool frame_is_due();
    /// For a context that has lost all that was in it.
    void restart_graphics();

    /// Drawn off the screen, so that it depends on no display.
    Result<void> take_screenshot(const FilePath&, Point size);

private:
    std::optional<Gamepad> gamepad();
    double time_of_next_frame();
    void draw(const FrameInput&, float scale);
    void export_png(const FilePath&, const Screen&);

    std::function<std::optional<Gamepad>()> read_gamepad_;
    std::optional<CanvasRenderer> renderer_{std::in_place};
    Sandbox sandbox_;
    Gamepad pad_;
    double last_frame_ = seconds_now(), last_poll_ = 0;
};

}  // namespace vecgon::app
