#include <vecgon/transform.hpp>

#include "exact/wide.hpp"
#include "math/affine.hpp"
#include "math/trig.hpp"

namespace vecgon {

using namespace detail;

Vec2 transformed(Vec2 local, const Transform& transform) noexcept {
    return mapped(affine_of(transform), local);
}

std::optional<Vec2> untransformed(Vec2 world, const Transform& transform) noexcept {
    const Vec2 scale = transform.scale;
    if (!is_finite_transform(transform) || scale.x == 0 || scale.y == 0) return std::nullopt;
    const Wide scaled =
        turned(displacement(transform.translation, world), unit_vector(-transform.rotation));
    const Vec2 local = narrowed({scaled.x / scale.x + 0, scaled.y / scale.y + 0});
    if (!is_finite(local)) return std::nullopt;
    return local;
}

}  // namespace vecgon
