// Making shapes, beside Clipper 6 and CGAL. A peer's time includes converting from and to floats.

#include <array>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include <polyclipping/clipper.hpp>

#include <vecgon/all.hpp>

#include "bench/cgal.hpp"
#include "bench/report.hpp"
#include "core/support/levels.hpp"
#include "core/support/overlays.hpp"

namespace vecgon::bench {
namespace regions {
namespace {

using namespace support;
using ClipperLib::ClipType;

/// Clipper is quickest with coordinates below 2^30, so this is the finest scale that keeps to that.
struct Grid {
    explicit Grid(double largest) : scale(std::ldexp(1.0, 28 - std::ilogb(largest))) {}

    [[nodiscard]] ClipperLib::Paths paths(const Rings& rings) const {
        ClipperLib::Paths made(rings.size());
        for (std::size_t r = 0; r < rings.size(); ++r) {
            made[r].reserve(rings[r].size());
            for (const Vec2 v : rings[r])
                made[r].emplace_back(std::llrint(v.x * scale), std::llrint(v.y * scale));
        }
        return made;
    }

    [[nodiscard]] Rings rings(const ClipperLib::Paths& paths) const {
        const auto single = [&](ClipperLib::cInt value) {
            return static_cast<float>(static_cast<double>(value) / scale);
        };
        Rings made(paths.size());
        for (std::size_t r = 0; r < paths.size(); ++r) {
            made[r].reserve(paths[r].size());
            for (const ClipperLib::IntPoint p : paths[r])
                made[r].push_back({single(p.X), single(p.Y)});
        }
        return made;
    }

    [[nodiscard]] Rings clip(ClipType type, const Rings& a, const Rings& b) const {
        ClipperLib::Clipper clipper;
        clipper.AddPaths(paths(a), ClipperLib::ptSubject, true);
        clipper.AddPaths(paths(b), ClipperLib::ptClip, true);
        ClipperLib::Paths made;
        clipper.Execute(type, made, ClipperLib::pftNonZero);
        return rings(made);
    }

    double scale;
};

constexpr std::array clip_types{ClipperLib::ctUnion, ClipperLib::ctIntersection,
                                ClipperLib::ctDifference};

Polygon combine(std::size_t kind, const Polygon& a, const Polygon& b) {
    if (kind == 0) return united(a, b);
    return kind == 1 ? intersected(a, b) : subtracted(a, b);
}

/// Blobs, as polygons and as rings.
struct Blobs {
    explicit Blobs(std::size_t vertices) {
        Random random(1);
        while (polygons.size() < std::max<std::size_t>(4096 / vertices, 2)) {
            polygons.push_back(
                polygon_of({blob_ring(random, vertices)}, {random.point(0.5), random.angle()}));
            rings.push_back(world_rings(polygons.back()));
        }
    }

