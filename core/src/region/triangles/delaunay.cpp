#include <algorithm>
#include <array>
#include <cmath>

#include <vecgon/triangles.hpp>
#include <vecgon/validate.hpp>

#include "exact/big_integer.hpp"
#include "exact/float_step.hpp"
#include "region/triangles/mesh.hpp"

namespace vecgon {
namespace detail {
namespace {

/// Grids and rectangles put four points on a circle all the time, and these need no wide integers.
bool is_plainly_on_circle(const std::array<Vec2, 3>& corners, Vec2 point,
                          double determinant) noexcept {
    const auto [a, b, c] = corners;
    // `point` is across from `c`.
    const Vec2 one{a.x, b.y};
    const Vec2 other{b.x, a.y};
    if ((c == one && point == other) || (c == other && point == one)) return true;
    // Offsets of up to 12 bits on one scale make every product and sum exact.
    double largest = 0;
    for (const Vec2 corner : corners)
        largest = std::max(largest, span_of(displacement(point, corner)));
    const double scale = 0x1p11 / power_of_two_within(largest);
    const auto is_short = [&](double from, double to) {
        const double offset = to - from;
        return to - offset == from && from + offset == to &&
               std::floor(offset * scale) == offset * scale;
    };
    return determinant == 0 && std::ranges::all_of(corners, [&](Vec2 corner) {
               return is_short(point.x, corner.x) && is_short(point.y, corner.y);
           });
}

/// Whether `point` is strictly inside the circle through a positively wound triangle. Exact.
bool is_in_circle(const std::array<Vec2, 3>& corners, Vec2 point) noexcept {
    const Wide a = displacement(point, corners[0]);
    const Wide b = displacement(point, corners[1]);
    const Wide c = displacement(point, corners[2]);
    const auto bound = [](Wide u, Wide v) { return std::abs(u.x * v.y) + std::abs(u.y * v.x); };
    const double determinant = wide_dot(a, a) * wide_cross(b, c) +
                               wide_dot(b, b) * wide_cross(c, a) +
                               wide_dot(c, c) * wide_cross(a, b);
    // Shewchuk bounds the error by 10 roundings of 2^-53 times this sum. Floats are too narrow for
    // a product of four differences to overflow or underflow.
    const double sum =
        wide_dot(a, a) * bound(b, c) + wide_dot(b, b) * bound(c, a) + wide_dot(c, c) * bound(a, b);
    if (std::abs(determinant) > 0x1p-49 * sum) return determinant > 0;
    if (is_plainly_on_circle(corners, point, determinant)) return false;

    std::array<BigInteger, 3> x, y;
    for (std::size_t i = 0; i < 3; ++i) {
        x[i] = BigInteger::of(corners[i].x) - BigInteger::of(point.x);
        y[i] = BigInteger::of(corners[i].y) - BigInteger::of(point.y);
    }
    BigInteger exact;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t j = (i + 1) % 3;
        const std::size_t k = (i + 2) % 3;
        exact = exact + (x[i] * x[i] + y[i] * y[i]) * (x[j] * y[k] - y[j] * x[k]);
    }
    return exact.sign() > 0;
}

}  // namespace

// Lawson's flips. Taking the triangles in the order of the scan keeps all behind it Delaunay.
void make_delaunay(Mesh& mesh) {
    std::vector<std::uint32_t>& origins = mesh.origins;
    std::vector<std::uint32_t>& twins = mesh.twins;
    const auto join = [&](std::uint32_t edge, std::uint32_t twin) {
        twins[edge] = twin;
        if (twin != no_index) twins[twin] = edge;
    };
    std::vector<std::uint32_t> doubtful;
    doubtful.reserve(64);
    for (std::uint32_t first = 0; first < origins.size(); first += 3) {
        doubtful.insert(doubtful.end(), {first, first + 1, first + 2});
        while (!doubtful.empty()) {
            const std::uint32_t edge = doubtful.back();
            doubtful.pop_back();
            const std::uint32_t twin = twins[edge];
            if (twin >= first + 3) continue;  // Its turn will come, unless it is the boundary.
            const std::uint32_t before = Mesh::previous(edge);
            const std::uint32_t twin_before = Mesh::previous(twin);
            const auto at = [&](std::uint32_t from) { return mesh.points[origins[from]]; };
            if (!is_in_circle({at(edge), at(twin), at(before)}, at(twin_before))) continue;
            origins[edge] = origins[twin_before];
            origins[twin] = origins[before];
            const std::uint32_t outer = twins[before];
            join(edge, twins[twin_before]);
            join(twin, outer);
            join(before, twin_before);
            doubtful.insert(doubtful.end(), {edge, twin, Mesh::next(edge), Mesh::next(twin)});
        }
    }
}

}  // namespace detail

std::vector<Triangle> triangulate(const Polygon& polygon) {
    if (!is_valid(polygon)) return {};
    detail::Mesh mesh = detail::scan_into_triangles(detail::rings_of(polygon));
    detail::make_delaunay(mesh);
    std::vector<Triangle> triangles(mesh.origins.size() / 3);
    for (std::size_t t = 0; t < triangles.size(); ++t) {
        const auto vertex = [&](std::size_t k) { return mesh.vertices[mesh.origins[3 * t + k]]; };
        triangles[t] = {vertex(0), vertex(1), vertex(2)};
    }
    return triangles;
}

}  // namespace vecgon
