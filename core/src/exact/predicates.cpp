#include "exact/predicates.hpp"

#include "exact/compiler.hpp"
#include "exact/expansion.hpp"

namespace vecgon::detail {

double summed_cross(Segment u, Segment v) noexcept {
    // A product of two floats is exact in double; a difference is not. Hence eight products.
    const Wide a = widened(u.a);
    const Wide b = widened(u.b);
    const Wide c = widened(v.a);
    const Wide d = widened(v.b);
    return accurate_sum({a.x * c.y, -a.y * c.x, b.x * d.y, -b.y * d.x,  //
                         -a.x * d.y, a.y * d.x, -b.x * c.y, b.y * c.x});
}

double offset_cross(Segment u, const Offset& v) noexcept {
    const RoughCross first = rough_cross(u, {v.from, v.to});
    const RoughCross second = rough_cross(u, {{}, v.shift});
    const double rough = first.value + second.value;
    if (std::abs(rough) >= 0x1p40 * (first.error + second.error)) return rough;
    Expansion sum;
    for (const Vec2 left : {u.b, -u.a}) {
        for (const Vec2 right : {v.to, -v.from, v.shift}) {
            sum.add(double{left.x} * right.y);
            sum.add(-double{left.y} * right.x);
        }
    }
    return sum.value();
}

}  // namespace vecgon::detail
