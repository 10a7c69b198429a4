#pragma once

#include "ui/ui.hpp"

namespace vecgon::app {

/// Reads aside, in a job or a worker, behind a dialog that can cancel it. `what` names it for a
/// person. `then` runs if it succeeds; otherwise the error is shown.
void read_then(Ui&, const std::string& what, ReadRequest, std::function<void(Ui&, Document)> then);

}  // namespace vecgon::app
