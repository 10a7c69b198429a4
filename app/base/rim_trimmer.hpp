#pragma once

#include <vector>

#include "base/rim.hpp"

namespace vecgon::app {

/// Cuts away the parts of a raw offset curve that lie within the radius of some edge of the core.
class RimTrimmer {
public:
    struct Edge {
        Point a, b;
    };

    /// `noise` is how far inside the radius a point may be by rounding alone.
    RimTrimmer(std::vector<Edge>, double radius, double noise, std::size_t max_work);

    /// Appends what is left of a piece, which is at the radius from edge `own`.
    void trim(const RimPiece&, std::size_t own, std::vector<RimPiece>& out);
    /// Whether the work ran out, so that what `trim` gave is not to be used.
    [[nodiscard]] bool gave_up() const { return work_ > max_work_; }

private:
    /// Shares of the way along the piece.
    struct Stretch {
        double from, to;
    };

    [[nodiscard]] Point at(double share) const;
    void visit(std::size_t node);
    void cut_by(const Edge&);
    void cut_repeat_of(const Edge&);
    void cut(Stretch);
    void add_circle_crossings(Point centre);
    void add_line_crossings(Point normal, double offset);
    void add_arc_crossings(Point toward, double cosine);
    void fit_box();

    std::vector<Edge> edges_;
    double radius_, noise_;
    std::size_t max_work_, work_ = 0;
    /// A BVH over runs of edges, laid out as a binary heap.
    std::vector<Rect> boxes_;

    RimPiece piece_;
    std::size_t own_ = 0;
    std::vector<Stretch> kept_;
    Rect kept_box_;
    std::vector<double> crossings_;
};

}  // namespace vecgon::app
