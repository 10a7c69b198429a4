#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "base/file_path.hpp"
#include "base/point.hpp"

// Input as plain values, so that the window and the tests feed the program alike.
namespace vecgon::app {

/// A key that types a character is that character, in upper case: `Key{'S'}`.
enum class Key : std::uint16_t {
    none = 0,
    space = ' ',
    escape = 256,
    enter,
    tab,
    backspace,
    insert,
    del,
    right,
    left,
    down,
    up,
    page_up,
    page_down,
    home,
    end,
    f1,
    f2,
    f6,
    f10,
    count,
};

struct Mods {
    bool ctrl = false, shift = false, alt = false;
    friend bool operator==(Mods, Mods) = default;
};

enum class Button : std::uint8_t { left, right, middle };

/// Where the pointer is when it has left the window.
inline constexpr Point nowhere{-1e6, -1e6};

struct PointerMoved {
    Point at;
};
struct ButtonChanged {
    Button button = Button::left;
    bool down = false;
    Mods mods{};
    double seconds = 0;  ///< When, on any steady clock.
    bool by_finger = false;
};
struct WheelTurned {
    Point notches;
};
/// Fingers have moved what is under them to `at`, by `moved`, and spread it by `factor`.
struct Pinched {
    Point at, moved;
    double factor = 1;
};
/// Shift, Ctrl and Alt themselves come as `Key::none` with the new `mods`.
struct KeyChanged {
    Key key = Key::none;
    bool down = false;
    Mods mods{};
    bool repeat = false;
    Key position = Key::none;  ///< What this key would be on a US keyboard, for WASD.
};
struct TextTyped {
    char32_t character = 0;
};
struct FocusLost {};
struct FilesDropped {
    std::vector<FilePath> paths;
};

using Event = std::variant<PointerMoved, ButtonChanged, WheelTurned, Pinched, KeyChanged, TextTyped,
                           FocusLost, FilesDropped>;

/// The key that shortcuts go by. On a Latin layout that is what is `printed` on it, so that Ctrl+Z
/// is Z wherever that is. Other layouts have no Z, so there letters go by their `position`.
Key shortcut_key(std::string_view printed, Key position, bool latin_layout);

/// Dear ImGui sees only the state at each frame, so a quick click or chord must be spread over
/// frames.
class InputQueue {
public:
    void push(Event);
    /// Either the pointer's latest position before the next other event, or that event.
    std::optional<Event> take();
    [[nodiscard]] bool empty() const { return events_.empty(); }

private:
    std::deque<Event> events_;
    bool dropped_repeat_ = false;
};

}  // namespace vecgon::app
