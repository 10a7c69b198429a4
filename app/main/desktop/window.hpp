#pragma once

#include <optional>
#include <string>

#include <imgui.h>

#include "main/program.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace vecgon::app {

/// The system's window, with a current OpenGL 3.3 context. Throws `std::runtime_error` if there can
/// be none.
class Window {
public:
    /// Without a size, it takes most of the monitor.
    Window(std::optional<Point> size, bool visible);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// From now on, and as long as this waits for any.
    void send_events_to(InputQueue&);

    /// Waits for an event for at most this long, which may be zero or infinite. True if one came.
    bool wait(double seconds);
    /// True once for each time that the close button was pressed.
    bool take_close_request();
    void present();

    [[nodiscard]] Screen screen() const;
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string&);
    void set_title(const std::string&);
    void set_cursor(ImGuiMouseCursor);

private:
    void push(Event event) { input_->push(std::move(event)); }

    InputQueue* input_ = nullptr;
    GLFWwindow* handle_ = nullptr;
    GLFWcursor* cursors_[3] = {};
    GLFWcursor* cursor_ = nullptr;
    std::string title_;
    bool exposed_ = false;
};

/// The first one connected, if any.
std::optional<Gamepad> read_gamepad();

}  // namespace vecgon::app
