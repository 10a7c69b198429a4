// The same work at two sizes. A whole outline ten times as large should take about ten times as
// long, and a small shape against it about the same.

#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <vecgon/vecgon.hpp>

#include "bench/contest.hpp"
#include "bench/geos.hpp"
#include "core/support/levels.hpp"

namespace vecgon::bench {
namespace scaling {
namespace {

/// A square floor, and then a tile for each of its holes.
std::vector<Polygon> filled_holes(std::size_t count) {
    const auto columns = static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
    std::vector<Polygon> scene{support::polygon_of(support::floor_with_holes(count, columns))};
    for (std::size_t i = 0; i < count; ++i) {
        scene.push_back(support::polygon_of({support::hole_ring(i, columns)}));
    }
    return scene;
}

Contest one_hole(std::size_t count) {
    const std::vector<Polygon> scene = filled_holes(count);
    const std::array pair{scene[0], scene[count / 3]};
    const auto by_geos = [shapes = geos::prepare_all(pair)](std::size_t) {
        return geos::relation(shapes->front(), shapes->back());
    };
    return {1,
            for_each_query(1, [pair](std::size_t) { return relate(pair[0], pair[1]); }),
            {{"GEOS prepared, then relate", for_each_query(1, by_geos), true}}};
}

Contest all_holes(std::size_t count) {
    return {1, [scene = filled_holes(count), finder = PairFinder()](Answers& answers) mutable {
                answers.clear();
                for (const auto [a, b] : finder.find(scene)) {
                    answers.push_back(static_cast<std::uint64_t>(relate(scene[a], scene[b])));
                }
            }};
}

/// A box that falls along the ground, from the same place whatever its length.
Contest sliding(const support::Rings& ground) {
    const std::array obstacles{support::polygon_of(ground)};
    Polygon box = support::polygon_of({support::rectangle({2000, 2}, {2002, 4})});
    return {200, for_each_query(200, [=](std::size_t i) mutable {
                if (i == 0) box.reset();
                return move_and_slide(box, {0.5F, -0.5F}, obstacles).touched;
            })};
}

/// A box that has sunk into the ground, which is level or else stood on end as a wall.
Contest sunken(std::size_t segments, double degrees) {
    const Transform pose{{}, Angle::from_degrees(degrees)};
    const Polygon ground = support::polygon_of({support::solid_ground(segments)}, pose);
    const Polygon box = support::polygon_of({support::rectangle({2001, 0.5F}, {2003, 2.5F})}, pose);
    return {1, for_each_query(1, [=](std::size_t) { return push_out(box, ground).has_value(); })};
}

/// GEOS is near quadratic on a star, so it runs only on the smaller.
Contest star(std::size_t count, bool crossed, bool with_peer) {
    support::Random random(1);
    support::Ring ring = support::star_ring(random, count);
    if (crossed) std::swap(ring[count - 10], ring[count - 12]);
    const Polygon polygon = support::polygon_of({ring});
    Contest contest{
        1, for_each_query(1, [polygon](std::size_t) { return validate(polygon).empty(); })};
    if (with_peer) contest.peers = {geos::validity_peer(polygon)};
    return contest;
}

/// Adds a row for `size` and one for ten times that. The number goes between the two texts.
template <class Prepare>
void add_sizes(Table& table, const char* before, std::size_t size, const char* after,
               Prepare prepare) {
    for (const std::size_t n : {size, 10 * size}) {
        table.push_back(
            {std::string("scale: ") + before + with_commas(n) + after, [=] { return prepare(n); }});
    }
}

}  // namespace
}  // namespace scaling

void add_scaling_rows(Table& table) {
    using namespace scaling;
    add_sizes(table, "relate, 1 of ", 2500, " filled holes", one_hole);
    add_sizes(table, "relate, all ", 2500, " filled holes", all_holes);
    add_sizes(table, "move_and_slide, chain ", 1000, "",
              [](std::size_t n) { return sliding(support::chain_ground(n)); });
    add_sizes(table, "move_and_slide, solid ", 1000, "",
              [](std::size_t n) { return sliding({support::solid_ground(n)}); });
    add_sizes(table, "push_out, floor ", 1000, "", [](std::size_t n) { return sunken(n, 0); });
    add_sizes(table, "push_out, wall ", 1000, "", [](std::size_t n) { return sunken(n, 90); });
    add_sizes(table, "validate, star ", 8000, "",
              [](std::size_t n) { return star(n, false, n == 8000); });
    add_sizes(table, "validate, crossed star ", 8000, "",
              [](std::size_t n) { return star(n, true, false); });
}

}  // namespace vecgon::bench
