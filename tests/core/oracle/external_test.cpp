// Other people's cases, read from the folder that VECGON_EXTERNAL_DATA names.

#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <vecgon/query.hpp>
#include <vecgon/relate.hpp>
#include <vecgon/validate.hpp>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::external_test {

using namespace support;

/// Every innermost pair of brackets in well-known text is a ring.
Polygon polygon_in(const std::string& text) {
    Rings rings;
    for (std::size_t open = text.find('('); open != std::string::npos;
         open = text.find('(', open + 1)) {
        std::istringstream numbers(text.substr(open + 1));
        Ring& ring = rings.emplace_back();
        char separator = ',';
        for (Vec2 v; separator == ',' && numbers >> v.x >> v.y >> separator;) ring.push_back(v);
    }
    return polygon_of(rings);
}

TEST(JtsSuite, GetsItsAuthorsAnswers) {
    const char* const folder = std::getenv("VECGON_EXTERNAL_DATA");
    if (folder == nullptr) GTEST_SKIP() << "VECGON_EXTERNAL_DATA is not set.";
    constexpr std::array locations{"outside", "boundary", "inside"};
    constexpr std::array relations{"disjoint", "touching", "overlapping",
                                   "contains", "within",   "equal"};

    std::ifstream file(std::string(folder) + "/jts/relate.jsonl");
    int count = 0;
    for (std::string line; std::getline(file, line); ++count) {
        SCOPED_TRACE(line);
        const nlohmann::json test = nlohmann::json::parse(line);
        const Polygon a = polygon_in(test.at("a"));
        const Polygon b = polygon_in(test.at("b"));
        ASSERT_TRUE(a.vertex_count() > 0 && b.vertex_count() > 0);
        EXPECT_EQ(intersects(a, b), test.at("intersects").get<bool>());
        EXPECT_EQ(intersects(b, a), test.at("intersects").get<bool>());
        if (test.contains("location")) {
            EXPECT_EQ(locations.at(static_cast<std::size_t>(locate(b, a.vertex(0)))),
                      test.at("location").get<std::string>());
        }
        if (test.contains("relation")) {
            EXPECT_TRUE(is_valid(a) && is_valid(b));
            EXPECT_EQ(relations.at(static_cast<std::size_t>(relate(a, b))),
                      test.at("relation").get<std::string>());
        }
    }
    EXPECT_EQ(count, 161);
}

TEST(NaturalEarth, HasTheInvalidCountriesThatGeosFinds) {
    const char* const folder = std::getenv("VECGON_EXTERNAL_DATA");
    if (folder == nullptr) GTEST_SKIP() << "VECGON_EXTERNAL_DATA is not set.";
    std::ifstream file(std::string(folder) + "/natural-earth/ne_110m_admin_0_countries.json");
    const nlohmann::json world = nlohmann::json::parse(file);

    std::vector<std::string> invalid;
    for (const nlohmann::json& country : world.at("features")) {
        const nlohmann::json& geometry = country.at("geometry");
        const nlohmann::json& numbers = geometry.at("coordinates");
        Rings rings;
        for (const auto& piece :
             geometry.at("type") == "Polygon" ? nlohmann::json::array({numbers}) : numbers) {
            for (const auto& points : piece) {
                Ring& ring = rings.emplace_back();
                for (const auto& point : points) ring.push_back({point.at(0), point.at(1)});
            }
        }
        if (!is_valid(polygon_of(rings))) invalid.push_back(country.at("properties").at("ADMIN"));
    }
    EXPECT_EQ(invalid, (std::vector<std::string>{"North Korea", "Russia", "Sudan"}));
}

}  // namespace vecgon::external_test
