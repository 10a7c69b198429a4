#include <vecgon/lattice_disc.hpp>

#include <cmath>
#include <cstdint>
#include <ranges>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::lattice_disc_test {

using namespace support;

static_assert(std::ranges::forward_range<LatticeDisc> &&
              std::ranges::forward_range<LatticeDisc::Range<LatticeRow>>);

TEST(LatticeDisc, CountsAsGaussDid) {
    EXPECT_EQ(LatticeDisc::create(0)->count(), 1);
    EXPECT_EQ(LatticeDisc::create(2.3F)->count(), 21);
    EXPECT_EQ(LatticeDisc::create(5)->count(), 81);
    EXPECT_EQ(LatticeDisc::create(50)->count(), 7845);
    EXPECT_EQ(LatticeDisc::create(1e6F)->count(), 3'141'592'649'625);
    EXPECT_EQ(LatticeDisc::create(std::nextafter(5.0F, 0.0F))->count(), 81 - 12);
}

TEST(LatticeDisc, ListsThePointsThatASearchOfTheSquareFinds) {
    for (const float radius : {0.0F, 0.9F, 1.0F, std::sqrt(2.0F), 2.3F, 5.0F, 12.75F}) {
        const LatticeDisc disc = LatticeDisc::create(radius).value();
        std::vector<LatticePoint> expected;
        for (std::int32_t y = -15; y <= 15; ++y) {
            for (std::int32_t x = -15; x <= 15; ++x) {
                const bool inside = x * x + y * y <= double{radius} * radius;
                EXPECT_EQ(disc.contains({x, y}), inside);
                if (inside) expected.push_back({x, y});
            }
        }
        std::vector<LatticePoint> by_rows;
        for (const LatticeRow row : disc.rows()) {
            EXPECT_EQ(disc.row(row.y), row);
            for (std::int32_t x = row.x_min; x <= row.x_max; ++x) by_rows.push_back({x, row.y});
        }
        EXPECT_EQ(by_rows, expected);
        EXPECT_EQ(std::vector(disc.begin(), disc.end()), expected);
        EXPECT_EQ(disc.extent(), expected.back().y);
        EXPECT_FALSE(disc.row(disc.extent() + 1));
    }
}

TEST(LatticeDisc, ItsPointsOutliveIt) {
    int count = 0;
    for (const LatticePoint p : LatticeDisc::create(5)->points())
        count += p.x * p.x + p.y * p.y <= 25 ? 1 : 100;
    EXPECT_EQ(count, 81);
}

TEST(LatticeDisc, IsExactAtTheLargestRadius) {
    constexpr std::int32_t r = 1 << 24;
    const LatticeDisc disc = LatticeDisc::create(0x1p24F).value();
    EXPECT_TRUE(disc.contains({r, 0}));
    EXPECT_FALSE(disc.contains({r, 1}));
    EXPECT_EQ(disc.row(1), (LatticeRow{1, 1 - r, r - 1}));
    EXPECT_FALSE(disc.contains({INT32_MIN, INT32_MIN}));
    EXPECT_FALSE(disc.row(INT32_MIN));
}

TEST(LatticeDisc, RefusesARadiusOutOfRange) {
    for (const float radius : {-1.0F, 0x1p24F + 2, infinite, not_a_number}) {
        EXPECT_FALSE(LatticeDisc::create(radius));
    }
}

}  // namespace vecgon::lattice_disc_test
