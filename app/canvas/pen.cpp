#include "canvas/pen.hpp"

#include <array>
#include <numbers>
#include <utility>

namespace vecgon::app {
namespace {

/// One bit for each side of the box that a point is beyond.
unsigned beyond(const Rect& box, Point p) {
    return static_cast<unsigned>(p.x < box.min.x) | static_cast<unsigned>(p.x > box.max.x) << 1U |
           static_cast<unsigned>(p.y < box.min.y) << 2U |
           static_cast<unsigned>(p.y > box.max.y) << 3U;
}

/// Where a segment crosses the line of one side, given as its bit.
Point crossing(const Rect& box, unsigned side, Point a, Point b) {
    if (side <= 2) {
        const double x = side == 1 ? box.min.x : box.max.x;
        return {x, a.y + (b.y - a.y) * ((x - a.x) / (b.x - a.x))};
    }
    const double y = side == 4 ? box.min.y : box.max.y;
    return {a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y)), y};
}

bool clip_line(const Rect& box, Point& a, Point& b) {
    if (!std::isfinite(a.x + a.y + b.x + b.y)) return false;
    for (const unsigned side : {1U, 2U, 4U, 8U}) {
        const unsigned past_a = beyond(box, a);
        const unsigned past_b = beyond(box, b);
        if ((past_a | past_b) == 0) return true;
        if ((past_a & past_b) != 0) return false;
        if (((past_a | past_b) & side) != 0)
            ((past_a & side) != 0 ? a : b) = crossing(box, side, a, b);
    }
    return box.padded(1).holds(a) && box.padded(1).holds(b);
}

Point direction_of(double radians) { return {std::cos(radians), std::sin(radians)}; }

}  // namespace

Pen::Pen(Layer& layer, const View& view, const Rect& area, const VertexCache& vertex_cache)
    : layer_(layer),
      vertex_cache_(vertex_cache),
      camera_(view.camera),
      scale_(view.ui_scale),
      true_arcs_(view.true_arcs),
      clip_(area.padded(12 * scale_)),
      world_clip_(camera_.to_world(clip_)) {}

void Pen::line(Point a, Point b, const Ink& ink, double travelled) {
    const Point start = a;
    if (!clip_line(clip_, a, b)) return;
    const auto width = static_cast<float>(px(ink.width));
    const double length = ink.dashed ? norm(b - a) : 0;
    if (length == 0) return layer_.strokes.push_back({narrow(a), narrow(b), width, ink.color});
    const double period = px(dash_period);
    const double phase = std::fmod(travelled + norm(a - start), period);
    for (int dash = 0; dash * period - phase < length; ++dash) {
        const double from = std::max(dash * period - phase, 0.0);
        const double to = std::min((dash + 0.5) * period - phase, length);
        if (to > from)
            layer_.strokes.push_back({narrow(a + (b - a) * (from / length)),
                                      narrow(a + (b - a) * (to / length)), width, ink.color});
    }
}

void Pen::arrow(Point from, Point to, const Ink& ink) {
    line(from, to, ink);
    const double length = norm(to - from);
    if (!(length > 1)) return;
    const Point back = (from - to) * (std::min(px(7 + 2 * ink.width), length / 2) / length);
    const Point across = quarter_turned(back) * 0.45;
    line(to, to + back + across, {ink.color, ink.width});
    line(to, to + back - across, {ink.color, ink.width});
}

void Pen::box(const Rect& r, const Ink& ink) {
    const std::array<Point, 4> corners{r.min, {r.max.x, r.min.y}, r.max, {r.min.x, r.max.y}};
    for (std::size_t i = 0; i < 4; ++i) line(corners[i], corners[(i + 1) % 4], ink);
}

void Pen::arc(Point centre, double radius, double from_radians, double to_radians, const Ink& ink) {
    const double span = to_radians - from_radians;
    if (!std::isfinite(span * radius) || !clip_.meets(Rect{centre, centre}.padded(radius))) return;
    const double pieces = std::clamp(std::ceil(std::abs(span) * radius / px(4.5)), 8.0, 2000.0);
    for (int i = 0; i < static_cast<int>(pieces); i += ink.dashed ? 2 : 1) {
        line(centre + direction_of(from_radians + span * i / pieces) * radius,
             centre + direction_of(from_radians + span * (i + 1) / pieces) * radius,
             {ink.color, ink.width});
    }
}

void Pen::circle(Point centre, double radius, const Ink& ink) {
    arc(centre, radius, 0, 2 * std::numbers::pi, ink);
}

void Pen::dot(Point p, double radius, Color color) {
    if (clip_.holds(p))
        layer_.strokes.push_back({narrow(p), narrow(p), static_cast<float>(2 * px(radius)), color});
}

void Pen::knob(Point p, double radius, Color rim, Color middle) {
    dot(p, radius, rim);
    dot(p, radius - 1.6, middle);
}

