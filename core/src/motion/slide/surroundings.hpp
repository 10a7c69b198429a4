#pragma once

// The configuration space near a mover: the moves from its start that would overlap something, as a
// union of convex pieces in double. In it the mover is a point, and rounding plays no part.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "motion/slide/faces.hpp"
#include "motion/slide/parts.hpp"
#include "motion/slide/walls.hpp"

namespace vecgon::detail {

/// The Minkowski difference of a convex wall, or of one edge, and a part of the mover. Heights are
/// above that of the cores.
struct Piece {
    std::size_t first = 0, count = 0;
    /// The sum of the radii.
    double radius = 0;
    /// The height at which the mover comes to rest. It is above `radius` only where neither has any
    /// thickness, and so nothing else would keep the mover on its side.
    double rest = 0;
    /// Only a path that sinks this far below `rest` is stopped. Slanted tiles never line up
    /// exactly, and their joints are no higher.
    double hairline = 0;
    std::uint64_t name = 0;
    const MoverParts::Part* part = nullptr;
    Vec2 one_way;
    /// Set along with that: the edge, and whether the mover is over an end but past its line.
    Capsule one_way_edge{};
    bool is_past_line = false;

    [[nodiscard]] bool is_round() const noexcept { return rest > hairline; }
    [[nodiscard]] bool is_thin() const noexcept { return rest > radius; }
    [[nodiscard]] bool stops_along(Wide normal) const noexcept {
        return one_way == Vec2{} || wide_dot(normal, widened(one_way)) > 0;
    }
};

/// How far around a point, in hairlines, the faces at a joint or in a corner are looked for.
inline constexpr double near_hairlines = 8;

class Surroundings {
public:
    /// The mover is not empty.
    Surroundings(ShapeView mover, const WallSource& source);

    /// Makes sure that it has all that is near the moves in the box with these two corners.
    void cover(Wide from, Wide to);

    /// From now on, the one-way edges that have this place on their outer side count too.
    void admit_edges_under(Wide place);

    /// The mover stands on a floor with this normal. If it touches that above its own lowest point,
    /// as a circle on a corner does, the one-way edges up to that height count too. Call it first.
    void stand_on(Wide normal, Wide up) noexcept;

    /// Whether a mover that meets this piece at `place` is only passing a joint of a one-way slope.
    [[nodiscard]] bool is_inside_joint(const Piece& piece, Wide place) const noexcept;

    /// Exact, for a move in the box last covered.
    [[nodiscard]] bool is_free(const Polygon& moved) const;

    [[nodiscard]] std::span<const Piece> pieces() const noexcept { return pieces_; }
    [[nodiscard]] FaceRing faces(const Piece& piece) const noexcept {
        return {&faces_[piece.first], piece.count};
    }

    [[nodiscard]] ShapeView mover() const noexcept { return mover_; }
    /// The point of the unmoved mover that touches a piece where that has this normal.
    [[nodiscard]] Wide mover_point(const Piece& piece, Wide normal) const noexcept {
        return (support_of(parts_.negated(*piece.part), normal) + normal * mover_.radius) * -1;
    }
    /// No less than the hairline of any piece on the way to `place`.
    [[nodiscard]] double hairline_at(Wide place) const noexcept;
    /// The longer side of the mover's box.
    [[nodiscard]] double size() const noexcept { return size_; }
    /// The float step of the mover's coordinates here.
    [[nodiscard]] double step() const noexcept { return step_; }
    /// Far more than the roundings of a double here, and far less than those of a float.
    [[nodiscard]] double noise() const noexcept { return step_ * 0x1p-14; }

private:
    /// All of a wall's pieces but their faces.
    [[nodiscard]] Piece pattern_for(const Wall& wall, double travel) const noexcept;
    void add_pieces(const Wall& wall, const Piece& pattern);
    /// Gives the piece the faces of the wall's ring in `scratch_`.
    Piece with_faces(Piece piece);
    // These are in one_way.cpp.
    void add_one_way(Piece piece, const Wall& wall, Segment edge);
    [[nodiscard]] bool is_between_tiles(const Wall& wall, const Piece& piece) const noexcept;
    /// Lists the piece, if `place` is on its outer side to within `tolerance`.
    bool admit(Piece piece, Wide place, double tolerance);

    ShapeView mover_;
    const WallSource& source_;
    double size_, magnitude_, step_;
    MoverParts parts_;
    /// The moves that are covered, and how much further the pieces reach.
    Wide low_{1, 1}, high_;
    double margin_ = 0;
    WallList walls_;
    SmallVector<Piece, 32> pieces_;
    /// The one-way edges that the mover is not outside of, at its start or at `over_`.
    SmallVector<Piece, 16> passable_;
    std::optional<Wide> over_;
    /// The move that would put its lowest point as high as its floor.
    std::optional<Wide> raised_;
    Faces faces_, scratch_;
};

}  // namespace vecgon::detail
