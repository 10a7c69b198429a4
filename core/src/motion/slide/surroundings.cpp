#include "motion/slide/surroundings.hpp"

#include <algorithm>
#include <array>

#include "polygon/has_area.hpp"
#include "polygon/sectors.hpp"
#include "query/round/distance.hpp"

namespace vecgon::detail {
namespace {

/// Two tiles that are each posed by themselves differ by a few float steps of their own
/// coordinates. Near the world's origin those can be larger than the mover's, hence the second
/// term.
double hairline_for(double step, double size) noexcept {
    return std::max(8 * step, size * 0x1p-15);
}

double origin_or_vertex_magnitude(ShapeView shape) noexcept {
    return magnitude_of(
        box_union(shape.core_box(), {shape.core.position(), shape.core.position()}));
}

}  // namespace

Surroundings::Surroundings(ShapeView mover, const WallSource& source)
    : mover_(mover),
      source_(source),
      size_(longer_side(mover.core_box()) + 2.0 * mover.radius),
      magnitude_(origin_or_vertex_magnitude(mover)),
      step_(float_step(magnitude_)),
      parts_(mover, 4 * hairline_for(step_, size_)) {}

void Surroundings::cover(Wide from, Wide to) {
    const Wide low{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Wide high{std::max(from.x, to.x), std::max(from.y, to.y)};
    if (low_.x <= low.x && low_.y <= low.y && high.x <= high_.x && high.y <= high_.y) return;
    low_ = low;
    high_ = high;
    step_ = float_step(magnitude_ + std::max(std::max(-low.x, -low.y), std::max(high.x, high.y)));
    const double travel = std::max(high.x - low.x, high.y - low.y);
    margin_ = mover_.radius + (2 * near_hairlines + 2) * hairline_for(2 * step_, size_ + travel);
    source_.gather(mover_, swept_box(mover_.core_box(), low, high, margin_), walls_);
    pieces_.clear();
    faces_.clear();
    for (const Wall& wall : walls_) {
        const Piece pattern = pattern_for(wall, travel);
        for (const MoverParts::Part& part : parts_) add_pieces(wall, pattern, part);
    }
}

bool Surroundings::is_free(const Polygon& moved) const {
    return std::ranges::none_of(walls_, [&](const Wall& wall) {
        return wall.is_solid() && source_.collides({moved, mover_.radius}, wall.view());
    });
}

Piece Surroundings::pattern_for(const Wall& wall, double travel) const noexcept {
    const double radius = double{mover_.radius} + wall.radius;
    Piece pattern{0, 0, radius, radius, 0, wall.name, wall.one_way};
    const double thickness = parts_.thickness() + 2.0 * wall.radius;
    if (thickness >= 8 * step_) {
        pattern.hairline = std::min(hairline_for(step_, size_), thickness / 4);
    } else {
        // It must still be enough for a mover that came to rest where floats are twice as fine.
        pattern.hairline = hairline_for(2 * step_, std::max(size_, travel) / 8);
        pattern.rest += 4 * step_ + pattern.hairline;
    }
    return pattern;
}

void Surroundings::add_pieces(const Wall& wall, const Piece& pattern,
                              const MoverParts::Part& part) {
    const ShapeView shape = wall.view();
    const Aabb window = swept_box(part.box, low_, high_, margin_ + wall.radius);
    if (!boxes_meet(window, shape.core_box())) return;
    const EdgeView view(shape.core);
    if (shape.is_small_and_convex() && wall.is_solid()) {
        const PlacedLeaf leaf = placed_leaf(shape.core, {shape.core_box()});
        SmallVector<Wide, fanout> corners;
        for (std::uint32_t i = 0; i < leaf.leaf.edge_count; ++i) {
            corners.push_back(widened(leaf.vertex(i)));
        }
        scratch_.clear();
        if (add_ring(corners, 0, scratch_)) return add_piece(pattern, scratch_, part);
    }
    Segment last{nan_point, nan_point};
    any_edge(
        view, view.root(), [&](const Aabb& box) { return boxes_meet(box, window); },
        [&](const WorldEdge& edge) {
            const auto [a, b] = edge.segment;
            // A chain has each edge there and back.
            if (std::exchange(last, edge.segment) == Segment{b, a}) return false;
            scratch_.clear();
            add_ring(std::array{widened(a), widened(b)}, 0, scratch_);
            if (wall.is_solid()) {
                add_piece(pattern, scratch_, part);
            } else {
                add_one_way(pattern, wall, edge.segment, part);
            }
            return false;
        });
}

void Surroundings::add_piece(Piece piece, FaceRing ring, const MoverParts::Part& part) {
    piece.first = faces_.size();
    add_sum(ring, parts_.negated(part), faces_);
    piece.count = faces_.size() - piece.first;
    pieces_.push_back(piece);
}

/// The edge's faces are in `scratch_`.
void Surroundings::add_one_way(Piece piece, const Wall& wall, Segment edge,
                               const MoverParts::Part& part) {
    const Wide up = widened(wall.one_way) / wide_length(widened(wall.one_way));
    Wide outward = up;
    if (edge.a != edge.b) {
        const int side = cross_sign(edge, {{}, wall.one_way});
        const Segment with_top_on_left = side > 0 ? edge : Segment{edge.b, edge.a};
        if (side == 0 || is_filled_after(EdgeView(*wall.core), with_top_on_left)) return;
        outward = scratch_[0].normal * std::copysign(1.0, wide_dot(scratch_[0].normal, up));
    }
    // Over a crest, a wide mover is on the outer side though a corner of it is past the edge's
    // line. So any direction from the edge's normal to `up` will do, for all the parts at once.
    const auto is_outside_along = [&](Wide way) {
        double reach = std::max(wide_dot(way, widened(edge.a)), wide_dot(way, widened(edge.b)));
        double furthest = -std::numeric_limits<double>::infinity();
        for (const MoverParts::Part& each : parts_) {
            for (const Face& face : parts_.negated(each)) {
                furthest = std::max(furthest, wide_dot(way, face.start));
            }
        }
        reach += furthest + piece.radius;
        return reach <= 4 * float_step(magnitude_ + mover_.radius);
    };
    piece.one_way_edge = {edge.a, edge.b, wall.radius};
    add_piece(piece, scratch_, part);
    const Wide nearest = level_of(faces(pieces_.back()), {}).normal;
    // A circle has every normal.
    const bool is_between =
        wide_dot(nearest, outward + up) > 0 &&
        (wall.view().is_disc() || wide_cross(outward, nearest) * wide_cross(nearest, up) >= 0);
    if (is_outside_along(outward) || is_outside_along(up) ||
        (is_between && is_outside_along(nearest))) {
        return;
    }
    faces_.shrink_to(pieces_.back().first);
    pieces_.shrink_to(pieces_.size() - 1);
}

}  // namespace vecgon::detail
