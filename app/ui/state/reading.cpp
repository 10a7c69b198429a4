#include "ui/state/reading.hpp"

namespace vecgon::app {

Reading::Reading(JobRunner& jobs, std::function<Result<Document>(Progress*)> read)
    : job_(jobs.start([shared = shared_, work = std::move(read)] {
          shared->document = work(&shared->progress);
          return true;
      })) {}

}  // namespace vecgon::app
