#pragma once

// The quick way for a point to meet a small convex core with a reach around it. A kernel guesses
// the edge or the corner. Double arithmetic then proves that the path goes in there, and a convex
// set is entered only once. Whatever is close to a tie is left to the exact code.

#include <cmath>
#include <cstdint>

#include "kernels/kernels.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon::detail {

struct SureEntry {
    enum Verdict { unsure, miss, hit };

    Verdict verdict = unsure;
    std::uint32_t edge = 0;
    /// Good to 2^-25, and strictly between 0 and 1.
    double time = 0;
    /// A unit vector out of the core, the core's point there, and a vertex that is as far that way.
    Wide normal{}, on_core{};
    Vec2 support{};
};

/// Ratios within this of 1 may be on either side of it.
inline constexpr double entry_doubt = 0x1p-24;

inline double span_of(Wide v) noexcept { return std::abs(v.x) + std::abs(v.y); }

/// The inside is on the positive side of `winding` times the edge.
VECGON_INLINE SureEntry entry_by_edge(Vec2 start, Wide move, Segment edge, double winding,
                                      double reach) noexcept {
    const Wide along = displacement(edge.a, edge.b);
    const Wide offset = displacement(edge.a, start);
    const double length = wide_length(along);
    // All are times the length. Each cross product is good to 2^-50 of its factors' spans.
    const double closing = winding * wide_cross(along, move);
    double outside = winding * wide_cross(offset, along);
    double across = winding * wide_cross(offset, move);
    double size = span_of(offset);
    if (reach > 0) {
        outside -= reach * length;
        across -= reach * wide_dot(move, along) / length;
        size += reach;
    }
    const double least = 0x1p-22 * span_of(along);
    if (!(outside > least * size && closing > least * span_of(move))) return {};
    const double inverse = 1 / closing;
    const double time = outside * inverse;
    if (time > 1 + entry_doubt) return {SureEntry::miss};

    // The point must be between the ends, and sure to a quarter of a float step on each axis.
    const double share = across * inverse;
    const double error = 0x1p-49 * span_of(move) * (size + span_of(along)) * inverse;
    const Wide point = widened(edge.a) + along * share;
    const double doubt = error * 0x1p26;
    if (!(time < 1 - entry_doubt && std::abs(share - 0.5) < 0.5 - error &&
          std::abs(along.x) * doubt <= std::abs(point.x) &&
          std::abs(along.y) * doubt <= std::abs(point.y))) {
        return {};
    }
    const Wide normal = Wide{along.y, -along.x} * (winding / length) + Wide{};
    return {SureEntry::hit, 0, time, normal, point + Wide{}, edge.a};
}

/// Into the disc alone. A `miss` has a normal if the disc is met only after the move.
VECGON_INLINE SureEntry entry_by_disc(Vec2 start, Wide move, Vec2 centre, double reach) noexcept {
    const Wide offset = displacement(centre, start);
    const double outside = wide_dot(offset, offset) - reach * reach;
    if (!(outside > 0x1p-22 * reach * reach)) return {};
    const double ahead = -wide_dot(offset, move);
    const double across = wide_cross(move, offset);
    const double width = reach * wide_dot(move, move);
    const double spare = reach * width - across * across;
    const double error =
        0x1p-49 * (reach * width + std::abs(across) * span_of(move) * span_of(offset));
    if (ahead <= 0 || spare < -error) return {SureEntry::miss};
    if (!(spare > 0x1p26 * error)) return {};
    const double root = square_root(spare);
    const double time = outside / (ahead + root);
    if (std::abs(time - 1) <= entry_doubt) return {};
    const Wide normal = (Wide{-move.y, move.x} * across - move * root) * (1 / width) + Wide{};
    return {time < 1 ? SureEntry::hit : SureEntry::miss, 0, time, normal, widened(centre), centre};
}

/// `core` is small and convex. `move` is a pair of floats, or the difference of two finite pairs.
VECGON_INLINE SureEntry sure_entry(Vec2 start, Wide move, ShapeView core, double reach) noexcept {
    if (core.is_disc()) {
        return reach > 0 ? entry_by_disc(start, move, core.core_box().min, reach) : SureEntry{};
    }
    const PolygonState& ring = core.state();
    ConvexEntry found;
    kernels().enter_convex(ring, start, narrowed(move), static_cast<float>(reach), found);
    if (found.guess == ConvexEntry::misses) return {SureEntry::miss};
    if (found.guess == ConvexEntry::none) return {};
    const auto vertex = [&](std::uint32_t i) { return Vec2{found.x[i], found.y[i]}; };
    const auto after = [&](std::uint32_t i) {
        return (i + 1) * unsigned{i + 1 != ring.only_leaf.edge_count};
    };
    const std::uint32_t end = after(found.edge);
    SureEntry entry;
    if (found.guess == ConvexEntry::on_edge) {
        const double winding = ring.pose.convex_winding < 0 ? -1 : 1;
        entry = entry_by_edge(start, move, {vertex(found.edge), vertex(end)}, winding, reach);
    } else if (reach > 0) {
        entry = entry_by_disc(start, move, vertex(end), reach);
        const auto is_behind = [&](std::uint32_t neighbour) {
            const Wide way = displacement(vertex(end), vertex(neighbour));
            return wide_dot(entry.normal, way) < -entry_doubt * span_of(way);
        };
        if (!is_behind(found.edge) || !is_behind(after(end))) return {};
    }
    entry.edge = found.edge;
    return entry;
}

}  // namespace vecgon::detail
