#pragma once

#include <functional>
#include <future>
#include <memory>

#include "formats/document.hpp"
#include "model/analysis/analysis.hpp"

namespace vecgon::app {

/// A document being read and first analysed on another thread. Destroying this cancels that.
class Reading {
public:
    struct Outcome {
        Result<Document> document;
        Analysis analysis;
    };

    explicit Reading(std::function<Result<Document>(Progress*)> read);
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;
    ~Reading() { progress_.cancelled = true; }

    /// Waits at most this long for the end.
    [[nodiscard]] bool ready(std::chrono::milliseconds patience) const {
        return outcome_.wait_for(patience) == std::future_status::ready;
    }
    [[nodiscard]] float done() const { return progress_.done; }
    Outcome take() { return outcome_.get(); }

private:
    Progress progress_;
    std::future<Outcome> outcome_;
};

}  // namespace vecgon::app
