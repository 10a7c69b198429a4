#include "exact/predicates.hpp"

#include "exact/compiler.hpp"
#include "exact/expansion.hpp"

namespace vecgon::detail {

double accurate_cross(Segment u, Segment v) noexcept {
    const RoughCross rough = rough_cross(u, v);
    if (std::abs(rough.value) >= 0x1p40 * rough.error) return rough.value;

    // A product of two floats is exact in double; a difference is not. Hence eight products.
    const Wide a = widened(u.a);
    const Wide b = widened(u.b);
    const Wide c = widened(v.a);
    const Wide d = widened(v.b);
    return accurate_sum({a.x * c.y, -a.y * c.x, b.x * d.y, -b.y * d.x,  //
                         -a.x * d.y, a.y * d.x, -b.x * c.y, b.y * c.x});
}

}  // namespace vecgon::detail
