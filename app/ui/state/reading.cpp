#include "ui/state/reading.hpp"

namespace vecgon::app {

Reading::Reading(std::function<Result<Document>(Progress*)> read)
    : outcome_(std::async(std::launch::async, [this, work = std::move(read)] {
          Outcome outcome{work(&progress_), {}};
          if (outcome.document && !progress_.cancelled)
              outcome.analysis.update(outcome.document->scene, {});
          return outcome;
      })) {}

}  // namespace vecgon::app
