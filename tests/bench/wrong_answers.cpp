// Counts each library's wrong answers on triangles that touch or almost touch, against CGAL.

#include <array>

#include <vecgon/query.hpp>

#include "bench/box2d.hpp"
#include "bench/geos.hpp"
#include "bench/moving_scene.hpp"
#include "bench/report.hpp"
#include "core/oracle/oracle.hpp"
#include "core/support/hard_cases.hpp"

namespace vecgon::bench {
namespace {

using support::Ring;

bool box2d_overlap(const Ring& a, const Ring& b, float skin) {
    b2PolygonShape first = box2d::shape(a);
    b2PolygonShape second = box2d::shape(b);
    first.m_radius = second.m_radius = skin;
    const b2Transform identity({0, 0}, b2Rot(0));
    return b2TestOverlap(&first, 0, &second, 0, identity, identity);
}

/// Whether an edge of `a` has all of `b` outside it, by float cross products.
bool separates_in_float(const Ring& a, const Ring& b) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2 edge = a[(i + 1) % 3] - a[i];
        const auto turn = [&](Vec2 v) { return edge.x * (v.y - a[i].y) - edge.y * (v.x - a[i].x); };
        const float inward = turn(a[(i + 2) % 3]) > 0 ? 1 : -1;
        if (inward * turn(b[0]) < 0 && inward * turn(b[1]) < 0 && inward * turn(b[2]) < 0)
            return true;
    }
    return false;
}

struct Library {
    const char* name;
    bool (*meets)(const Ring& a, const Ring& b);
    std::array<std::size_t, support::all_hardships.size()> wrong{};
};

}  // namespace

bool print_wrong_answers(std::ostream& out) {
    using support::polygon_of;
    std::vector<Library> libraries{
        {"Box2D b2TestOverlap",
         [](const Ring& a, const Ring& b) { return box2d_overlap(a, b, b2_polygonRadius); }},
        {"The same with no skin",
         [](const Ring& a, const Ring& b) { return box2d_overlap(a, b, 0); }},
        {"Separating axes in float",
         [](const Ring& a, const Ring& b) {
             return !separates_in_float(a, b) && !separates_in_float(b, a);
         }},
        {"Boost.Geometry in double", boost_meets},
        {"GEOS prepared",
         [](const Ring& a, const Ring& b) {
             return geos::Prepared(polygon_of({a})).meets(geos::polygon(b));
         }},
        {"vecgon", [](const Ring& a, const Ring& b) {
             return intersects(polygon_of({a}), polygon_of({b}));
         }}};

    constexpr std::size_t count = 20'000;
    support::Random random(1);
    for (std::size_t kind = 0; kind < support::all_hardships.size(); ++kind) {
        for (std::size_t i = 0; i < count; ++i) {
            const auto [a, b] = support::hard_triangles(random, support::all_hardships[kind]);
            const bool right = oracle::meet(support::Rings{a}, support::Rings{b});
            for (Library& library : libraries)
                library.wrong[kind] += std::size_t{library.meets(a, b) != right};
        }
    }

    out << "\n| Wrong answers of " << with_commas(count)
        << " | Vertex on an edge | One float step off | 100,000 from the origin | Mixed exponents "
           "|\n"
           "|---|--:|--:|--:|--:|\n";
    for (const Library& library : libraries) {
        out << "| " << library.name;
        for (const std::size_t wrong : library.wrong) out << " | " << with_commas(wrong);
        out << " |\n";
    }
    return libraries.back().wrong == Library{}.wrong;
}

}  // namespace vecgon::bench
