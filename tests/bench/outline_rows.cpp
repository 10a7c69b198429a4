// Creating, editing and validating one outline, and the memory that it takes.

#include <malloc.h>

#include <memory>

#include <vecgon/outlines.hpp>
#include <vecgon/validate.hpp>
#include <vecgon/world.hpp>

#include "bench/geos.hpp"
#include "bench/report.hpp"

namespace vecgon::bench {
namespace {

struct Sample {
    std::string name;
    support::Ring ring;
};

Sample blob_sample(std::size_t count) {
    support::Random random(1);
    return {"blob " + with_commas(count), support::blob_ring(random, count)};
}

std::vector<Sample> samples() {
    support::Random random(1);
    return {{"convex 8", support::convex_ring(random, 8)},
            blob_sample(64),
            blob_sample(1024),
            blob_sample(65'536),
            {"star 65,536", support::star_ring(random, 65'536)}};
}

Contest creation(const support::Ring& ring) {
    return {1, for_each_query(
                   1, [ring](std::size_t) { return Polygon::create(ring)->vertex_count(); })};
}

Contest validation(const support::Ring& ring) {
    const Polygon polygon = support::polygon_of({ring});
    return {1,
            for_each_query(1, [polygon](std::size_t) { return is_valid(polygon); }),
            {geos::validity_peer(polygon)}};
}

/// Calls `work(polygon, index of a random vertex)` on a turned outline of 100,000 vertices.
template <class Work>
Row large_outline_row(const std::string& name, Work work) {
    return {name + ", blob 100,000", [work] {
                constexpr std::size_t count = 1000;
                support::Random random(1);
                Polygon polygon =
                    support::polygon_of({blob_sample(100'000).ring}, {{}, random.angle()});
                return Contest{count, for_each_query(count, [=](std::size_t) mutable {
                                   return work(polygon, random.index(polygon.vertex_count()));
                               })};
            }};
}

std::size_t bytes_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

}  // namespace

void add_outline_rows(Table& table) {
    for (const Sample& sample : samples()) {
        table.push_back({"create, " + sample.name, [sample] { return creation(sample.ring); }});
    }
    support::Random random(1);
    for (const Sample& sample : {blob_sample(1024), blob_sample(65'536),
                                 Sample{"star 1,024", support::star_ring(random, 1024)}}) {
        table.push_back({"validate, " + sample.name, [sample] { return validation(sample.ring); }});
    }
    table.push_back(large_outline_row("rotate", [](Polygon& polygon, std::size_t) {
        return polygon.rotate(Angle::from_degrees(1));
    }));
    table.push_back(large_outline_row(
        "bounds", [](Polygon& polygon, std::size_t) { return polygon.bounds().max.x > 0; }));
    table.push_back(large_outline_row("set_vertex", [](Polygon& polygon, std::size_t i) {
        return polygon.set_vertex(i, polygon.local_vertex(i) * 1.000001F);
    }));
}

void print_memory(std::ostream& out) {
    out << "\n| Outline | Bytes, with the allocator's overhead | Bytes a vertex |\n|---|--:|--:|\n";
    for (const Sample& sample : samples()) {
        // Enough of them that the allocator's cache of freed blocks does not show.
        const std::size_t count = 1'000'000 / sample.ring.size();
        const std::size_t before = bytes_in_use();
        std::vector<Polygon> polygons(count);
        for (Polygon& polygon : polygons) polygon = Polygon::create(sample.ring).value();
        const double each =
            static_cast<double>(bytes_in_use() - before) / static_cast<double>(count);
        out << "| " << sample.name << " | " << rounded(each) << " | "
            << rounded(each / static_cast<double>(sample.ring.size())) << " |\n";
    }
    const std::size_t before = bytes_in_use();
    World world;
    for (int i = 0; i < 100'000; ++i) world.add(regular_polygon(8, 1));
    const double each = static_cast<double>(bytes_in_use() - before) / 100'000;
    out << "| convex 8, one of 100,000 in a `World` | " << rounded(each) << " | "
        << rounded(each / 8) << " |\n";
}

}  // namespace vecgon::bench
