#include "ui/state/analyser.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

/// A few hundredths of a second: less than a job's hand-over and a flicker of the results cost.
constexpr std::size_t work_in_a_frame = 50'000;
/// A few milliseconds, so that a job with no thread of its own fits between frames.
constexpr std::size_t work_in_a_step = 5'000;
/// Work that may be slow mostly takes less than this. Waiting for it keeps a verdict on the screen
/// during a drag.
constexpr double seconds_to_wait_in_a_drag = 0.004;
/// Results that took longer than this are shown before the next slow piece is begun.
constexpr std::chrono::milliseconds worth_showing{50};

}  // namespace

struct Analyser::Work {
    Work(Analysis from, std::size_t slow_pieces)
        : analysis(std::move(from)), slow_left(slow_pieces) {}

    bool step() {
        WorkBudget budget(work_in_a_step, std::exchange(slow_next, false) ? 1 : 0);
        analysis.advance(budget);
        const float left = static_cast<float>(analysis.backlog()) / static_cast<float>(total + 1);
        done = std::max(done.load(), 1 - left);
        if (budget.ran_out()) return false;
        slow_next = true;
        return analysis.complete() || slow_left == 0 ||
               std::chrono::steady_clock::now() - start > worth_showing;
    }

    Analysis analysis;
    const std::size_t slow_left;  ///< As it began. Zero for a job that does the quick work.
    const std::size_t total = analysis.backlog();
    const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    bool slow_next = slow_left > 0;
    std::atomic<float> done{0};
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
    WorkBudget budget(work_in_a_frame, 0);
    if (analysis.backlog() <= work_in_a_frame) analysis.advance(budget);
    if (analysis.complete()) {
        cancel();
        resume();
    } else if (!job_ && !cancelled_) {
        work_ = std::make_shared<Work>(analysis, budget.ran_out() ? 0 : budget.passed_over());
        job_ = jobs_.start([work = work_] { return work->step(); });
        if (in_gesture) catch_up(seconds_to_wait_in_a_drag);
    }
}

void Analyser::cancel() {
    job_.reset();
    work_.reset();
    cancelled_ = true;
}

std::string Analyser::progress() const {
    if (work_->slow_left > 0)
        return "at least " + counted(work_->slow_left, "slow check") + " left";
    return fmt::format("{:.0f}%", 100 * work_->done);
}

void Analyser::wait(double seconds) {
    if (job_) job_->wait(seconds);
}

}  // namespace vecgon::app
