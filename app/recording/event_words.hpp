#pragma once

#include "queries/report.hpp"
#include "recording/recording.hpp"

namespace vecgon::app {

struct EventNames {
    std::string_view key;  ///< As `check` and its `--fail-on` have it.
    std::string_view one, many, help;
};
const EventNames& names_of(EventKind);
Tone tone_of(EventKind);

/// Such as "ball tunnels through wall".
std::string headline_of(const Recording&, const FrameEvent&);
/// A sentence or two on what shows that.
std::string reason_for(const Recording&, const FrameEvent&);

/// Both, with its frame.
Section describe_event(const Recording&, const FrameEvent&);

/// Such as "2 tunnels, 1 jitter", of the kinds that it has. Touches are left out.
std::string count_of_events(const std::array<std::size_t, event_kinds>& counts);
/// Where the search stopped at a limit.
std::vector<std::string> warnings_on_events(const Recording&);

}  // namespace vecgon::app
