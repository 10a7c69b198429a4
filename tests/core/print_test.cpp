#include <vecgon/print.hpp>

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <iomanip>
#include <locale>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::print_test {

using namespace support;
using testing::PrintToString;

TEST(Print, UsesTheFewestDigits) {
    EXPECT_EQ(PrintToString(Vec2{0.1F, -2}), "(0.1, -2)");
    EXPECT_EQ(PrintToString(Vec2{1 + 0x1p-23F, 1e30F}), "(1.0000001, 1e+30)");
    EXPECT_EQ(PrintToString(Vec2{-0.0F, 0x1p-149F}), "(-0, 1e-45)");
    EXPECT_EQ(PrintToString(Vec2{-infinite, -not_a_number}), "(-inf, nan)");
    EXPECT_EQ(PrintToString(degrees(0.1 + 0.2)), "0.30000000000000004 degrees");
    EXPECT_EQ(PrintToString(degrees(-0x1p-1022)), "-2.2250738585072014e-308 degrees");
}

TEST(Print, GivesNumbersThatReadBackAsTheSameBits) {
    for (std::uint32_t bits = 1; bits < 0x7F80'0000; bits += 1'000'003) {
        const std::string text = PrintToString(Vec2{std::bit_cast<float>(bits), 0});
        ASSERT_EQ(std::bit_cast<std::uint32_t>(std::strtof(&text[1], nullptr)), bits) << text;
    }
}

TEST(Print, NamesEnumerators) {
    EXPECT_EQ(PrintToString(Location::boundary), "boundary");
    EXPECT_EQ(PrintToString(std::vector{Relation::disjoint, Relation::contains, Relation::equal}),
              "{ disjoint, contains, equal }");
    EXPECT_EQ(PrintToString(Fault::edges_overlap), "edges_overlap");
    EXPECT_EQ(PrintToString(Location{3}), "Location(3)");
    EXPECT_EQ(PrintToString(Location{-1}), "Location(-1)");
    EXPECT_EQ(PrintToString(ShapePair{ShapeId::none, ShapeId{1ULL << 40U}}),
              "ShapePair{a: none, b: ShapeId(1099511627776)}");
}

TEST(Print, NamesEachMember) {
    EXPECT_EQ(PrintToString(Segment{{1, 2}, {3, 4}}), "Segment{a: (1, 2), b: (3, 4)}");
    EXPECT_EQ(PrintToString(Aabb{{1, 2}, {3, 4}}), "Aabb{min: (1, 2), max: (3, 4)}");
    EXPECT_EQ(PrintToString(Hit{0.25F, {4, 0}, {-1, 0}}),
              "Hit{t: 0.25, point: (4, 0), normal: (-1, 0)}");
    EXPECT_EQ(PrintToString(Gap{1, {2, 3}, {2, 4}}),
              "Gap{distance: 1, on_a: (2, 3), on_b: (2, 4)}");
    EXPECT_EQ(PrintToString(Circle{{1, 2}, 3}), "Circle{centre: (1, 2), radius: 3}");
    EXPECT_EQ(PrintToString(Capsule{{1, 2}, {3, 4}, 5}),
              "Capsule{a: (1, 2), b: (3, 4), radius: 5}");
    EXPECT_EQ(PrintToString(WorldHit{ShapeId{7}, 1, {2, 3}, {0, 1}, 4}),
              "WorldHit{shape: ShapeId(7), t: 1, point: (2, 3), normal: (0, 1), edge: 4}");
    EXPECT_EQ(PrintToString(WorldContact{ShapeId{7}, {0, 1}}),
              "WorldContact{shape: ShapeId(7), normal: (0, 1)}");
    EXPECT_EQ(PrintToString(SurfaceKind::steep), "steep");
    EXPECT_EQ(PrintToString(CameraRig{.lag_seconds = 2}),
              "CameraRig{view_size: (0, 0), dead_zone: (0, 0), look_ahead_seconds: (0, 0), "
              "lag_seconds: 2, bounds: none}");
    EXPECT_THAT(PrintToString(Runner{}), testing::StartsWith("Runner{walker: Walker{velocity: (0"));
    EXPECT_EQ(PrintToString(WorldSlide{}), "WorldSlide{crushed: false, contacts: []}");
    EXPECT_EQ(PrintToString(Slide{true, {0, 1}, false, {{2, {0, 1}}}}),
              "Slide{touched: true, normal: (0, 1), stuck: false, "
              "contacts: [Contact{obstacle: 2, normal: (0, 1)}]}");
}

TEST(Print, ShowsLocalRingsAndAnyTransform) {
    Polygon polygon = polygon_of({{{0, 0}, {1, 0}, {0, 1}}, {{5, 5}}});
    const std::string rings = "Polygon{rings: [[(0, 0), (1, 0), (0, 1)], [(5, 5)]]";
    EXPECT_EQ(PrintToString(polygon), rings + "}");
    polygon.translate({8, 9});
    EXPECT_EQ(
        PrintToString(polygon),
        rings + ", transform: Transform{translation: (8, 9), rotation: 0 degrees, scale: (1, 1)}}");
    EXPECT_EQ(PrintToString(Shape()), "Shape{core: Polygon{rings: []}, radius: 0}");
    EXPECT_EQ(PrintToString(Shape(Circle{{1, 2}, 3})),
              "Shape{core: Polygon{rings: [[(1, 2)]]}, radius: 3}");
}

struct DecimalComma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
};

TEST(Print, NeitherHeedsNorChangesTheStreamsFormat) {
    std::ostringstream out;
    out.imbue(std::locale(out.getloc(), new DecimalComma));
    out << std::fixed << std::setprecision(1) << std::hex << std::showpos;
    out << Vec2{0.125F, 1} << ' ' << LatticePoint{26, -1} << ' ' << 0.125 << ' ' << 26U;
    EXPECT_EQ(out.str(), "(0.125, 1) (26, -1) +0,1 1a");
}

TEST(Print, PadsTheWholeValue) {
    std::ostringstream out;
    out << std::setw(8) << Vec2{1, 2} << Vec2{3, 4};
    EXPECT_EQ(out.str(), "  (1, 2)(3, 4)");
}

struct Converts {
    operator Vec2() const { return {}; }
};

template <class Value>
constexpr bool prints = requires(std::ostream& out, Value value) { out << value; };

static_assert(prints<Vec2> && prints<WorldContacts> && !prints<Converts>);

namespace game {

std::ostream& operator<<(std::ostream& out, Homing /*homing*/) { return out << "the game's"; }

TEST(Print, GivesWayToAProgramsOwnOperator) {
    std::ostringstream out;
    out << Homing{} << ' ' << Vec2{};
    EXPECT_EQ(out.str(), "the game's (0, 0)");
}

}  // namespace game

}  // namespace vecgon::print_test
