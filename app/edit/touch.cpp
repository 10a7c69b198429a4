#include "edit/touch.hpp"

#include <algorithm>

namespace vecgon::app {
namespace {

/// A finger that taps rolls this far.
constexpr double tap_slop = 7;

}  // namespace

void Touch::button(bool down) {
    queue_.push(ButtonChanged{Button::left, down, {}, start_seconds_, true});
}

Point Touch::middle() const { return (fingers_.front().at + fingers_.back().at) * 0.5; }

double Touch::spread() const {
    return std::max(norm(fingers_.front().at - fingers_.back().at), tap_slop * scale);
}

void Touch::down(int finger, Point at, double seconds) {
    if (fingers_.size() == 2) return;
    fingers_.push_back({finger, at});
    if (fingers_.size() == 1) {
        gesture_ = Gesture::undecided;
        start_ = at;
        start_seconds_ = seconds;
    } else {
        if (gesture_ == Gesture::drag) queue_.push(FocusLost{});
        gesture_ = Gesture::pinch;
    }
    queue_.push(PointerMoved{middle()});
}

void Touch::move(int finger, Point at) {
    const auto moving = std::ranges::find(fingers_, finger, &Finger::id);
    if (moving == fingers_.end()) return;
    if (gesture_ == Gesture::undecided) {
        const Point travel = at - start_;
        if (norm(travel) < tap_slop * scale) return;
        const bool swipes = std::abs(travel.y) > std::abs(travel.x) && scrolls_at_(start_);
        gesture_ = swipes ? Gesture::swipe : Gesture::drag;
        if (swipes)
            queue_.push(PointerMoved{nowhere});
        else
            button(true);
    }
    const Point old_middle = middle();
    const double old_spread = spread();
    moving->at = at;
    if (gesture_ == Gesture::drag)
        queue_.push(PointerMoved{at});
    else
        queue_.push(Pinched{gesture_ == Gesture::swipe ? start_ : middle(), middle() - old_middle,
                            spread() / old_spread});
}

void Touch::up(int finger) {
    if (std::erase_if(fingers_, [&](const Finger& each) { return each.id == finger; }) == 0) return;
    if (gesture_ == Gesture::undecided) button(true);
    if (gesture_ == Gesture::undecided || gesture_ == Gesture::drag) button(false);
    if (fingers_.empty()) queue_.push(PointerMoved{nowhere});
}

void Touch::cancel() {
    fingers_.clear();
    queue_.push(FocusLost{});
    queue_.push(PointerMoved{nowhere});
}

}  // namespace vecgon::app
