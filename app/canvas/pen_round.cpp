// The pen's round shapes.
#include <utility>

#include "canvas/pen.hpp"

namespace vecgon::app {
namespace {

/// A larger core's rim would take longer than a frame to work out.
constexpr std::size_t max_rimmed_vertices = 2000;
/// In pixels. Viewers work in floats, so they would misplace the arcs of anything larger.
constexpr double max_true_arc_reach = 1e5;

}  // namespace

/// Adds the points after `from`. Halving stops where the arc is flat or cannot be seen, so a close
/// look costs no more than a far one.
void Pen::trace_arc(const RimPiece& arc, double radius, Point offset, double from, double to) {
    constexpr double flat_pixels = 0.08;
    const Point a = camera_.to_screen(arc.on_arc(from, radius) + offset);
    const Point b = camera_.to_screen(arc.on_arc(to, radius) + offset);
    const double sine = std::sin(arc.sweep * (to - from) / 4);
    const double sagitta = 2 * sine * sine * radius * camera_.zoom;
    if (!(sagitta > flat_pixels) || to - from < 1e-12 ||
        !clip_.meets(rect_of(a, b).padded(sagitta)))
        return ring_.push_back(b);
    trace_arc(arc, radius, offset, from, (from + to) / 2);
    trace_arc(arc, radius, offset, (from + to) / 2, to);
}

void Pen::keep_arcs(std::vector<RimLoop> rim, double radius, Point offset, RingSpan path,
                    const Ink& outline) {
    for (RimLoop& loop : rim) {
        for (RimPiece& piece : loop) {
            for (Point* point : {&piece.from, &piece.to, &piece.centre})
                *point = camera_.to_screen(*point + offset);
            if (!camera_.y_up) continue;
            piece.start = -piece.start;
            piece.sweep = -piece.sweep;
        }
    }
    layer_.curves.push_back({std::move(rim), radius * camera_.zoom, path, outline.color,
                             px(outline.width), outline.dashed ? px(dash_period / 2) : 0});
}

/// The radius as a wide stroke along the core.
void Pen::band(const Polygon& core, float radius, Color color, Point offset) {
    const double width = 2.0 * radius * camera_.zoom;
    const Rect clip = std::exchange(clip_, clip_.padded(width / 2));
    const Rect world_clip = std::exchange(world_clip_, camera_.to_world(clip_));
    shape(core, {}, {color, width / scale_}, offset);
    clip_ = clip;
    world_clip_ = world_clip;
}

RingSpan Pen::shape(const Polygon& core, float radius, Color fill, const Ink& outline,
                    Point offset) {
    if (radius == 0) return shape(core, fill, outline, offset);
    std::vector<RimLoop> rim;
    if (core.vertex_count() <= max_rimmed_vertices)
        rim = rim_of({core, radius}, rim_work_in_a_frame);
    if (rim.empty()) {
        band(core, radius, outline.color.faded(0.3), offset);
        return shape(core, fill, outline, offset);
    }
    const Rect box = camera_.to_screen(bounds_of(core, radius));
    const bool as_arcs = true_arcs_ && norm(box.size()) < max_true_arc_reach;
    RingSpan path;
    path.first_ring = static_cast<std::uint32_t>(layer_.ring_starts.size() - 1);
    for (const RimLoop& loop : rim) {
        ring_.clear();
        for (const RimPiece& piece : loop) {
            if (piece.sweep != 0)
                trace_arc(piece, radius, offset, 0, 1);
            else
                ring_.push_back(camera_.to_screen(piece.to + offset));
        }
        double travelled = 0;
        for (std::size_t i = 0; !as_arcs && outline.color.a != 0 && i < ring_.size(); ++i) {
            const Point next = ring_[(i + 1) % ring_.size()];
            line(ring_[i], next, outline, travelled);
            travelled += norm(next - ring_[i]);
        }
        if (fill.a != 0) add_ring(ring_);
    }
    path.end_ring = static_cast<std::uint32_t>(layer_.ring_starts.size() - 1);
    if (!path.empty()) layer_.fills.push_back({path, {}, fill});
    if (as_arcs) keep_arcs(std::move(rim), radius, offset, path, outline);
    return path;
}

}  // namespace vecgon::app
