#pragma once

#include <atomic>
#include <memory>

#include "platform/jobs.hpp"
#include "scene/sticking.hpp"

namespace vecgon::app {

/// Keeps the list of the spots that stick up to date with the scene, in a job.
class SnagFinder {
public:
    explicit SnagFinder(JobRunner& jobs) : jobs_(&jobs) {}

    bool on = false;
    /// Empty until it is first needed, and then a guess. The scene's own player outranks it.
    std::optional<StandIn> stand_in;
    float margin = SnagSettings{}.margin;

    /// Starts a search if the scene or a setting has changed, except during a gesture.
    void keep_up(const Scene&, bool in_gesture);
    /// For another scene.
    void reset() { *this = SnagFinder(*jobs_); }

    /// Null at first. While it is `working`, these are of an earlier scene.
    [[nodiscard]] const std::shared_ptr<const Snags>& snags() const { return snags_; }
    /// Of the last search.
    [[nodiscard]] const SnagSettings& settings() const { return settings_; }
    [[nodiscard]] bool has_player() const { return player_.has_value(); }
    [[nodiscard]] bool working() const { return job_ != nullptr; }
    /// From 0 to 1.
    [[nodiscard]] float share_done() const { return job_ ? answer_->share_done.load() : 1; }

private:
    struct Answer {
        Snags snags;
        std::atomic<float> share_done = 0;
    };

    void take_answer(double patience);

    JobRunner* jobs_;
    std::vector<ItemPtr> items_;
    std::optional<SnagSettings> player_;
    SnagSettings settings_;
    std::shared_ptr<Answer> answer_;
    std::shared_ptr<const Snags> snags_;
    std::unique_ptr<Job> job_;
};

}  // namespace vecgon::app
