#pragma once

#include <functional>
#include <memory>

#include "formats/document.hpp"
#include "platform/jobs.hpp"

namespace vecgon::app {

/// A document being read in a job. Destroying this cancels that, and does not wait.
class Reading {
public:
    Reading(JobRunner&, std::function<Result<Document>(Progress*)> read);
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;
    ~Reading() { shared_->progress.cancelled = true; }

    /// Waits at most this long for the end.
    [[nodiscard]] bool ready(double seconds) { return job_->wait(seconds); }
    [[nodiscard]] float done() const { return shared_->progress.done; }
    /// Once it is ready.
    Result<Document> take() { return std::move(shared_->document); }

private:
    struct Shared {
        Progress progress;
        Result<Document> document;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    std::unique_ptr<Job> job_;
};

}  // namespace vecgon::app
