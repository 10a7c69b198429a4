#include <atomic>
#include <chrono>
#include <future>
#include <vector>

#include "platform/desktop/desktop.hpp"

namespace vecgon::app {
namespace {

bool ends_within(const std::shared_future<void>& thread, double seconds) {
    return thread.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
}

using Flag = std::shared_ptr<std::atomic<bool>>;

class ThreadedJob final : public Job {
public:
    ThreadedJob(std::shared_future<void> thread, Flag cancelled)
        : thread_(std::move(thread)), cancelled_(std::move(cancelled)) {}
    ~ThreadedJob() override { *cancelled_ = true; }

    bool wait(double seconds) override { return ends_within(thread_, seconds); }

private:
    std::shared_future<void> thread_;
    Flag cancelled_;
};

class ThreadedJobs final : public JobRunner {
public:
    std::unique_ptr<Job> start(JobStep step) override {
        std::erase_if(threads_, [](const auto& thread) { return ends_within(thread, 0); });
        const Flag cancelled = std::make_shared<std::atomic<bool>>(false);
        threads_.emplace_back(
            std::async(std::launch::async, [work = std::move(step), cancelled]() mutable {
                // Moved here so that what it holds, which may be large, is freed on this thread.
                const JobStep own = std::move(work);
                for (bool done = false; !done && !*cancelled;) done = own();
            }));
        return std::make_unique<ThreadedJob>(threads_.back(), cancelled);
    }
    bool run_slice() override { return false; }

private:
    /// The last copy of a future waits for its thread, so a cancelled job's must not be the last.
    std::vector<std::shared_future<void>> threads_;
};

}  // namespace

std::shared_ptr<JobRunner> threaded_jobs() { return std::make_shared<ThreadedJobs>(); }

}  // namespace vecgon::app
