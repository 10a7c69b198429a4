#include <vecgon/transform.hpp>

#include <cmath>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"
#include "core/support/random.hpp"

namespace vecgon::transform_test {

using namespace support;

TEST(Transform, ScalesThenRotatesThenTranslates) {
    const Transform t{{10, 20}, degrees(90), {2, -3}};
    EXPECT_EQ(transformed({1, 1}, t), (Vec2{13, 22}));
    EXPECT_EQ(untransformed({13, 22}, t), (Vec2{1, 1}));
    EXPECT_EQ(transformed({0.1F, 1e-45F}, {}), (Vec2{0.1F, 1e-45F}));
}

TEST(Transform, RoundsEachProductOnAnyProcessor) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const Transform t{random.point(5), random.angle(), random.point(3)};
        const Vec2 v = random.point(5);
        const double c = std::cos(t.rotation.radians());
        const double s = std::sin(t.rotation.radians());
        const auto term = [](double factor, float coordinate) {
            const volatile float product = static_cast<float>(factor) * coordinate;
            return static_cast<float>(product);
        };
        ASSERT_EQ(transformed(v, t),
                  (Vec2{term(c * t.scale.x, v.x) + term(-s * t.scale.y, v.y) + t.translation.x,
                        term(s * t.scale.x, v.x) + term(c * t.scale.y, v.y) + t.translation.y}));
    }
}

TEST(Transform, UndoesItself) {
    const Transform t{{-4, 9}, degrees(37), {0.5, -7}};
    EXPECT_THAT(untransformed(transformed({3, 2}, t), t).value(), is_near(3, 2, 1e-5));
}

TEST(Transform, HasNoInverseForAZeroScaleOrNonFiniteNumbers) {
    EXPECT_FALSE(untransformed({}, {.scale = {1, 0}}));
    EXPECT_FALSE(untransformed({}, {.scale = {infinite, 1}}));
    EXPECT_FALSE(untransformed({}, {.rotation = degrees(not_a_number)}));
    EXPECT_FALSE(untransformed({infinite, 0}, {}));
    EXPECT_FALSE(untransformed({1e30F, 0}, {.scale = {1e-30F, 1}}));
}

}  // namespace vecgon::transform_test
