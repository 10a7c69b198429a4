#pragma once

#include <functional>
#include <vector>

#include "edit/input.hpp"

namespace vecgon::app {

/// Turns fingers into events. One finger is the left button, but presses only once it moves or
/// lifts, so that a second can join it for a pinch without anything being dragged.
class Touch {
public:
    /// `scrolls_at` says whether a swipe up or down from a point scrolls a panel.
    Touch(InputQueue& queue, std::function<bool(Point)> scrolls_at)
        : queue_(queue), scrolls_at_(std::move(scrolls_at)) {}

    /// The pixels to each of a design's.
    double scale = 1;

    void down(int finger, Point at, double seconds);
    void move(int finger, Point at);
    void up(int finger);
    /// The system has taken the fingers for a gesture of its own.
    void cancel();

private:
    enum class Gesture : std::uint8_t { undecided, drag, swipe, pinch };
    struct Finger {
        int id = 0;
        Point at;
    };

    void button(bool down);
    [[nodiscard]] Point middle() const;
    [[nodiscard]] double spread() const;

    InputQueue& queue_;
    std::function<bool(Point)> scrolls_at_;
    std::vector<Finger> fingers_;
    Gesture gesture_ = Gesture::undecided;
    Point start_;
    double start_seconds_ = 0;
};

}  // namespace vecgon::app
