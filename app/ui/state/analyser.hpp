#pragma once

#include <memory>

#include "platform/jobs.hpp"
#include "scene/analysis.hpp"

namespace vecgon::app {

/// Keeps an analysis up to date without holding up a frame. Little work is done on the spot, and
/// more than that in a job.
class Analyser {
public:
    explicit Analyser(JobRunner& jobs) : jobs_(jobs) {}

    /// Leaves it with only results that are true of this scene, but perhaps not with all of them.
    void keep_up(Analysis&, const Scene&, const std::vector<ItemId>& selected, bool in_gesture);

    /// Takes effect at once. No job starts again until `resume`, or until nothing is missing.
    void cancel();
    void resume() { cancelled_ = false; }

    [[nodiscard]] bool working() const { return job_ != nullptr; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }
    /// From 0 to 1, while it is working.
    [[nodiscard]] float progress() const;
    /// Gives the job, if there is one, at most this long to end.
    void wait(double seconds);

private:
    struct Work;

    JobRunner& jobs_;
    std::shared_ptr<Work> work_;
    std::unique_ptr<Job> job_;
    bool cancelled_ = false;
};

}  // namespace vecgon::app
