#include "motion/slide/faces.hpp"

#include <algorithm>
#include <cmath>

namespace vecgon::detail {
namespace {

/// Faces whose orders are this near are parallel but for rounding.
constexpr double parallel = 0x1p-40;

Face face_from(Wide start, Wide along, double length) noexcept {
    const double slope = -along.x / (std::abs(along.x) + std::abs(along.y));
    const double order = along.y < 0 ? 2 - slope : (slope < -parallel ? 4 + slope : slope);
    return {start, Wide{along.y, -along.x} / length + Wide{}, length, order};
}

std::optional<double> time_to_disc(Wide from_centre, Wide leg, double radius) noexcept {
    const double closing = -wide_dot(from_centre, leg);
    const double across = wide_cross(from_centre, leg);
    const double spare = radius * radius * wide_dot(leg, leg) - across * across;
    if (closing <= 0 || spare <= 0) return std::nullopt;
    const double outside = wide_dot(from_centre, from_centre) - radius * radius;
    const double time = std::max(outside, 0.0) / (closing + square_root(spare));
    return time < 1 ? std::optional(time) : std::nullopt;
}

}  // namespace

bool add_ring(std::span<const Wide> corners, double negligible, Faces& faces) {
    double area = 0;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        area += wide_cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    const std::size_t first = faces.size();
    const auto corner = [&](std::size_t i) {
        return corners[area < 0 ? corners.size() - 1 - i : i];
    };
    Wide from = corner(corners.size() - 1);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Wide along = corner(i) - from;
        const double length = wide_length(along);
        if (length <= negligible) continue;
        faces.push_back(face_from(from, along, length));
        from = corner(i);
    }
    if (faces.size() < first + 2) {
        faces.shrink_to(first);
        faces.push_back({from, {1, 0}});
        return true;
    }
    // The normals of a convex ring go round once, in order.
    const std::span ring(faces.begin() + first, faces.end());
    std::size_t descents = 0;
    std::size_t least = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (ring[i].order >= ring[(i == 0 ? ring.size() : i) - 1].order - parallel) continue;
        ++descents;
        least = i;
    }
    if (descents != 1) {
        faces.shrink_to(first);
        return false;
    }
    std::rotate(ring.data(), ring.data() + least, ring.data() + ring.size());
    return true;
}

void add_sum(FaceRing a, FaceRing b, Faces& faces) {
    const std::size_t first = faces.size();
    const std::size_t count_a = a.size() > 1 ? a.size() : 0;
    const std::size_t count_b = b.size() > 1 ? b.size() : 0;
    for (std::size_t i = 0, j = 0; i < count_a || j < count_b;) {
        const Wide start = a[i < count_a ? i : 0].start + b[j < count_b ? j : 0].start;
        const Face& next =
            j == count_b || (i < count_a && a[i].order <= b[j].order) ? a[i++] : b[j++];
        if (faces.size() > first && next.order - faces.back().order <= parallel) {
            faces.back().length += next.length;
        } else {
            faces.push_back({start, next.normal, next.length, next.order});
        }
    }
    if (faces.size() == first) faces.push_back({a[0].start + b[0].start, {1, 0}});
}

Wide support_of(FaceRing ring, Wide way) noexcept {
    Wide best = ring[0].start;
    for (const Face& face : ring.subspan(1)) {
        if (wide_dot(way, face.start - best) > 0) best = face.start;
    }
    return best;
}

Level level_of(FaceRing ring, Wide point) noexcept {
    const Face* top = ring.data();
    double height = top->height(point);
    for (const Face& face : ring.subspan(1)) {
        const double own = face.height(point);
        top = own > height ? &face : top;
        height = std::max(height, own);
    }
    const double foot = top->foot(point);
    const bool is_over_face = foot >= 0 && foot <= top->length && ring.size() > 1;
    if (is_over_face || (height <= 0 && ring.size() > 2)) return {height, top->normal, top};
    const Face* next = top + 1 == ring.data() + ring.size() ? ring.data() : top + 1;
    const Wide corner = foot < 0 ? top->start : next->start;
    const double distance = wide_length(point - corner);
    return {distance, distance > 0 ? (point - corner) / distance + Wide{} : top->normal, top,
            corner};
}

std::optional<double> time_to_sink(FaceRing ring, Wide start, Wide leg, double height) noexcept {
    if (ring.size() <= 2 && height <= 0) return std::nullopt;
    if (ring.size() == 1) return time_to_disc(start - ring[0].start, leg, height);
    double enter = 0;
    double leave = 1;
    for (const Face& face : ring) {
        const double above = face.height(start) - height;
        const double rise = wide_dot(face.normal, leg);
        if (above >= 0 && above + rise >= 0) return std::nullopt;
        if (above >= 0) enter = std::max(enter, above / -rise);
        if (above + rise >= 0) leave = std::min(leave, -above / rise);
    }
    if (enter >= leave) return std::nullopt;
    if (height <= 0) return enter;
    // That was with mitred corners. A path into one meets its arc, or nothing.
    const std::optional<Wide> corner = level_of(ring, start + leg * enter).corner;
    return corner ? time_to_disc(start - *corner, leg, height) : enter;
}

}  // namespace vecgon::detail
