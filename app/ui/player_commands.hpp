#pragma once

#include "ui/ui.hpp"

// Making a player, and running it again.
namespace vecgon::app {

/// Its primary run. Null unless a player is all that is selected.
const Run* selected_player(Ui&);

/// Makes an item into one of its `conversions_of` at the end of the panels, and plays.
void convert_later(Ui&, ItemId, const Conversion<Content>& into);
/// Restarts with the selected player, or else the first, starting where it is just now.
void start_player_here(Ui&);
void replay_keys(Ui&);

}  // namespace vecgon::app
