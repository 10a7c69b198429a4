#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "scene/scene.hpp"

namespace vecgon::app {

/// The open scene with its undo and redo steps. A gesture previews many scenes and commits one.
class History {
public:
    /// The oldest steps are dropped once all of them together hold more than `max_bytes`.
    explicit History(Scene = {}, std::size_t max_bytes = SIZE_MAX);

    void set_max_bytes(std::size_t bytes) { max_bytes_ = bytes; }

    /// Says why an edit may not be made, or nothing.
    std::function<std::string(const Scene& before, const Scene& after)> veto;

    /// With the gesture in progress, if there is one.
    [[nodiscard]] const Scene& scene() const { return preview_ ? *preview_ : committed_; }
    /// As it was before the gesture.
    [[nodiscard]] const Scene& committed() const { return committed_; }
    [[nodiscard]] bool in_gesture() const { return preview_.has_value(); }

    void preview(Scene scene) { preview_ = std::move(scene); }
    /// Ends the gesture as one undo step, unless it changed nothing. An edit that `veto` objects to
    /// is dropped instead, and then this returns false.
    bool commit(std::string label);
    void cancel() { preview_.reset(); }
    /// A whole gesture at once.
    bool apply(std::string label, const std::function<void(Scene&)>& edit);
    /// Why an edit was dropped since the last call, if one was.
    std::string take_refusal() { return std::exchange(refusal_, {}); }

    /// Changes the scene in a way that is no edit, such as showing another frame. Not in a gesture.
    void amend(const std::function<void(Scene&)>& change) { change(committed_); }
    /// The same for every step, so that undo leaves it: for how the scene is looked at, and for
    /// what is known of its files.
    void amend_all(const std::function<void(Scene&)>& change);

    void undo();
    void redo();
    /// Empty if there is no such step.
    [[nodiscard]] std::string undo_label() const { return undo_.empty() ? "" : undo_.back().label; }
    [[nodiscard]] std::string redo_label() const { return redo_.empty() ? "" : redo_.back().label; }

    [[nodiscard]] bool modified() const { return revision_ != saved_revision_; }
    void mark_saved() { saved_revision_ = revision_; }
    void mark_unsaved() { saved_revision_ = ++last_revision_; }
    /// Differs between any two committed scenes of this history.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    struct Entry {
        Scene scene;
        std::string label;
        std::uint64_t revision = 0;
        std::size_t bytes = 0;
    };
    void travel(std::deque<Entry>& from, std::deque<Entry>& to);

    Scene committed_;
    std::size_t max_bytes_;
    std::string refusal_;
    std::optional<Scene> preview_;
    std::deque<Entry> undo_, redo_;
    std::uint64_t revision_ = 0, saved_revision_ = 0, last_revision_ = 0;
};

}  // namespace vecgon::app
