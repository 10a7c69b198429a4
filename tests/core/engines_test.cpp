// Conversion, against the headers of the libraries that games use.

#include <span>
#include <vector>

#include <box2d/box2d.h>
#include <gtest/gtest.h>
#include <SFML/System/Vector2.hpp>
#include <glm/glm.hpp>

#include <vecgon/all.hpp>

namespace vecgon::engines_test {

template <class Point>
class EnginePoint : public testing::Test {};

using Points = testing::Types<glm::vec2, glm::dvec2, glm::ivec2, glm::uvec2, glm::vec3,
                              sf::Vector2f, sf::Vector2i, sf::Vector2u, b2Vec2>;
TYPED_TEST_SUITE(EnginePoint, Points, );

TYPED_TEST(EnginePoint, ConvertsBothWays) {
    const auto point = from_vec2<TypeParam>({3, 4});
    EXPECT_EQ(static_cast<double>(point.x), 3);
    EXPECT_EQ(static_cast<double>(point.y), 4);
    EXPECT_EQ(to_vec2(point), (Vec2{3, 4}));
}

TEST(Engines, GetZeroForAThirdCoordinateAndRoundedPixels) {
    EXPECT_EQ(from_vec2<glm::vec3>({1, 2}), glm::vec3(1, 2, 0));
    EXPECT_EQ(from_vec2<sf::Vector2i>({1.5F, -1.6F}), sf::Vector2i(2, -2));
    EXPECT_EQ(from_vec2<sf::Vector2u>({1.4F, -1.6F}), sf::Vector2u(1, 0));
}

TEST(Engines, PassAnOutlineFromGlmToSfml) {
    Polygon ship = *to_polygon(std::vector<glm::vec2>{{0, 0}, {4, 0}, {0, 3}});
    ship.set_transform({{10, 20}, Angle::from_degrees(90)});
    EXPECT_EQ(from_vec2s<sf::Vector2f>(ship.vertices()),
              (std::vector<sf::Vector2f>{{10, 20}, {10, 24}, {7, 20}}));
}

TEST(Engines, GiveAPolygonFromABox2dShape) {
    b2PolygonShape crate;
    crate.SetAsBox(2, 1);
    const auto polygon = to_polygon(std::span(crate.m_vertices, crate.m_vertices + crate.m_count));
    EXPECT_EQ(polygon->bounds(), (Aabb{{-2, -1}, {2, 1}}));
    EXPECT_EQ(area(*polygon), 8);
}

TEST(Engines, KeepTheirOwnFunctionsOfTheSameName) {
    EXPECT_EQ(reflect(glm::vec2(1, -2), glm::vec2(0, 1)), glm::vec2(1, 2));
    EXPECT_EQ(reflect(Vec2{1, -2}, Vec2{0, 1}), (Vec2{1, 2}));
}

}  // namespace vecgon::engines_test
