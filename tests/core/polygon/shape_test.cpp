#include <vecgon/shape.hpp>

#include <gtest/gtest.h>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"

namespace vecgon::shape_test {

using namespace support;

TEST(Shape, IsEmptyIfMadeFromABadValue) {
    for (const Shape& shape :
         {Shape(), Shape(Circle{{}, -1}), Shape(Circle{{}, infinite}),
          Shape(Circle{{not_a_number, 0}, 1}), Shape(Capsule{{}, {infinite, 0}, 1}),
          Shape(Aabb{{1, 1}, {0, 0}}), Shape(Polygon(), 1),
          Shape(contact_shapes::corner_piece(), not_a_number)}) {
        EXPECT_TRUE(shape.empty());
        EXPECT_EQ(shape.radius(), 0);
        const Shape other = Circle{{}, 100};
        EXPECT_FALSE(contains(shape, {}) || intersects(shape, other) || overlaps(other, shape));
        EXPECT_FALSE(gap(shape, other) || cast({{-1, 0}, {1, 0}}, shape) || push_out(other, shape));
        EXPECT_FALSE(sweep(shape, {1, 0}, other) || sweep_turning(other, {}, degrees(9), shape));
    }
}

TEST(Shape, MovesItsCoreAndKeepsItsRadius) {
    Shape capsule = Capsule{{0, 0}, {4, 0}, 1};
    EXPECT_TRUE(capsule.set_transform({{10, 20}, degrees(90), {2, 2}}));
    EXPECT_EQ(capsule.bounds(), (Aabb{{9, 19}, {11, 29}}));
    EXPECT_FALSE(capsule.set_position({not_a_number, 0}));
    EXPECT_TRUE(capsule.set_position({}));
    EXPECT_EQ(capsule.core().vertex(1), (Vec2{0, 8}));
}

TEST(Shape, KeepsAPolygonsTransform) {
    const Transform pose{{1, 2}, degrees(30), {1, -1}};
    EXPECT_EQ(Shape(polygon_of({rectangle({}, {1, 1})}, pose), 2).transform(), pose);
}

TEST(Shape, RoundsItsBoundsOutward) {
    EXPECT_EQ(Shape(Circle{{0x1p24F, 0}, 0.25F}).bounds(),
              (Aabb{{0x1p24F - 1, -0.25F}, {0x1p24F + 2, 0.25F}}));
}

}  // namespace vecgon::shape_test
