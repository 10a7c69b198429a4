#include "main/desktop/window.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include <GLFW/glfw3.h>

#include "base/ascii.hpp"

namespace vecgon::app {
namespace {

std::string glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no cause was given";
}

Window& owner(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

Mods mods_of(int bits) {
    return {(bits & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0, (bits & GLFW_MOD_SHIFT) != 0,
            (bits & GLFW_MOD_ALT) != 0};
}

/// By its place on a US keyboard.
Key key_at(int code) {
    constexpr std::pair<int, Key> named[] = {
        {GLFW_KEY_ESCAPE, Key::escape},
        {GLFW_KEY_ENTER, Key::enter},
        {GLFW_KEY_KP_ENTER, Key::enter},
        {GLFW_KEY_TAB, Key::tab},
        {GLFW_KEY_BACKSPACE, Key::backspace},
        {GLFW_KEY_INSERT, Key::insert},
        {GLFW_KEY_DELETE, Key::del},
        {GLFW_KEY_RIGHT, Key::right},
        {GLFW_KEY_LEFT, Key::left},
        {GLFW_KEY_DOWN, Key::down},
        {GLFW_KEY_UP, Key::up},
        {GLFW_KEY_PAGE_UP, Key::page_up},
        {GLFW_KEY_PAGE_DOWN, Key::page_down},
        {GLFW_KEY_HOME, Key::home},
        {GLFW_KEY_END, Key::end},
        {GLFW_KEY_F1, Key::f1},
        {GLFW_KEY_F2, Key::f2},
        {GLFW_KEY_F6, Key::f6},
        {GLFW_KEY_F10, Key::f10},
        {GLFW_KEY_KP_ADD, Key{'+'}},
        {GLFW_KEY_KP_SUBTRACT, Key{'-'}},
    };
    for (const auto& [theirs, ours] : named) {
        if (theirs == code) return ours;
    }
    return code >= ' ' && code <= '`' ? static_cast<Key>(code) : Key::none;
}

std::string_view printed_on(int code, int scancode) {
    const char* name =
        code >= ' ' && code <= GLFW_KEY_WORLD_2 ? glfwGetKeyName(code, scancode) : nullptr;
    return name != nullptr ? name : "";
}

bool layout_is_latin() {
    return std::ranges::any_of(std::array{GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D, GLFW_KEY_F},
                               [](int code) { return is_letter(char_at(printed_on(code, 0), 0)); });
}

KeyChanged key_change(int code, int scancode, int action, int bits) {
    const bool down = action != GLFW_RELEASE;
    // X11 reports the modifiers as they were before this key.
    Mods mods = mods_of(bits);
    if (code == GLFW_KEY_LEFT_CONTROL || code == GLFW_KEY_RIGHT_CONTROL) mods.ctrl = down;
    if (code == GLFW_KEY_LEFT_SHIFT || code == GLFW_KEY_RIGHT_SHIFT) mods.shift = down;
    if (code == GLFW_KEY_LEFT_ALT || code == GLFW_KEY_RIGHT_ALT) mods.alt = down;
    const bool latin = layout_is_latin();
    return {shortcut_key(printed_on(code, scancode), key_at(code), latin), down, mods,
            action == GLFW_REPEAT, key_at(code)};
}

/// Some systems place the pointer in larger units than the framebuffer's pixels.
Point in_framebuffer(GLFWwindow* handle, Point at) {
    int width = 0, height = 0, pixels_across = 0, pixels_down = 0;
    glfwGetWindowSize(handle, &width, &height);
    glfwGetFramebufferSize(handle, &pixels_across, &pixels_down);
    return {at.x * pixels_across / std::max(width, 1), at.y * pixels_down / std::max(height, 1)};
}

Point size_for_monitor() {
    int x = 0, y = 0, width = 0, height = 0;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
    if (width == 0 || height == 0) return {1280, 720};
    return {std::max(0.8 * width, std::min(1280.0, 1.0 * width)),
            std::max(0.8 * height, std::min(720.0, 1.0 * height))};
}

}  // namespace

Window::Window(std::optional<Point> size, bool visible) {
    if (glfwInit() == GLFW_FALSE)
        throw std::runtime_error("there is no display to open a window on (" + glfw_error() + ")");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "vecgon");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "vecgon");
    const Point wanted = size ? *size : size_for_monitor();
    handle_ = glfwCreateWindow(static_cast<int>(wanted.x), static_cast<int>(wanted.y), "vecgon",
                               nullptr, nullptr);
    if (handle_ != nullptr) glfwMakeContextCurrent(handle_);
    if (handle_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
        const std::string cause = glfw_error();
        glfwTerminate();
        throw std::runtime_error("cannot open a window with OpenGL 3.3 (" + cause + ")");
    }
    glfwSwapInterval(1);
    cursors_[0] = glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
    cursors_[1] = glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR);
    cursors_[2] = glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR);
}