void Pen::cross(Point p, double radius, const Ink& ink) {
    const double r = px(radius);
    line(p - Point{r, r}, p + Point{r, r}, ink);
    line(p - Point{r, -r}, p + Point{r, -r}, ink);
}

void Pen::add_ring(std::vector<Point>& ring) {
    unsigned sides = 0;
    for (const Point p : ring) sides |= beyond(clip_, p);
    for (const unsigned side : {1U, 2U, 4U, 8U}) {
        if ((sides & side) == 0 || ring.empty()) continue;
        scratch_.clear();
        Point last = ring.back();
        for (const Point p : ring) {
            const bool out = (beyond(clip_, p) & side) != 0;
            if (out != ((beyond(clip_, last) & side) != 0))
                scratch_.push_back(crossing(clip_, side, last, p));
            if (!out) scratch_.push_back(p);
            last = p;
        }
        ring.swap(scratch_);
    }
    if (ring.size() < 3) return;
    for (const Point p : ring) layer_.points.push_back(narrow(p));
    layer_.ring_starts.push_back(static_cast<std::uint32_t>(layer_.points.size()));
}

void Pen::fill(const Rect& box, Color color) {
    const Point corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    fill(corners, color);
}

void Pen::fill(std::span<const Point> ring, Color color) {
    if (!std::ranges::all_of(ring, [](Point p) { return std::isfinite(p.x + p.y); })) return;
    const auto first = static_cast<std::uint32_t>(layer_.ring_starts.size() - 1);
    ring_.assign(ring.begin(), ring.end());
    add_ring(ring_);
    if (layer_.ring_starts.size() - 1 == first) return;
    layer_.fills.push_back({{first, first + 1}, {}, color});
    soften_edges(ring, color);
}

/// On the screen a fill has hard pixels, and a line has not.
void Pen::soften_edges(std::span<const Point> ring, Color fill) {
    for (std::size_t i = 0; i < ring.size() && !true_arcs_; ++i) {
        const Point a = ring[i], b = ring[(i + 1) % ring.size()];
        if (a.x != b.x && a.y != b.y) line(a, b, {fill.faded(0.7), 1.4 / scale_});
    }
}

/// Fills `ring_` with the vertices that make a visible difference. Whether one does depends only on
/// its neighbours, so a repaint of any part keeps the same ones as a repaint of the whole.
void Pen::trace(const Polygon& polygon, IndexRange range, Point offset) {
    constexpr double cells_a_pixel = 2.5;
    ring_.clear();
    unsigned past_last = 0, past_before = 0;
    Point last{HUGE_VAL, HUGE_VAL};
    const auto cell_of = [](Point p) {
        return Point{std::floor(p.x * cells_a_pixel), std::floor(p.y * cells_a_pixel)};
    };
    vertex_cache_.each_vertex(
        polygon, range, {world_clip_.min - offset, world_clip_.max - offset}, [&](Vec2 vertex) {
            const Point p = camera_.to_screen(widen(vertex) + offset);
            const Point previous = std::exchange(last, p);
            const unsigned past = beyond(clip_, p);
            if ((past & past_last & past_before) != 0) {
                // Three in a row beyond one side: the middle one cannot matter.
                ring_.back() = p;
            } else if ((past | past_last) == 0 && cell_of(p) == cell_of(previous)) {
                return;
            } else {
                // An edge that is long enough to see starts where it really does.
                const bool is_long = std::abs(p.x - previous.x) + std::abs(p.y - previous.y) > 1;
                if (is_long && !ring_.empty() && ring_.back() != previous)
                    ring_.push_back(previous);
                ring_.push_back(p);
                past_before = past_last;
            }
            past_last = past;
        });
    if (!ring_.empty() && ring_.back() != last) ring_.push_back(last);
}

RingSpan Pen::shape(const Polygon& polygon, Color fill, const Ink& outline, Point offset) {
    RingSpan path;
    path.first_ring = static_cast<std::uint32_t>(layer_.ring_starts.size() - 1);
    for (std::size_t r = 0; r < polygon.ring_count(); ++r) {
        trace(polygon, polygon.ring(r), offset);
        const std::size_t edges = outline.color.a == 0 ? 0 : ring_.size() == 2 ? 1 : ring_.size();
        for (std::size_t i = 0; i < edges; ++i)
            line(ring_[i], ring_[i + 1 == ring_.size() ? 0 : i + 1], outline);
        // A fainter one, as a ghost has, shows no steps.
        constexpr int least_alpha = 24;
        if (fill.a >= least_alpha && (outline.dashed || edges == 0)) soften_edges(ring_, fill);
        if (fill.a != 0) add_ring(ring_);
    }
    path.end_ring = static_cast<std::uint32_t>(layer_.ring_starts.size() - 1);
    if (!path.empty()) layer_.fills.push_back({path, {}, fill});
    return path;
}

void Pen::fill_common(RingSpan a, RingSpan b, Color color) {
    if (!a.empty() && !b.empty()) layer_.fills.push_back({a, b, color});
}

}  // namespace vecgon::app
