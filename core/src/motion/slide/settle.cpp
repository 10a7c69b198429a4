// Near one place, each piece is left by rising above any one of a few lines. So the nearest free
// place is on one of the lines, or where two cross.

#include "motion/slide/settle.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "polygon/translation_steps.hpp"
#include "query/free_float.hpp"
#include "query/relate.hpp"

namespace vecgon::detail {
namespace {

/// A way out of a piece.
struct Line {
    Wide normal;
    /// How far along the normal the place must go to touch the piece, and how much further is best.
    double depth = 0, room = 0;
    const Piece* piece = nullptr;
};

/// A way from the place that leaves every piece, and the lines that it ends on.
struct Lift {
    Wide way;
    std::array<const Line*, 2> lines{};
};

/// How far above a line a place should be: a share of the line's room, but at least so many steps.
struct Clearance {
    double share = 0;
    double steps = 0;
};

/// In the order in which they are tried. The second is for a level face that no float puts the
/// mover just on, as when its vertices are rounded from ties.
constexpr std::array<Clearance, 4> clearances{{{1}, {1, 2}, {0.25}, {0}}};

class Lines {
public:
    Lines(const Surroundings& space, Wide place) : step_(space.step()), noise_(space.noise()) {
        for (const Piece& piece : space.pieces()) {
            const double near = near_hairlines * piece.hairline;
            const Level level = level_of(space.faces(piece), place);
            if (level.height > piece.rest + near) continue;
            limit_ = std::max(limit_, near);
            if (piece.is_round()) {
                if (level.height > 0) add(piece, level.normal, level.height);
                continue;
            }
            for (const Face& face : space.faces(piece)) add(piece, face.normal, face.height(place));
        }
    }

    [[nodiscard]] bool empty() const noexcept { return lines_.empty(); }

    [[nodiscard]] bool is_clear(Wide way, Clearance clearance) const noexcept {
        for (const Line* line = lines_.begin(); line != lines_.end();) {
            bool is_out = false;
            for (const Piece* piece = line->piece; line != lines_.end() && line->piece == piece;
                 ++line) {
                is_out = is_out || wide_dot(line->normal, way) >= wanted(*line, clearance) - noise_;
            }
            if (!is_out) return false;
        }
        return true;
    }

    [[nodiscard]] std::optional<Lift> least_lift(Clearance clearance) const noexcept {
        if (is_clear({}, clearance)) return Lift{};
        std::optional<Lift> best;
        double least = limit_ * limit_;
        const auto offer = [&](const Lift& lift) {
            const double squared = wide_dot(lift.way, lift.way);
            if (!(squared < least) || !is_clear(lift.way, clearance)) return;
            least = squared;
            best = lift;
        };
        for (const Line& line : lines_) offer({line.normal * wanted(line, clearance), {&line}});
        if (best) return best;
        // The number of pairs is bounded. A place that needs one of the others is given up.
        const std::span few(lines_.begin(), std::min<std::size_t>(lines_.size(), 32));
        for (const Line& a : few) {
            for (const Line& b : std::span(few.data(), &a)) {
                const Wide across =
                    a.normal * wanted(b, clearance) - b.normal * wanted(a, clearance);
                const double sine = wide_cross(a.normal, b.normal);
                if (sine != 0) offer({Wide{-across.y, across.x} / sine, {&a, &b}});
            }
        }
        return best;
    }

    /// Whether a thin mover has used up some of the hairline that it needs for the next joint.
    [[nodiscard]] bool has_sunk() const noexcept {
        return std::ranges::any_of(lines_,
                                   [](const Line& line) { return line.piece->is_thin(); }) &&
               !is_clear({}, {0.75});
    }

    /// Whether a moved core is in one of the one-way edges here, and so would fall through next.
    [[nodiscard]] bool is_in_one_way_edge(ShapeView moved) const {
        return std::ranges::any_of(lines_, [&](const Line& line) {
            const Piece& piece = *line.piece;
            return piece.one_way != Vec2{} && shapes_overlap(moved, Shape(piece.one_way_edge));
        });
    }

    /// Away from all that is near.
    [[nodiscard]] Wide free_side() const noexcept {
        Wide sum;
        for (const Line& line : lines_) {
            if (std::abs(line.depth) < 4 * step_) sum = sum + line.normal;
        }
        return sum;
    }

private:
    [[nodiscard]] double wanted(const Line& line, Clearance clearance) const noexcept {
        return line.depth + std::max(line.room * clearance.share, step_ * clearance.steps);
    }

    void add(const Piece& piece, Wide normal, double height) {
        if (height < piece.rest - near_hairlines * piece.hairline || !piece.stops_along(normal))
            return;
        if (piece.is_thin()) {
            lines_.push_back(
                {normal, piece.rest - piece.hairline - height, piece.hairline, &piece});
            return;
        }
        const double room = is_slanted(normal) ? slanted_room * step_ : 0;
        lines_.push_back({normal, piece.rest - height, room, &piece});
    }

    SmallVector<Line, 48> lines_;
    double step_, noise_;
    double limit_ = 0;
};

}  // namespace

std::optional<Settled> settle(Surroundings& space, Wide place, bool as_given) {
    space.cover(place, place);
    const Lines lines(space, place);
    const Wide steps = translation_steps(space.mover().core, place);
    const double noise = space.noise() / 64;
    bool heeds_one_way = true;
    const auto is_free = [&](Vec2 move) {
        Polygon moved = space.mover().core;
        return moved.translate(move) && space.is_free(moved) &&
               !(heeds_one_way && lines.is_in_one_way_edge({moved, space.mover().radius}));
    };
    if (as_given && lines.is_clear({}, {}) && !lines.has_sunk() && is_free(narrowed(place))) {
        return Settled{narrowed(place)};
    }
    for (const Clearance clearance : clearances) {
        const std::optional<Lift> lift = lines.least_lift(clearance);
        if (!lift) continue;
        heeds_one_way = clearance.share > 0;
        const std::optional<Vec2> move =
            free_float_near(place + lift->way, {std::max(steps.x, noise), std::max(steps.y, noise)},
                            noise, lines.free_side(), is_free);
        if (!move && lines.empty()) break;
        if (!move) continue;
        Settled settled{*move};
        for (std::size_t i = 0; i < 2; ++i) {
            const Line* line = lift->lines[i];
            if (line == nullptr || line->depth <= space.noise()) continue;
            settled.met[i] = Met{line->piece->name, narrowed(line->normal)};
        }
        return settled;
    }
    // Along a level or an upright slot, the line that the mover is on already may be the only one.
    heeds_one_way = false;
    const bool is_level = std::abs(place.y) < std::abs(place.x);
    const Vec2 along = narrowed(is_level ? Wide{place.x, 0} : Wide{0, place.y});
    if (std::abs(is_level ? place.y : place.x) <= 4 * space.step() && is_free(along))
        return Settled{along};
    return std::nullopt;
}

}  // namespace vecgon::detail
