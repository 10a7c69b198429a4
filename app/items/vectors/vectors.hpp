#pragma once

#include "items/kind.hpp"

namespace vecgon::app {

enum class VectorOperation : std::uint8_t {
    sum,
    difference,
    product,
    quotient,
    scaled,
    unit,
    dot,
    cross,
    projection,
    reflection,
    lerp
};

struct Vectors {
    static constexpr Kind kind{"vectors", "Two vectors", "Two arrows and their arithmetic"};

    Vec2 position;
    Vec2 a{120, 30};
    Vec2 b{40, -90};
    float factor = 1.5F;
    float share = 0.25F;
    VectorOperation drawn = VectorOperation::sum;
};

Fields fields(Vectors&);
Handles handles(const Vectors&);
void drag(Vectors&, std::size_t handle, Vec2 to);
Rect extent(const Vectors&);
void start_at_size(Vectors&, float unit);

Report describe(const Vectors&, const ItemContext&);
void paint(const Vectors&, const ItemContext&, const Canvas&);
void write_code(const Vectors&, const ItemContext&, Snippet&);

}  // namespace vecgon::app
