#include <vecgon/convert.hpp>

#include <cstdint>
#include <forward_list>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::convert_test {

using namespace support;

template <class Number>
struct Xy {
    Number x, y;

    bool operator==(const Xy&) const = default;
};

static_assert(Vec2Like<Vec2> && Vec2Like<Xy<const short>> && Vec2Like<Xy<long double>>);
static_assert(!Vec2Like<Xy<bool>> && !Vec2Like<Xy<Vec2>> && !Vec2Like<std::pair<float, float>>);

TEST(Convert, RoundsToTheNearestFloat) {
    static_assert(to_vec2(Xy<int>{3, -4}) == Vec2{3, -4});
    EXPECT_EQ(to_vec2(Xy<int>{16'777'216, 16'777'219}), (Vec2{0x1p24F, 0x1p24F + 4}));
    EXPECT_EQ(to_vec2(Xy<double>{0.1, -1e300}), (Vec2{0.1F, -infinite}));
    EXPECT_EQ(from_vec2<Xy<double>>({0.1F, 2}), (Xy<double>{0x1.99999Ap-4, 2}));
}

TEST(Convert, RoundsToTheNearestInteger) {
    EXPECT_EQ(from_vec2<Xy<int>>({2.5F, -2.5F}), (Xy<int>{3, -3}));
    EXPECT_EQ(from_vec2<Xy<int>>({0.49999997F, -1.9F}), (Xy<int>{0, -2}));
    EXPECT_EQ(from_vec2<Xy<int>>({0x1p31F - 128, 0x1p23F + 1}),
              (Xy<int>{2'147'483'520, 8'388'609}));
}

TEST(Convert, StopsAtTheEndsOfAnIntegersRange) {
    EXPECT_EQ(from_vec2<Xy<std::int32_t>>({0x1p31F, -infinite}),
              (Xy<std::int32_t>{INT32_MAX, INT32_MIN}));
    EXPECT_EQ(from_vec2<Xy<std::uint8_t>>({255.5F, -0.7F}), (Xy<std::uint8_t>{255, 0}));
    EXPECT_EQ(from_vec2<Xy<std::uint64_t>>({0x1p64F, 0x1p63F}),
              (Xy<std::uint64_t>{UINT64_MAX, 1ULL << 63U}));
    EXPECT_EQ(from_vec2<Xy<int>>({not_a_number, -not_a_number}), (Xy<int>{0, 0}));
}

TEST(Convert, FillsMembersByName) {
    struct Marker {
        int id = 7;
        double y = 0;
        short x = 0;
    };
    const auto marker = from_vec2<Marker>({1.5F, 2.5F});
    EXPECT_EQ(marker.id, 7);
    EXPECT_EQ(marker.x, 2);
    EXPECT_EQ(marker.y, 2.5);
}

TEST(Convert, ConstructsWhatItCannotFill) {
    struct Built {
        Built(float across, float down) : x(across), y(down) {}
        float x, y;
    };
    EXPECT_EQ(to_vec2(from_vec2<Built>({1, 2})), (Vec2{1, 2}));
    EXPECT_EQ(to_vec2(from_vec2<Xy<const int>>({1, 2})), (Vec2{1, 2}));
}

TEST(Convert, TakesRangesWithAndWithoutASize) {
    const Ring ring{{0, 0}, {4, 0}, {0, 3}};
    const std::vector<Xy<int>> points{{0, 0}, {4, 0}, {0, 3}};
    EXPECT_EQ(to_vec2s(points), ring);
    EXPECT_EQ(to_vec2s(std::forward_list(points.begin(), points.end())), ring);
    EXPECT_EQ(from_vec2s<Xy<int>>(ring), points);
    EXPECT_EQ(from_vec2s<Xy<int>>(std::forward_list(ring.begin(), ring.end())), points);
    EXPECT_EQ(world_rings(*to_polygon(points)), Rings{ring});
}

TEST(Convert, RefusesAPolygonThatFloatsCannotHold) {
    EXPECT_FALSE(to_polygon(std::vector<Xy<double>>{{0, 0}, {1e39, 0}}));
    EXPECT_EQ(to_polygon(std::vector<Xy<double>>{})->vertex_count(), 0U);
}

}  // namespace vecgon::convert_test
