#pragma once

#include <optional>
#include <string>

#include <imgui.h>

#include "edit/input.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace vecgon::app {

/// The system's window, with a current OpenGL 3.3 context. Throws `std::runtime_error` if there can
/// be none.
class Window {
public:
    /// Without a size, it takes most of the monitor.
    explicit Window(std::optional<Point> size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    InputQueue input;

    /// Waits for an event for at most this long, which may be zero or infinite. True if one came.
    bool wait(double seconds);
    /// True once for each time that the close button was pressed.
    bool take_close_request();
    void present();

    [[nodiscard]] Point size() const;
    /// The framebuffer's pixels to each of the window's.
    [[nodiscard]] double pixel_ratio() const;
    [[nodiscard]] float monitor_scale() const;
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string&);
    void set_title(const std::string&);
    void set_cursor(ImGuiMouseCursor);

private:
    void install_callbacks();

    GLFWwindow* handle_ = nullptr;
    GLFWcursor* cursors_[3] = {};
    GLFWcursor* cursor_ = nullptr;
    std::string title_;
    bool exposed_ = false;
};

struct Gamepad {
    Vec2 stick;
    bool fire = false;
};

/// The first one connected, if any.
std::optional<Gamepad> read_gamepad();
double seconds_now();

}  // namespace vecgon::app
