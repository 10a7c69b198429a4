#pragma once

#include <functional>
#include <memory>

namespace vecgon::app {

/// Long work, in steps that each return whether it is all done. A step may run on another thread,
/// and may outlast its `Job`, so it must own all that it touches. It must not throw.
using JobStep = std::function<bool()>;

/// Work in progress. Destroying this cancels it, and never waits.
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    virtual ~Job() = default;

    /// Gives it this much time, unless it ends sooner, and says whether it has ended. Only then is
    /// it safe to read what it wrote.
    virtual bool wait(double seconds) = 0;
};

class JobRunner {
public:
    JobRunner() = default;
    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    virtual ~JobRunner() = default;

    [[nodiscard]] virtual std::unique_ptr<Job> start(JobStep) = 0;
    /// Once in each frame. True if there is work that goes on only while frames do.
    virtual bool run_slice() = 0;
};

/// For a system with no threads: the jobs take turns for a part of each frame.
std::shared_ptr<JobRunner> sliced_jobs();

}  // namespace vecgon::app
