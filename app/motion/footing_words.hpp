#pragma once

#include <optional>

#include "motion/run.hpp"
#include "queries/report.hpp"

// What a solid body stands on and is stopped by, in words.
namespace vecgon::app {

/// "floor", "too steep", "wall" or "ceiling".
std::string_view name_of(SurfaceKind);
Tone tone_of(SurfaceKind);

/// Such as "is blocked by Crate". Empty unless it is crushed, blocked or sliding along something.
std::optional<Verdict> diagnose_contact(const Run&, const Sample&);
/// For the run of a player, or of one of its faulty versions.
Verdict diagnose_player(const Run&, double now);

}  // namespace vecgon::app
