#pragma once

#include <string>

#include "motion/simulation.hpp"
#include "queries/snippet.hpp"

// C++ programs that fly the paths which the sandbox shows, bit for bit.
namespace vecgon::app {

/// The `code` of a path that stays where it starts.
std::string still_path_code(Vec2 start);
/// Defines `target_at`, with a `ScriptedPath`'s code as its body.
void write_target_function(const std::string& body, Snippet&);

/// Defines `make_walls`, which gives a `World` of them.
void write_walls_function(const Colliders& walls, Snippet&);

/// These print the path as `time,x,y` lines.
void write_mover_code(const MoverSettings&, const Simulation&, const Colliders& walls,
                      float seconds, Snippet&);
void write_missile_code(const MoverSettings&, const Simulation&, const Colliders& walls,
                        float seconds, Snippet&);

}  // namespace vecgon::app
