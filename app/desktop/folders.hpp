#pragma once

#include "ui/ui.hpp"

namespace vecgon::app {

/// Fills in where this system keeps a person's settings and unsaved work.
void find_personal_folders(Host&);
/// Inter, then common fonts to fall back on. `VECGON_FONT` names one file to use instead.
void find_fonts(Host&);

}  // namespace vecgon::app
