#include "edit/input.hpp"

#include <utility>

#include "base/ascii.hpp"

namespace vecgon::app {

Key shortcut_key(std::string_view printed, Key position, bool latin_layout) {
    const bool at_a_letter = position >= Key{'A'} && position <= Key{'Z'};
    if (printed.size() != 1 || printed[0] <= ' ' || (at_a_letter && !latin_layout)) return position;
    return static_cast<Key>(is_letter(printed[0]) ? lower(printed[0]) - 'a' + 'A' : printed[0]);
}

void InputQueue::push(Event event) {
    // The character that a dropped repeat types goes with it.
    if (std::exchange(dropped_repeat_, false) && std::holds_alternative<TextTyped>(event)) return;
    if (!events_.empty()) {
        Event& last = events_.back();
        if (std::holds_alternative<PointerMoved>(event) &&
            std::holds_alternative<PointerMoved>(last))
            events_.pop_back();
        else if (auto* turned = std::get_if<WheelTurned>(&last);
                 turned != nullptr && std::holds_alternative<WheelTurned>(event)) {
            turned->notches = turned->notches + std::get<WheelTurned>(event).notches;
            return;
        } else if (auto* pinch = std::get_if<Pinched>(&last);
                   pinch != nullptr && std::holds_alternative<Pinched>(event)) {
            const Pinched& next = std::get<Pinched>(event);
            *pinch = {next.at, pinch->moved + next.moved, pinch->factor * next.factor};
            return;
        }
        // Repeats that come faster than frames would go on acting long after the key is let go.
        const auto* key = std::get_if<KeyChanged>(&event);
        dropped_repeat_ = key != nullptr && key->repeat && events_.size() > 1;
        if (dropped_repeat_) return;
    }
    events_.push_back(std::move(event));
}

std::optional<Event> InputQueue::take() {
    if (events_.empty()) return std::nullopt;
    Event event = std::move(events_.front());
    events_.pop_front();
    return event;
}

}  // namespace vecgon::app