Window::~Window() { glfwTerminate(); }

void Window::send_events_to(InputQueue& input) {
    input_ = &input;
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* w, int code, int scancode, int action, int bits) {
        owner(w).push(key_change(code, scancode, action, bits));
    });
    glfwSetCharCallback(handle_,
                        [](GLFWwindow* w, unsigned code) { owner(w).push(TextTyped{code}); });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) {
        owner(w).push(PointerMoved{in_framebuffer(w, {x, y})});
    });
    glfwSetScrollCallback(
        handle_, [](GLFWwindow* w, double x, double y) { owner(w).push(WheelTurned{{x, y}}); });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* w, int button, int action, int bits) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        owner(w).push(ButtonChanged{static_cast<Button>(button), action == GLFW_PRESS,
                                    mods_of(bits), glfwGetTime()});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* w, int entered) {
        const auto held = [&](int button) { return glfwGetMouseButton(w, button) == GLFW_PRESS; };
        if (entered == 0 && !held(0) && !held(1) && !held(2)) owner(w).push(PointerMoved{nowhere});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* w, int focused) {
        if (focused == 0) owner(w).push(FocusLost{});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
        owner(w).push(FilesDropped{{paths, paths + count}});
    });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* w) { owner(w).exposed_ = true; });
    glfwSetFramebufferSizeCallback(handle_,
                                   [](GLFWwindow* w, int, int) { owner(w).exposed_ = true; });
    glfwSetWindowContentScaleCallback(
        handle_, [](GLFWwindow* w, float, float) { owner(w).exposed_ = true; });
}

bool Window::wait(double seconds) {
    if (seconds <= 0)
        glfwPollEvents();
    else if (std::isinf(seconds))
        glfwWaitEvents();
    else
        glfwWaitEventsTimeout(seconds);
    return std::exchange(exposed_, false) || !input_->empty() ||
           glfwWindowShouldClose(handle_) != 0;
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(handle_) != 0;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    return asked;
}

void Window::present() { glfwSwapBuffers(handle_); }

Screen Window::screen() const {
    int width = 0, height = 0;
    float scale = 1;
    glfwGetFramebufferSize(handle_, &width, &height);
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return {{static_cast<double>(width), static_cast<double>(height)}, scale};
}

bool Window::minimised() const { return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) != 0; }

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle_);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

void Window::set_cursor(ImGuiMouseCursor shape) {
    GLFWcursor* cursor = nullptr;
    if (shape == ImGuiMouseCursor_TextInput) cursor = cursors_[0];
    if (shape == ImGuiMouseCursor_ResizeEW) cursor = cursors_[1];
    if (shape == ImGuiMouseCursor_ResizeNS) cursor = cursors_[2];
    if (std::exchange(cursor_, cursor) != cursor) glfwSetCursor(handle_, cursor);
}

std::optional<Gamepad> read_gamepad() {
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(id, &state) == GLFW_FALSE) continue;
        return Gamepad{{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                       state.buttons[GLFW_GAMEPAD_BUTTON_A] == GLFW_PRESS};
    }
    return std::nullopt;
}

}  // namespace vecgon::app
