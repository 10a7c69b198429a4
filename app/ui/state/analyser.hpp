#pragma once

#include <memory>
#include <string>

#include "platform/jobs.hpp"
#include "scene/analysis.hpp"

namespace vecgon::app {

/// Keeps an analysis up to date without holding up a frame. Little work is done on the spot, and
/// more than that in jobs, each of which ends when it has something worth showing.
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
    /// While it is working: "40%" or "at least 3 slow checks left".
    [[nodiscard]] std::string progress() const;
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
