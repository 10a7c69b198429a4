#include "query/push_out/trapezoids.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

#include "exact/expansion.hpp"
#include "exact/predicates.hpp"
#include "math/boxes.hpp"
#include "math/ordering.hpp"
#include "polygon/shape_view.hpp"
#include "query/push_out/strip_edges.hpp"

namespace vecgon::detail {

namespace {

Wide positive_unit_normal(Segment edge) noexcept {
    const Wide along = displacement(edge.a, edge.b);
    const double size = wide_length(along);
    return size > 0 ? Wide{-along.y, along.x} / size : Wide{0, 1};
}

Trapezoid trapezoid_of(const std::array<Wide, 4>& corners, Wide one_normal,
                       Wide other_normal) noexcept {
    constexpr double lowest = std::numeric_limits<double>::lowest();
    Trapezoid trapezoid{
        {corners[0], corners[0]}, corners, {{{one_normal, lowest}, {other_normal, lowest}}}};
    for (const Wide corner : corners) {
        auto& [min, max] = trapezoid.box;
        min = {std::min(min.x, corner.x), std::min(min.y, corner.y)};
        max = {std::max(max.x, corner.x), std::max(max.y, corner.y)};
        for (HalfPlane& side : trapezoid.sides) {
            side.offset = std::max(side.offset, wide_dot(side.normal, corner));
        }
    }
    return trapezoid;
}

/// An end of the edge, or a point of its line that is between there and the window. It is built
/// from the line's point nearest the origin, so that a far end costs no accuracy.
Wide end_near(const Aabb& window, Segment edge, Wide normal, Vec2 end) noexcept {
    const double limit = 2 * magnitude_of(window);
    const Wide along{normal.y, -normal.x};
    const double way = wide_dot(along, widened(end));
    if (std::abs(way) <= limit) return widened(end);
    const double off = summed_cross(edge, {{}, edge.a}) / wide_length(displacement(edge.a, edge.b));
    return normal * off + along * std::copysign(limit, way);
}

/// A scan line moves along +x. The edges that it meets pair off from below, by the even-odd rule,
/// and a trapezoid ends wherever a pair changes. For horizontal cuts, x and y are swapped
/// throughout.
class ScanLine {
public:
    ScanLine(float from, float to, bool swapped, std::vector<Trapezoid>& trapezoids) noexcept
        : from_(from), to_(to), swapped_(swapped), trapezoids_(trapezoids) {}

    /// The edges all run toward +x, and are all that reach between `from` and `to`.
    void run(std::vector<Segment>& edges) {
        sort_stably(edges, [](const Segment& e, const Segment& f) { return e.a.x < f.a.x; });
        active_.reserve(16);
        auto next = edges.cbegin();
        for (float x = from_; x < to_;) {
            drop_edges_ending_by(x);
            for (; next != edges.cend() && next->a.x <= x; ++next) insert(*next);
            const float next_end = pair_off(x);
            x = std::min(next_end, next == edges.cend() ? to_ : next->a.x);
        }
        for (Active& active : active_) close(active, to_);
    }

private:
    struct Active {
        const Segment* edge = nullptr;
        /// The edge over it, if the space between is filled, and since where.
        const Segment* roof = nullptr;
        float since = 0;
    };

    void drop_edges_ending_by(float x) {
        auto kept = active_.begin();
        for (Active& active : active_) {
            if (active.edge->b.x <= x) {
                close(active, x);
            } else {
                *kept++ = active;
            }
        }
        active_.erase(kept, active_.end());
    }

    /// No active edge starts after this one, so its start can be tested against their lines.
    void insert(const Segment& edge) {
        // By hand, since edges that cross break the order that the standard searches require.
        std::size_t low = 0;
        for (std::size_t high = active_.size(); low < high;) {
            const std::size_t middle = (low + high) / 2;
            const Segment other = *active_[middle].edge;
            int side = edge.a == other.a ? 0 : orientation(other.a, other.b, edge.a);
            if (side == 0) side = cross_sign(other, edge);
            if (side > 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        active_.insert(active_.begin() + static_cast<std::ptrdiff_t>(low), Active{&edge});
    }

    /// Returns where the first active edge ends.
    float pair_off(float x) {
        float first_end = std::numeric_limits<float>::infinity();
        for (std::size_t i = 0; i < active_.size(); ++i) {
            Active& active = active_[i];
            first_end = std::min(first_end, active.edge->b.x);
            const Segment* roof =
                i % 2 == 0 && i + 1 < active_.size() ? active_[i + 1].edge : nullptr;
            if (roof == active.roof) continue;
            close(active, x);
            active.roof = roof;
            active.since = x;
        }
        return first_end;
    }

    /// Good to a few roundings of the result or of the window, however far away the edge's ends
    /// are.
    [[nodiscard]] double height_at(Segment edge, double x) const noexcept {
        const Wide a = widened(edge.a);
        const Wide b = widened(edge.b);
        const double y = a.y + (b.y - a.y) * ((x - a.x) / (b.x - a.x));
        if (std::abs(a.y) <= 4 * std::max<double>(std::abs(y), std::max(-from_, to_))) return y;
        return accurate_sum({b.x * a.y, -a.x * b.y, x * b.y, -x * a.y}) / (b.x - a.x);
    }

    void close(const Active& active, float x) {
        if (active.roof == nullptr) return;
        const auto unswapped = [this](Wide p) { return swapped_ ? transposed(p) : p; };
        const auto point_at = [&](const Segment& edge, float at) {
            return unswapped({at, height_at(edge, at)});
        };
        const Segment& floor = *active.edge;
        const Segment& roof = *active.roof;
        trapezoids_.push_back(trapezoid_of({point_at(floor, active.since), point_at(floor, x),
                                            point_at(roof, x), point_at(roof, active.since)},
                                           unswapped(positive_unit_normal(floor) * -1),
                                           unswapped(positive_unit_normal(roof))));
    }

    float from_, to_;
    bool swapped_;
    std::vector<Trapezoid>& trapezoids_;
    std::vector<Active> active_;  // From the bottom up.
};

}  // namespace

void add_trapezoids(const Polygon& polygon, Cuts cuts, const Aabb& window,
                    std::vector<Trapezoid>& trapezoids) {
    WindowStrip strip{window, cuts == Cuts::horizontal};
    strip.window = strip.framed(window);
    const bool clips = is_crowded(polygon, strip);
    std::vector<Segment> edges =
        clips ? window_edges(polygon, strip, cuts != Cuts::none) : strip_edges(polygon, strip);
    if (cuts == Cuts::none) {
        for (const Segment edge : edges) {
            if (!boxes_meet(box_of(edge), window)) continue;
            const Wide normal = positive_unit_normal(edge);
            const Wide a = end_near(window, edge, normal, edge.a);
            const Wide b = end_near(window, edge, normal, edge.b);
            trapezoids.push_back(trapezoid_of({a, b, b, a}, normal, normal * -1));
        }
        return;
    }
    std::erase_if(edges, [](Segment edge) { return edge.a.x == edge.b.x; });
    for (Segment& edge : edges) edge = left_to_right(edge);
    trapezoids.reserve(trapezoids.size() + edges.size());
    ScanLine(strip.window.min.x, strip.window.max.x, strip.swapped, trapezoids).run(edges);
}

}  // namespace vecgon::detail
