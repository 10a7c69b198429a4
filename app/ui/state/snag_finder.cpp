#include "ui/state/snag_finder.hpp"

namespace vecgon::app {

void SnagFinder::take_answer(double patience) {
    if (!job_ || !job_->wait(patience)) return;
    job_.reset();
    snags_ = {answer_, &answer_->snags};
}

void SnagFinder::keep_up(const Scene& scene, bool in_gesture) {
    if (!on) {
        job_.reset();
        snags_.reset();
        return items_.clear();
    }
    take_answer(0);
    if (in_gesture) return;
    const bool same_items = items_ == scene.items && (snags_ || job_);
    if (!same_items) player_ = settings_of_player(scene);
    if (!stand_in) stand_in = guessed_player(scene);
    SnagSettings wanted = player_.value_or(settings_for(*stand_in, scene));
    wanted.margin = margin;
    if (same_items && wanted == settings_) return;
    items_ = scene.items;
    settings_ = wanted;
    answer_ = std::make_shared<Answer>();
    job_ = jobs_->start(
        [search = std::make_shared<SnagSearch>(scenery_of(scene), wanted), answer = answer_] {
            try {
                const bool done = search->step();
                answer->share_done = search->progress();
                if (!done) return false;
                answer->snags = search->snags();
            } catch (const std::bad_alloc&) {
                answer->snags.cut_short = true;
            }
            return true;
        });
    constexpr double seconds_to_wait = 0.008;
    take_answer(seconds_to_wait);
}

}  // namespace vecgon::app
