#pragma once

#include "formats/export.hpp"

namespace vecgon::app {

Exported write_wkt(const Scene&);
Exported write_geojson(const Scene&);
Exported write_csv(const Scene&);
Exported write_cpp(const Scene&);
Exported write_gtest(const Scene&);
Exported write_godot(const Scene&);

}  // namespace vecgon::app
