#include "ui/focus.hpp"

#include <algorithm>
#include <utility>

namespace vecgon::app {

void Focus::begin_frame() {
    const std::size_t depth = open_popups();
    path_.resize(depth + 1);
    stops_ = std::exchange(drawn_, {});
    std::erase_if(stops_, [&](const Stop& stop) { return stop.control.depth != depth; });
    if (!shown_ || path_.back() != 0) return;
    if (depth == 0)
        shown_ = false;
    else if (!stops_.empty())
        go_to(stops_[0]);
}

bool Focus::note(Control kind) {
    const LastControl control = last_control();
    if (control.id == 0 || kind == Control::pointer_only) return false;
    drawn_.push_back({control, kind});
    if (control.depth + 1 != path_.size()) return false;
    if (kind == Control::text && ImGui::IsItemActive() && !arriving_) path_.back() = control.id;
    if (control.id != path_.back()) return false;
    if (arriving_) {
        // With the next row too, since a long list draws only those in sight.
        scroll_to_last_control(ImGui::GetFrameHeightWithSpacing());
        arriving_ = !ImGui::IsItemVisible();
        if (!arriving_ && kind == Control::text) activate_control(control.id, true);
    }
    return shown_;
}

const Focus::Stop* Focus::current() const {
    const auto found =
        std::ranges::find(stops_, path_.back(), [](const Stop& stop) { return stop.control.id; });
    return found != stops_.end() ? &*found : nullptr;
}

const Focus::Stop* Focus::next(int way, Stride stride) const {
    const Stop* from = current();
    if (from == nullptr)
        return stops_.empty() ? nullptr : way > 0 ? &stops_.front() : &stops_.back();
    const auto count = std::ssize(stops_);
    const bool wraps = path_.size() > 1 || stride == Stride::pane;
    for (std::ptrdiff_t steps = 1; steps < count; ++steps) {
        const std::ptrdiff_t at = from - stops_.data() + way * steps;
        if (!wraps && (at < 0 || at >= count)) break;
        const Stop& stop = stops_[static_cast<std::size_t>((at + count) % count)];
        const bool same_list = from->kind == Control::row && stop.kind == Control::row &&
                               stop.control.window == from->control.window;
        const bool passed_over = stride == Stride::pane ? stop.control.pane == from->control.pane
                                                        : stride == Stride::group && same_list;
        if (!passed_over) return &stop;
    }
    return nullptr;
}

bool Focus::would_leave(int way) const {
    return path_.size() == 1 && next(way, Stride::group) == nullptr;
}

void Focus::go_to(const Stop& stop) {
    path_.back() = stop.control.id;
    shown_ = arriving_ = true;
}

void Focus::move(int way, Stride stride) {
    release_active_widget();
    if (const Stop* stop = next(way, stride))
        go_to(*stop);
    else if (stride == Stride::group && path_.size() == 1)
        clear();
}

void Focus::press() const { activate_control(path_.back(), is_on(Control::text)); }

void Focus::clear() {
    std::ranges::fill(path_, 0);
    shown_ = arriving_ = false;
}

}  // namespace vecgon::app
