#pragma once

#include <functional>
#include <memory>

#include "base/utf8.hpp"
#include "formats/progress.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace vecgon::app {

/// Until `work` is done, shows how far it is, from 0 to 1, and offers Cancel, which drops it.
inline Dialog progress_dialog(std::string title, std::function<bool(Ui&)> work,
                              std::function<float()> how_far) {
    const auto body = [share = std::move(how_far)](Ui& ui) {
        if (const float done = share(); done > 0) ImGui::ProgressBar(done, {-1, 0}, "");
        return answer_row(ui, {{"Cancel"}});
    };
    return {std::move(title), body, 460, std::move(work)};
}

/// Runs `work` in a job. Unless that is over at once, a dialog shows its progress and offers
/// Cancel, which does not wait. `then` runs if it succeeds; otherwise its error is shown under
/// `failure`.
template <class Value>
void work_then(Ui& ui, std::string title, std::string failure,
               std::function<Result<Value>(Progress*)> work, std::function<void(Ui&, Value)> then) {
    struct Shared {
        Progress progress;
        Result<Value> result;
    };
    /// A step cannot be stopped from outside, so dropping this also tells the work to give up.
    struct Running {
        ~Running() { shared->progress.cancelled = true; }
        std::shared_ptr<Shared> shared = std::make_shared<Shared>();
        std::unique_ptr<Job> job;
    };
    const auto running = std::make_shared<Running>();
    const std::shared_ptr<Shared> shared = running->shared;
    running->job = ui.host.jobs->start([shared, run = std::move(work)] {
        shared->result = run(&shared->progress);
        return true;
    });
    const auto finish = [shared, trouble = std::move(failure), next = std::move(then)](Ui& later) {
        if (shared->result) return next(later, std::move(*shared->result));
        later.show(message(trouble, one_line(shared->result.error().text(), 1000)));
    };
    if (running->job->wait(0.1)) return finish(ui);
    const auto finish_if_done = [running, finish](Ui& later) {
        const bool done = running->job->wait(0);
        if (done) finish(later);
        return done;
    };
    ui.show(progress_dialog(std::move(title), finish_if_done,
                            [shared] { return shared->progress.done.load(); }));
}

}  // namespace vecgon::app
