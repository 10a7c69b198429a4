#pragma once

#include "model/report/report.hpp"

// One `describe` for each kind of item. The first verdict of each section can stand alone.
namespace vecgon::app {

Section describe_pair(const PairStudy&);
Section describe_move(const MoveStudy&, bool compare);

Report describe(const PolygonItem&, const Item&, const Facts&);
Report describe(const Probe&, const Item&, const Facts&);
Report describe(const Ray&, const Item&, const Facts&);
Report describe(const Vectors&, const Item&, const Facts&);
Report describe(const PolarPoint&, const Item&, const Facts&);
Report describe(const Stick&, const Item&, const Facts&);
Report describe(const Disc&, const Item&, const Facts&);
Report describe(const Mover&, const Item&, const Facts&);
Report describe(const Target&, const Item&, const Facts&);
Report describe(const Launcher&, const Item&, const Facts&);
Report describe(const Crowd&, const Item&, const Facts&);

}  // namespace vecgon::app
