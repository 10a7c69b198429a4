#include "scene/history.hpp"

#include <utility>

namespace vecgon::app {
namespace {

/// Roughly what keeping `older` costs on top of `newer`.
std::size_t bytes_not_shared(const Scene& older, const Scene& newer) {
    constexpr std::size_t bytes_a_vertex = 64;
    std::size_t bytes = sizeof(Scene) + older.items.size() * sizeof(ItemPtr);
    for (const ItemPtr& item : changes_between(older.items, newer.items).before) {
        bytes += sizeof(Item);
        if (const Polygon* outline = outline_of(item->content))
            bytes += outline->vertex_count() * bytes_a_vertex;
    }
    return bytes;
}

}  // namespace

History::History(Scene scene, std::size_t max_bytes)
    : committed_(std::move(scene)), max_bytes_(max_bytes) {}

bool History::commit(std::string label) {
    std::optional<Scene> next = std::exchange(preview_, std::nullopt);
    if (!next || *next == committed_) return true;
    refusal_ = veto ? veto(committed_, *next) : "";
    if (!refusal_.empty()) return false;
    const std::size_t bytes = bytes_not_shared(committed_, *next);
    undo_.push_back(
        {std::exchange(committed_, std::move(*next)), std::move(label), revision_, bytes});
    revision_ = ++last_revision_;
    redo_.clear();

    std::size_t total = 0;
    for (const Entry& entry : undo_) total += entry.bytes;
    for (; total > max_bytes_ && undo_.size() > 1; undo_.pop_front()) total -= undo_.front().bytes;
    return true;
}

bool History::apply(std::string label, const std::function<void(Scene&)>& edit) {
    Scene next = scene();
    edit(next);
    preview(std::move(next));
    return commit(std::move(label));
}

void History::amend_all(const std::function<void(Scene&)>& change) {
    change(committed_);
    if (preview_) change(*preview_);
    for (std::deque<Entry>* steps : {&undo_, &redo_}) {
        for (Entry& step : *steps) change(step.scene);
    }
}

void History::undo() { travel(undo_, redo_); }
void History::redo() { travel(redo_, undo_); }

void History::travel(std::deque<Entry>& from, std::deque<Entry>& to) {
    cancel();
    if (from.empty()) return;
    to.push_back(std::move(from.back()));
    from.pop_back();
    std::swap(to.back().scene, committed_);
    std::swap(to.back().revision, revision_);
}

}  // namespace vecgon::app
