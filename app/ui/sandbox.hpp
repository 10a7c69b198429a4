#pragma once

#include <memory>
#include <optional>

#include "ui/keyboard.hpp"
#include "ui/ui.hpp"

namespace vecgon::app {

struct FrameInput {
    std::optional<Event> event{};
    double elapsed_seconds = 1.0 / 60;
    Point size{1280, 720};
    Vec2 gamepad{};
    bool gamepad_fire = false;  ///< Its first button went down.
    bool gamepad_jump = false;  ///< That button is held.
};

/// The whole sandbox but its window. It owns the Dear ImGui context. Each frame leaves that
/// context's draw data, and a `Drawing` to be shown under it.
class Sandbox {
public:
    /// Opens the default scene.
    explicit Sandbox(Host);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Before each frame. True if the fonts were made anew.
    bool prepare(float monitor_scale);
    void frame(const FrameInput&);
    /// Looks at the disk. True if that calls for a frame.
    bool poll();

    /// How long the picture stays right if no event comes; infinite if for ever.
    [[nodiscard]] double seconds_of_rest();
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Ui& ui() { return ui_; }

private:
    void park_pointer_for(const Event&);
    void take_event(const std::optional<Event>&);
    void draw_panels(Point size);
    void settle();
    void save_preferences();

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    Ui ui_;
    FieldClipboard field_clipboard_;
    Keyboard keyboard_;
    Preferences saved_preferences_;
    int settling_frames_ = 0;
};

}  // namespace vecgon::app
