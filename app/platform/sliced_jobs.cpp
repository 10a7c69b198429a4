#include <chrono>
#include <vector>

#include "platform/jobs.hpp"

namespace vecgon::app {
namespace {

/// Half of a frame at 60 Hz.
constexpr double slice_seconds = 0.008;

/// Takes steps until the time is up. The step is emptied once the work is done.
void run_steps(JobStep& step, double seconds) {
    using Clock = std::chrono::steady_clock;
    const auto end = Clock::now() + std::chrono::duration<double>(seconds);
    for (bool in_time = seconds > 0; step && in_time; in_time = Clock::now() < end) {
        if (step()) step = nullptr;
    }
}

class SlicedJob final : public Job {
public:
    explicit SlicedJob(std::shared_ptr<JobStep> step) : step_(std::move(step)) {}

    bool wait(double seconds) override {
        run_steps(*step_, seconds);
        return !*step_;
    }

private:
    std::shared_ptr<JobStep> step_;
};

class SlicedJobs final : public JobRunner {
public:
    std::unique_ptr<Job> start(JobStep step) override {
        auto shared = std::make_shared<JobStep>(std::move(step));
        steps_.push_back(shared);
        return std::make_unique<SlicedJob>(std::move(shared));
    }

    bool run_slice() override {
        std::erase_if(steps_, [](const auto& step) { return step.expired() || !*step.lock(); });
        for (const auto& step : steps_)
            run_steps(*step.lock(), slice_seconds / static_cast<double>(steps_.size()));
        return !steps_.empty();
    }

private:
    std::vector<std::weak_ptr<JobStep>> steps_;
};

}  // namespace

std::shared_ptr<JobRunner> sliced_jobs() { return std::make_shared<SlicedJobs>(); }

}  // namespace vecgon::app
