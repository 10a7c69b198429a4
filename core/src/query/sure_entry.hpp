#pragma once

// The quick way for a point to meet a small convex core with a reach around it. A kernel guesses
// the edge or the corner. Double arithmetic then proves that the path goes in there, and a convex
// set is entered only once. Whatever is close to a tie is left to the exact code.

#include <cmath>
#include <cstdint>

#include "kernels/kernels.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon::detail {

enum class Entering { unsure, miss, hit };

struct SureEntry {
    std::uint32_t edge = 0;
    /// Good to 2^-25, and strictly between 0 and 1.
    double time = 0;
    /// A unit vector out of the core, the core's point there, and a vertex that is as far that way.
    Wide normal{}, on_core{};
    Vec2 support{};
};

/// Ratios within this of 1 may be on either side of it.
inline constexpr double entry_doubt = 0x1p-24;

/// The inside is on the positive side of `winding` times the edge.
VECGON_INLINE Entering entry_by_edge(Vec2 start, Wide move, Segment edge, double winding,
                                     double reach, SureEntry& out) noexcept {
    const Wide along = displacement(edge.a, edge.b);
    const Wide offset = displacement(edge.a, start);
    const double length = wide_length(along);
    const double per_length =
        length * (1 / wide_dot(along, along));  // It need not wait for the root.
    // All are times the length. Each cross product is good to 2^-50 of its factors' spans.
    const double closing = winding * wide_cross(along, move);
    double outside = winding * wide_cross(offset, along);
    double across = winding * wide_cross(offset, move);
    double size = span_of(offset);
    if (reach > 0) {
        outside -= reach * length;
        across -= reach * wide_dot(move, along) * per_length;
        size += reach;
    }
    const double least = 0x1p-22 * span_of(along);
    if (!(outside > least * size && closing > least * span_of(move))) return Entering::unsure;
    const double inverse = 1 / closing;
    const double time = outside * inverse;
    if (time > 1 + entry_doubt) return Entering::miss;

    // The point must be between the ends, and sure to a quarter of a float step on each axis.
    const double share = across * inverse;
    const double error = 0x1p-49 * span_of(move) * (size + span_of(along)) * inverse;
    const Wide point = widened(edge.a) + along * share;
    const double doubt = error * 0x1p26;
    if (!(time < 1 - entry_doubt && std::abs(share - 0.5) < 0.5 - error &&
          std::abs(along.x) * doubt <= std::abs(point.x) &&
          std::abs(along.y) * doubt <= std::abs(point.y))) {
        return Entering::unsure;
    }
    out.time = time;
    out.normal = Wide{along.y, -along.x} * winding * per_length + Wide{};
    out.on_core = point + Wide{};
    out.support = edge.a;
    return Entering::hit;
}

/// Into the disc alone. A `miss` sets `out` too if the disc is met only after the move.
VECGON_INLINE Entering entry_by_disc(Vec2 start, Wide move, Vec2 centre, double reach,
                                     SureEntry& out) noexcept {
    const Wide offset = displacement(centre, start);
    const double outside = wide_dot(offset, offset) - reach * reach;
    if (!(outside > 0x1p-22 * reach * reach)) return Entering::unsure;
    const double ahead = -wide_dot(offset, move);
    const double across = wide_cross(move, offset);
    const double width = reach * wide_dot(move, move);
    const double spare = reach * width - across * across;
    const double error =
        0x1p-49 * (reach * width + std::abs(across) * span_of(move) * span_of(offset));
    if (ahead <= 0 || spare < -error) return Entering::miss;
    if (!(spare > 0x1p26 * error)) return Entering::unsure;
    const double root = square_root(spare);
    const double time = outside / (ahead + root);
    if (std::abs(time - 1) <= entry_doubt) return Entering::unsure;
    out.time = time;
    out.normal = (Wide{-move.y, move.x} * across - move * root) * (1 / width) + Wide{};
    out.on_core = widened(centre);
    out.support = centre;
    return time < 1 ? Entering::hit : Entering::miss;
}

/// `core` is small and convex. `move` is a pair of floats, or the difference of two. Input that
/// is not finite never gives a hit.
VECGON_INLINE Entering sure_entry(Vec2 start, Wide move, ShapeView core, double reach,
                                  SureEntry& out) noexcept {
    if (core.is_disc()) {
        return reach > 0 ? entry_by_disc(start, move, core.core_box().min, reach, out)
                         : Entering::unsure;
    }
    const PolygonState& ring = core.state();
    ConvexEntry found;
    kernels().enter_convex(ring, start, narrowed(move), static_cast<float>(reach), found);
    if (found.guess == ConvexEntry::misses) return Entering::miss;
    if (found.guess == ConvexEntry::none) return Entering::unsure;
    // Spare lanes repeat the first vertex.
    const auto vertex = [&](std::uint32_t i) {
        return Vec2{found.x[i % fanout], found.y[i % fanout]};
    };
    out.edge = found.edge;
    const Segment edge{vertex(found.edge), vertex(found.edge + 1)};
    if (found.guess == ConvexEntry::on_edge) {
        return entry_by_edge(start, move, edge, ring.pose.convex_winding < 0 ? -1 : 1, reach, out);
    }
    if (reach == 0) return Entering::unsure;
    const Entering verdict = entry_by_disc(start, move, edge.b, reach, out);
    const Vec2 next = vertex(found.edge + 1 == ring.only_leaf.edge_count ? 1 : found.edge + 2);
    const Wide back = displacement(edge.b, edge.a);
    const Wide on = displacement(edge.b, next);
    const bool is_on_arc = wide_dot(out.normal, back) < -entry_doubt * span_of(back) &&
                           wide_dot(out.normal, on) < -entry_doubt * span_of(on);
    return is_on_arc ? verdict : Entering::unsure;
}

}  // namespace vecgon::detail
