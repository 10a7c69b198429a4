#include "base/rim_trimmer.hpp"

#include <bit>
#include <numbers>

namespace vecgon::app {
namespace {

double distance_between(const Rect& a, const Rect& b) {
    return norm({std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0}),
                 std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0})});
}

}  // namespace

RimTrimmer::RimTrimmer(std::vector<Edge> edges, double radius, double noise, std::size_t max_work)
    : edges_(std::move(edges)),
      radius_(radius),
      noise_(noise),
      max_work_(max_work),
      boxes_(2 * std::bit_ceil(edges_.size())) {
    const std::size_t leaves = boxes_.size() / 2;
    for (std::size_t i = 0; i < edges_.size(); ++i)
        boxes_[leaves + i] = rect_of(edges_[i].a, edges_[i].b);
    for (std::size_t node = boxes_.size() - 1; node > 1; --node) boxes_[node / 2].add(boxes_[node]);
}

Point RimTrimmer::at(double share) const {
    if (share == 0 || share == 1) return share == 0 ? piece_.from : piece_.to;
    return piece_.sweep != 0 ? piece_.on_arc(share, radius_)
                             : piece_.from + (piece_.to - piece_.from) * share;
}

void RimTrimmer::trim(const RimPiece& piece, std::size_t own, std::vector<RimPiece>& out) {
    piece_ = piece;
    own_ = own;
    kept_.assign(1, {0, 1});
    fit_box();
    // Neighbours first: they cut the most, and what is left then rules out most of the others.
    for (std::size_t node = boxes_.size() / 2 + own; node > 1; node /= 2) visit(node ^ 1U);
    for (const auto [from, to] : kept_) {
        out.push_back({at(from), at(to), piece.centre, piece.start + piece.sweep * from,
                       piece.sweep * (to - from)});
    }
}

void RimTrimmer::visit(std::size_t node) {
    ++work_;
    if (gave_up() || kept_.empty() || distance_between(kept_box_, boxes_[node]) > radius_ + noise_)
        return;
    const std::size_t leaves = boxes_.size() / 2;
    if (node < leaves) {
        visit(2 * node);
        return visit(2 * node + 1);
    }
    work_ += kept_.size();
    if (piece_.sweep == 0 && node - leaves < own_) cut_repeat_of(edges_[node - leaves]);
    cut_by(edges_[node - leaves]);
}

void RimTrimmer::cut_by(const Edge& edge) {
    const double reach = radius_ - noise_;
    crossings_.assign({0, 1});
    add_circle_crossings(edge.a);
    if (const Point along = edge.b - edge.a; along != Point{}) {
        add_circle_crossings(edge.b);
        const Point normal = quarter_turned(along) * (1 / norm(along));
        for (const double side : {-reach, reach})
            add_line_crossings(normal, inner(normal, edge.a) + side);
    }
    std::erase_if(crossings_, [](double share) { return !(share >= 0 && share <= 1); });
    std::ranges::sort(crossings_);
    for (std::size_t i = 1; i < crossings_.size(); ++i) {
        const Point middle = at((crossings_[i - 1] + crossings_[i]) / 2);
        if (norm(nearest_between(edge.a, edge.b, middle) - middle) < reach)
            cut({crossings_[i - 1], crossings_[i]});
    }
}

/// Edges that share a stretch have the same offset there, and only the first keeps it.
void RimTrimmer::cut_repeat_of(const Edge& edge) {
    const Point along = edges_[own_].b - edges_[own_].a;
    const auto on_line = [&](Point p) {
        return std::abs(inner(quarter_turned(along), p - edges_[own_].a)) <= noise_ * norm(along);
    };
    if (!on_line(edge.a) || !on_line(edge.b)) return;
    const Point way = piece_.to - piece_.from;
    const double a = inner(edge.a - piece_.from, way) / inner(way, way);
    const double b = inner(edge.b - piece_.from, way) / inner(way, way);
    cut({std::min(a, b), std::max(a, b)});
}

void RimTrimmer::cut(Stretch gone) {
    if (!(gone.from < gone.to)) return;
    for (std::size_t i = 0; i < kept_.size(); ++i) {
        const Stretch was = kept_[i];
        if (gone.to <= was.from || was.to <= gone.from) continue;
        kept_[i].to = gone.from;
        if (gone.to < was.to)
            kept_.insert(kept_.begin() + static_cast<std::ptrdiff_t>(++i), {gone.to, was.to});
    }
    std::erase_if(kept_, [](Stretch each) { return each.to <= each.from; });
    if (!kept_.empty()) fit_box();
}

void RimTrimmer::add_circle_crossings(Point centre) {
    const double reach = radius_ - noise_;
    if (piece_.sweep != 0) {
        const Point toward = centre - piece_.centre;
        const double apart = norm(toward);
        if (apart > 0)
            add_arc_crossings(toward,
                              (noise_ * (radius_ + reach) + apart * apart) / (2 * radius_ * apart));
        return;
    }
    const Point way = piece_.to - piece_.from;
    const double foot = inner(centre - piece_.from, way) / inner(way, way);
    const double away = norm(piece_.from + way * foot - centre);
    if (!(away < reach)) return;
    const double half = std::sqrt((reach - away) * (reach + away)) / norm(way);
    crossings_.insert(crossings_.end(), {foot - half, foot + half});
}

void RimTrimmer::add_line_crossings(Point normal, double offset) {
    if (piece_.sweep != 0)
        return add_arc_crossings(normal, (offset - inner(normal, piece_.centre)) / radius_);
    if (const double rate = inner(normal, piece_.to - piece_.from); rate != 0)
        crossings_.push_back((offset - inner(normal, piece_.from)) / rate);
}

/// Where the arc's direction makes an angle of this cosine with `toward`.
void RimTrimmer::add_arc_crossings(Point toward, double cosine) {
    constexpr double turn = 2 * std::numbers::pi;
    if (!(std::abs(cosine) < 1)) return;
    const double middle = std::atan2(toward.y, toward.x) - piece_.start;
    for (const double angle : {middle - std::acos(cosine), middle + std::acos(cosine)})
        crossings_.push_back((angle - turn * std::floor(angle / turn)) / piece_.sweep);
}

void RimTrimmer::fit_box() {
    const double sweep = piece_.sweep * (kept_.back().to - kept_.front().from);
    const double sagitta = radius_ * (1 - std::cos(sweep / 2));
    kept_box_ = rect_of(at(kept_.front().from), at(kept_.back().to)).padded(sagitta);
}

}  // namespace vecgon::app
