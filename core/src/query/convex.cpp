#include "query/convex.hpp"

#include <bit>

#include "kernels/kernels.hpp"

namespace vecgon::detail {
namespace {

/// One of the two rings that a kernel has posed.
class ConvexRing {
public:
    ConvexRing(const SeparatingAxes& axes, std::size_t which, const PolygonState& polygon) noexcept
        : x_(axes.x[which]),
          y_(axes.y[which]),
          count_(polygon.only_leaf.edge_count),
          magnitude_(polygon.pose.magnitude),
          is_positive_(polygon.pose.convex_winding > 0) {}

    [[nodiscard]] Vec2 vertex(std::uint32_t i) const noexcept { return {x_[i], y_[i]}; }

    /// With the inside on its positive side.
    [[nodiscard]] Segment edge(std::uint32_t i) const noexcept {
        const std::uint32_t next = after(i);
        return {vertex(is_positive_ ? i : next), vertex(is_positive_ ? next : i)};
    }

    /// A vertex that is furthest to the positive side of `way`. Exact.
    [[nodiscard]] VECGON_INLINE std::uint32_t support(Segment way) const noexcept {
        const Wide along = displacement(way.a, way.b);
        std::uint32_t best = 0;
        double furthest = -never;
        double second = -never;
        for (std::uint32_t i = 0; i < count_; ++i) {
            const double height = wide_cross(along, widened(vertex(i)));
            best += (i - best) * unsigned{height > furthest};
            second = std::max(second, std::min(furthest, height));
            furthest = std::max(furthest, height);
        }
        // Each height has three roundings of 2^-53 in each of its two terms.
        const double error = 0x1p-49 * span_of(along) * magnitude_;
        return furthest - second > error ? best : support_from(best, way);
    }

private:
    [[nodiscard]] VECGON_NOINLINE std::uint32_t support_from(std::uint32_t best,
                                                             Segment way) const noexcept {
        const auto beats = [&](std::uint32_t i) {
            return compare_across(way, vertex(i), vertex(best)) > 0;
        };
        while (beats(after(best))) best = after(best);
        while (beats(before(best))) best = before(best);
        return best;
    }

    [[nodiscard]] std::uint32_t after(std::uint32_t i) const noexcept {
        return i + 1 == count_ ? 0 : i + 1;
    }
    [[nodiscard]] std::uint32_t before(std::uint32_t i) const noexcept {
        return (i == 0 ? count_ : i) - 1;
    }

    const std::array<float, fanout>& x_;
    const std::array<float, fanout>& y_;
    std::uint32_t count_;
    float magnitude_;
    bool is_positive_;
};

/// An edge of one ring, and the vertex of the other that is furthest to its inner side.
struct Axis {
    Segment edge;
    Vec2 vertex;
    bool edge_is_of_b;
    /// Of whichever of the two belongs to b.
    std::uint32_t index_in_b;

    /// As a cross product.
    [[nodiscard]] double depth() const noexcept { return accurate_cross(edge, {edge.a, vertex}); }
};

struct ConvexPair {
    ConvexPair(const SeparatingAxes& axes, const PolygonState& a, const PolygonState& b) noexcept
        : rings{{{axes, 0, a}, {axes, 1, b}}} {}

    /// Removes an axis from a set that is not empty. Those of b come first, and so win ties.
    VECGON_INLINE Axis take(unsigned& set) const noexcept {
        const auto bit = static_cast<std::uint32_t>(std::bit_width(set) - 1);
        set ^= 1U << bit;
        const std::uint32_t owner = bit / fanout;
        const Segment edge = rings[owner].edge(bit % fanout);
        const std::uint32_t support = rings[1 - owner].support(edge);
        return {edge, rings[1 - owner].vertex(support), owner == 1,
                owner == 1 ? bit % fanout : support};
    }

    [[nodiscard]] bool any_parts_them(unsigned set) const noexcept {
        while (set != 0) {
            if (take(set).depth() <= 0) return true;
        }
        return false;
    }

    /// Whether some of `first` is further to the positive side of the way than some of the other.
    [[nodiscard]] bool passes(std::size_t first, Segment way) const noexcept {
        const ConvexRing& one = rings[first];
        const ConvexRing& other = rings[1 - first];
        return compare_across(way, one.vertex(one.support(way)),
                              other.vertex(other.support(reversed(way)))) > 0;
    }

    std::array<ConvexRing, 2> rings;
};

/// Quantities that are good to 2^-38 count as equal within this share.
constexpr double tie = 0x1p-36;

}  // namespace

bool convex_interiors_meet(const PolygonState& a, const PolygonState& b) noexcept {
    SeparatingAxes axes;
    kernels().convex_overlap(a, b, false, axes);
    return !axes.apart && !ConvexPair(axes, a, b).any_parts_them(axes.doubtful);
}

std::optional<Penetration> convex_penetration(const PolygonState& a,
                                              const PolygonState& b) noexcept {
    SeparatingAxes axes;
    kernels().convex_overlap(a, b, false, axes);
    if (axes.apart) return std::nullopt;
    const ConvexPair pair(axes, a, b);
    Penetration least{{}, never};
    for (unsigned rest = axes.candidates | axes.doubtful; rest != 0;) {
        const Axis axis = pair.take(rest);
        const double area = axis.depth();
        if (area <= 0) return std::nullopt;
        const Wide along = displacement(axis.edge.a, axis.edge.b);
        const double length = wide_length(along);
        if (area >= least.depth * length * (1 - tie)) continue;
        least = {Wide{along.y, -along.x} / (axis.edge_is_of_b ? length : -length), area / length,
                 axis.edge_is_of_b ? axis.edge.a : axis.vertex};
    }
    return least;
}

/// The point of the Minkowski difference that is nearest to the origin is on the edge of the widest
/// gap. Only parallel edges leave two candidates, or else a choice of vertex.
std::optional<ClosestFeatures> convex_closest_features(const PolygonState& a,
                                                       const PolygonState& b) noexcept {
    SeparatingAxes axes;
    kernels().convex_overlap(a, b, true, axes);
    if (!axes.apart || axes.candidates == 0 || (axes.candidates & (axes.candidates - 1)) != 0)
        return std::nullopt;
    const Axis axis = ConvexPair(axes, a, b).take(axes.candidates);
    return ClosestFeatures{squared_distance(axis.edge, axis.vertex), axis.vertex, axis.edge,
                           axis.edge_is_of_b};
}

Impact convex_impact(const PolygonState& a, Vec2 move, const PolygonState& b) noexcept {
    SeparatingAxes axes;
    kernels().convex_impact(a, move, b, axes);
    if (axes.apart) return {};
    const ConvexPair pair(axes, a, b);
    const Segment motion{{}, move};
    Impact last{.time = -1};
    for (unsigned rest = axes.candidates; rest != 0;) {
        const Axis axis = pair.take(rest);
        if (axis.depth() > 0) continue;
        const Segment of_vertex = axis.edge_is_of_b ? motion : reversed(motion);
        if (cross_sign(axis.edge, of_vertex) <= 0) return {};
        const double time = std::abs(time_to_line(axis.vertex, of_vertex, axis.edge));
        if (time >= 1) return {};
        if (time * (1 - tie) <= last.time) continue;
        last = {time, axis.vertex, axis.edge, axis.edge_is_of_b, axis.index_in_b};
    }
    if (last.time < 0 || axes.on_course) return last;
    return pair.passes(0, motion) && pair.passes(1, motion) ? last : Impact{};
}

}  // namespace vecgon::detail
