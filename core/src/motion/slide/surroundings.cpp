#include "motion/slide/surroundings.hpp"

#include <algorithm>
#include <array>

#include "polygon/edge_view.hpp"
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
    passable_.clear();
    faces_.clear();
    for (const Wall& wall : walls_) {
        Piece pattern = pattern_for(wall, travel);
        for (const MoverParts::Part& part : parts_) {
            pattern.part = &part;
            add_pieces(wall, pattern);
        }
    }
}

double Surroundings::hairline_at(Wide place) const noexcept {
    return hairline_for(2 * float_step(magnitude_ + span_of(place)), size_ + span_of(place));
}

bool Surroundings::is_free(const Polygon& moved) const {
    return std::ranges::none_of(walls_, [&](const Wall& wall) {
        return wall.is_solid() && source_.collides({moved, mover_.radius}, wall.view());
    });
}

Piece Surroundings::pattern_for(const Wall& wall, double travel) const noexcept {
    const double radius = double{mover_.radius} + wall.radius;
    Piece pattern{0, 0, radius, radius, 0, wall.name, nullptr, wall.one_way};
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

void Surroundings::add_pieces(const Wall& wall, const Piece& pattern) {
    const ShapeView shape = wall.view();
    const Aabb window = swept_box(pattern.part->box, low_, high_, margin_ + wall.radius);
    if (!boxes_meet(window, shape.core_box())) return;
    const EdgeView view(shape.core);
    if (shape.is_small_and_convex() && wall.is_solid()) {
        const PlacedLeaf leaf = placed_leaf(shape.core, {shape.core_box()});
        SmallVector<Wide, fanout> corners;
        for (std::uint32_t i = 0; i < leaf.leaf.edge_count; ++i) {
            corners.push_back(widened(leaf.vertex(i)));
        }
        scratch_.clear();
        if (add_ring(corners, 0, scratch_)) return pieces_.push_back(with_faces(pattern));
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
                pieces_.push_back(with_faces(pattern));
            } else {
                add_one_way(pattern, wall, edge.segment);
            }
            return false;
        });
}

Piece Surroundings::with_faces(Piece piece) {
    piece.first = faces_.size();
    add_sum(scratch_, parts_.negated(*piece.part), faces_);
    piece.count = faces_.size() - piece.first;
    return piece;
}

}  // namespace vecgon::detail
