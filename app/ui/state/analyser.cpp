#include "ui/state/analyser.hpp"

#include <algorithm>
#include <atomic>

namespace vecgon::app {
namespace {

/// A few hundredths of a second: less than a job's hand-over and a flicker of the results are
/// worth.
constexpr std::size_t work_in_a_frame = 50'000;
/// A few milliseconds, so that a job with no thread of its own fits between frames.
constexpr std::size_t work_in_a_step = 5'000;
/// Two long outlines may take seconds, but mostly take far less than this. Waiting for them keeps
/// their verdict on the screen during a drag.
constexpr double seconds_for_a_pair = 0.004;

}  // namespace

struct Analyser::Work {
    explicit Work(Analysis from) : analysis(std::move(from)), total(analysis.backlog()) {}

    bool step() {
        const bool done = analysis.advance(WorkBudget::about(work_in_a_step));
        const float share =
            1 - static_cast<float>(analysis.backlog()) / static_cast<float>(total + 1);
        progress = std::max(progress.load(), 0.95F * share);
        return done;
    }

    Analysis analysis;
    std::size_t total;
    std::atomic<float> progress{0};
};

void Analyser::keep_up(Analysis& analysis, const Scene& scene, const std::vector<ItemId>& selected,
                       bool in_gesture) {
    const auto catch_up = [&](double patience) {
        // The job's scene may have been edited since. What still holds of its results is kept.
        if (job_ && job_->wait(patience)) {
            analysis = std::move(work_->analysis);
            job_.reset();
        }
        analysis.set_scene(scene, selected, in_gesture);
    };
    catch_up(0);
    const bool looks_small = analysis.complete() || analysis.backlog() <= work_in_a_frame;
    if (looks_small && analysis.advance(WorkBudget::at_most(work_in_a_frame))) {
        cancel();
        resume();
    } else if (!job_ && !cancelled_) {
        work_ = std::make_shared<Work>(analysis);
        job_ = jobs_.start([work = work_] { return work->step(); });
        if (looks_small) catch_up(seconds_for_a_pair);
    }
}

void Analyser::cancel() {
    job_.reset();
    work_.reset();
    cancelled_ = true;
}

float Analyser::progress() const { return work_ ? work_->progress.load() : 0; }

void Analyser::wait(double seconds) {
    if (job_) job_->wait(seconds);
}

}  // namespace vecgon::app
