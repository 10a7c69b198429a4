#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

#include "base/error.hpp"

namespace vecgon::app {

/// Shared between a reading thread and whoever waits for it.
struct Progress {
    std::atomic<float> done{0};  ///< From 0 to 1.
    std::atomic<bool> cancelled{false};
    std::function<void(float)> on_advance{};  ///< Called by whoever reads.
};

/// One stage of a read, as a stretch of the progress bar.
struct Stage {
    Progress* progress = nullptr;
    float from = 0, to = 0;

    /// Never moves the bar back. Throws a `ReadFailure` once the read is cancelled.
    void report(std::size_t done, std::size_t total) const {
        if (progress == nullptr) return;
        if (progress->cancelled) throw ReadFailure{{"reading was cancelled"}};
        const float now =
            from + (to - from) * static_cast<float>(done) / static_cast<float>(total + 1);
        if (now <= progress->done + 0.001F) return;
        progress->done = now;
        if (progress->on_advance) progress->on_advance(now);
    }
};

inline Stage parsing_stage(Progress* progress) { return {progress, 0, 0.3F}; }
inline Stage reading_stage(Progress* progress) { return {progress, 0.3F, 0.7F}; }
inline Stage building_stage(Progress* progress) { return {progress, 0.7F, 1}; }

}  // namespace vecgon::app