    std::vector<Polygon> polygons;
    std::vector<Rings> rings;
};

template <class Ours, class Theirs>
Contest contest_of(std::size_t count, Ours ours, const char* peer, Theirs theirs) {
    return {count,
            for_each_query(count, std::move(ours)),
            {{peer, for_each_query(count, std::move(theirs))}}};
}

Contest boolean_contest(std::size_t vertices) {
    const Blobs blobs(vertices);
    return contest_of(
        3 * (blobs.rings.size() - 1),
        [all = blobs.polygons](std::size_t i) {
            return combine(i % 3, all[i / 3], all[i / 3 + 1]).ring_count();
        },
        "Clipper 6",
        [all = blobs.rings](std::size_t i) {
            return Grid(2).clip(clip_types[i % 3], all[i / 3], all[i / 3 + 1]).size();
        });
}

Contest crater_contest() {
    Random random(1);
    Ring ground;
    for (int i = 0; i <= 2048; ++i) {
        ground.push_back({static_cast<float>(2 * i),
                          600 + 80 * std::sin(static_cast<float>(i) / 60) + random.single(-1, 1)});
    }
    ground.insert(ground.end(), {{4096, 0}, {0, 0}});
    std::vector<Polygon> craters(1000);
    for (Polygon& crater : craters) {
        crater = regular_polygon(32, random.single(10, 30), random.angle());
        crater.translate({random.single(0, 4096), random.single(300, 700)});
    }
    return contest_of(
        craters.size(),
        [=, land = Polygon()](std::size_t i) mutable {
            land = subtracted(i == 0 ? polygon_of({ground}) : land, craters[i]);
            return land.vertex_count();
        },
        "Clipper 6",
        [=, land = Rings()](std::size_t i) mutable {
            if (i == 0) land = {ground};
            land = Grid(4200).clip(ClipperLib::ctDifference, land, world_rings(craters[i]));
            return land.size();
        });
}

Rings rings_of_all(const std::vector<Polygon>& polygons) {
    Rings rings;
    for (const Polygon& polygon : polygons) rings.push_back(world_rings(polygon)[0]);
    return rings;
}

Contest weld_contest() {
    Random random(1);
    const std::vector<Polygon> tiles = turned_tiles(random, 120, {}, 10'000.0 / (120 * 120));
    return contest_of(
        1, [=](std::size_t) { return united(tiles).ring_count(); }, "Clipper 6",
        [rings = rings_of_all(tiles)](std::size_t) {
            return Grid(120).clip(ClipperLib::ctUnion, rings, {}).size();
        });
}

Contest offset_contest(std::size_t vertices) {
    constexpr float distance = 0.05F;
    constexpr float tolerance = 0.001F;
    const Blobs blobs(vertices);
    return contest_of(
        blobs.rings.size(),
        [all = blobs.polygons](std::size_t i) {
            return inflated(all[i], distance, tolerance).has_value();
        },
        "Clipper 6",
        [all = blobs.rings](std::size_t i) {
            const Grid grid(2);
            ClipperLib::ClipperOffset offset(2, tolerance * grid.scale);
            offset.AddPaths(grid.paths(all[i]), ClipperLib::jtRound, ClipperLib::etClosedPolygon);
            ClipperLib::Paths made;
            offset.Execute(made, distance * grid.scale);
            return grid.rings(made).size();
        });
}

Contest triangle_contest(const std::vector<Rings>& outlines) {
    std::vector<Polygon> polygons;
    polygons.reserve(outlines.size());
    for (const Rings& rings : outlines) polygons.push_back(polygon_of(rings));
    Contest contest = contest_of(
        outlines.size(), [=](std::size_t i) { return triangulate(polygons[i]).size(); },
        "CGAL Delaunay", [=](std::size_t i) { return cgal_triangles(outlines[i]); });
    contest.peers[0].exact = true;
    return contest;
}

void print_invalid_shares(std::ostream& out) {
    constexpr int count = 1000;
    const auto print = [&](const std::string& input, int theirs, int ours) {
        out << "| " << input << " | " << 100.0 * theirs / count << "% | " << 100.0 * ours / count
            << "% |\n";
    };
    out << "\n| Invalid results | Clipper 6 | vecgon |\n|---|--:|--:|\n";
    Random random(1);
    for (std::size_t kind = 0; kind < 3; ++kind) {
        int theirs = 0;
        int ours = 0;
        for (std::size_t i = 0; i < count; ++i) {
            if (kind < 2) {
                const auto [a, b] = overlay_kinds()[kind].make(random, 64);
                theirs += is_valid(polygon_of(
                              Grid(2).clip(clip_types[i % 3], world_rings(a), world_rings(b))))
                              ? 0
                              : 1;
                ours += is_valid(combine(i % 3, a, b)) ? 0 : 1;
            } else {
                const std::vector<Polygon> tiles = turned_tiles(random, 4, random.angle());
                theirs +=
                    is_valid(polygon_of(Grid(6).clip(ClipperLib::ctUnion, rings_of_all(tiles), {})))
                        ? 0
                        : 1;
                ours += is_valid(united(tiles)) ? 0 : 1;
            }
        }
        print(kind < 2 ? overlay_kinds()[kind].name : "turned tiles, each posed by itself", theirs,
              ours);
    }
}

void print_piece_counts(std::ostream& out) {
    out << "\n| Convex pieces | CGAL approximate | CGAL optimal | vecgon |\n|---|--:|--:|--:|\n";
    for (const std::size_t vertices : {16U, 64U}) {
        const Blobs blobs(vertices);
        const auto mean = [&](const std::function<std::size_t(const Ring&)>& count) {
            std::size_t total = 0;
            for (const Rings& rings : blobs.rings) total += count(rings[0]);
            return rounded(static_cast<double>(total) / static_cast<double>(blobs.rings.size()));
        };
        out << "| blob " << vertices << " | "
            << mean([](const Ring& r) { return cgal_convex_pieces(r, false); }) << " | "
            << mean([](const Ring& r) { return cgal_convex_pieces(r, true); }) << " | "
            << mean([=](const Ring& r) { return convex_pieces(polygon_of({r}), vertices).size(); })
            << " |\n";
    }
}

}  // namespace
}  // namespace regions

void add_region_rows(Table& table) {
    using namespace regions;
    const auto add = [&](const std::string& work, std::size_t vertices, auto prepare) {
        table.push_back({"region, " + work + ", blob " + with_commas(vertices),
                         [=] { return prepare(vertices); }});
    };
    for (const std::size_t vertices : {16U, 64U, 1024U}) add("Booleans", vertices, boolean_contest);
    table.push_back({"region, a crater in terrain", crater_contest});
    table.push_back({"region, welding 10,000 tiles", weld_contest});
    for (const std::size_t vertices : {64U, 1024U}) add("offset", vertices, offset_contest);
    for (const std::size_t vertices : {16U, 1024U, 65'536U}) {
        add("triangles", vertices,
            [](std::size_t count) { return triangle_contest(Blobs(count).rings); });
    }
    for (const std::size_t holes : {1000U, 10'000U}) {
        table.push_back({"region, triangles, " + with_commas(holes) + " holes", [=] {
                             const auto columns = static_cast<std::size_t>(std::sqrt(holes));
                             return triangle_contest({floor_with_holes(holes, columns)});
                         }});
    }
}

void print_regions(std::ostream& out) {
    regions::print_invalid_shares(out);
    regions::print_piece_counts(out);
}

}  // namespace vecgon::bench
