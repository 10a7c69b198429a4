#pragma once

#include "items/kind.hpp"

namespace vecgon::app {

enum class Measured : std::uint8_t { length, components, angle };

struct Ruler {
    static constexpr Kind kind{
        "measure", "Measure", "A length or an angle on the canvas", {.remark = true}, 2};

    Vec2 position;
    Vec2 end{120, 0};
    Vec2 other_end{80, -80};  ///< Of an angle's second arm.
    Measured shows = Measured::length;
};

Fields fields(Ruler&);
Handles handles(const Ruler&);
void drag(Ruler&, std::size_t handle, Vec2 to);
std::vector<Vec2*> positions(Ruler&);
Rect extent(const Ruler&);
void start_at_size(Ruler&, float unit);
std::vector<Preset<Ruler>> presets(const Ruler&);
Report describe(const Ruler&, const ItemContext&);
void paint(const Ruler&, const ItemContext&, const Canvas&);
void write_code(const Ruler&, const ItemContext&, Snippet&);

}  // namespace vecgon::app
