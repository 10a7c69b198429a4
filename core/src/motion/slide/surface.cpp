// A leg is stopped by the first piece that it sinks into by more than a hairline. Near a corner of
// that piece, the face that it came in by may be a sliver of a joint, so there is a choice to make.

#include "motion/slide/surface.hpp"

#include <algorithm>
#include <cmath>

namespace vecgon::detail {
namespace {

/// A leg that sinks into a piece.
struct Sinking {
    const Surroundings& space;
    const Piece& piece;
    Wide start, leg;
    /// When it passes this height.
    double time, height;

    [[nodiscard]] Wide at(double when) const noexcept { return start + leg * when; }

    /// When it reaches the piece itself.
    [[nodiscard]] double entry() const noexcept {
        const FaceRing ring = space.faces(piece);
        if (level_of(ring, start).height <= piece.rest + space.noise()) return 0;
        return std::min(time, time_to_sink(ring, start, leg, piece.rest).value_or(time));
    }

    /// When it reaches the face's line, if it comes from above that. It may be before the start.
    [[nodiscard]] std::optional<double> landing_on(const Face& face) const noexcept {
        const double above = face.height(start);
        const double rise = wide_dot(face.normal, leg);
        if (rise >= 0 || above < height - space.noise()) return std::nullopt;
        return (above - piece.rest) / -rise;
    }

    [[nodiscard]] Surface surface(double when, Wide normal) const noexcept {
        return {std::clamp(when, 0.0, time), normal, &piece};
    }

    /// How deep in other pieces the face is, a little way along it from the leg.
    [[nodiscard]] double burial_of(const Face& face, Wide point) const noexcept {
        const double inset =
            std::min(face.length / 2, near_hairlines * near_hairlines * piece.hairline);
        const double foot = std::clamp(face.foot(point), inset, face.length - inset);
        const Wide probe = face.start + face.direction() * foot + face.normal * piece.rest;
        double deepest = 0;
        for (const Piece& other : space.pieces()) {
            deepest = std::max(deepest, other.rest - level_of(space.faces(other), probe).height);
        }
        return deepest > piece.hairline / 2 ? deepest : 0;
    }

    /// Of the faces near the entry: the least buried, then the last reached, then the steepest.
    [[nodiscard]] Surface on_sharp() const noexcept {
        const Wide point = at(entry());
        const auto is_better = [&](const Face& face, double when, const Face& other, double then) {
            const double burial = burial_of(face, point) - burial_of(other, point);
            if (burial != 0) return burial < 0;
            if (std::abs(when - then) * wide_length(leg) > space.noise()) return when > then;
            return wide_dot(face.normal, leg) < wide_dot(other.normal, leg);
        };
        const Face* best = nullptr;
        double best_time = 0;
        for (const Face& face : space.faces(piece)) {
            if (face.height(point) < height - near_hairlines * piece.hairline) continue;
            const std::optional<double> when = landing_on(face);
            if (!when || (best != nullptr && !is_better(face, *when, *best, best_time))) continue;
            best = &face;
            best_time = *when;
        }
        return best != nullptr ? surface(best_time, best->normal)
                               : surface(0, leg / -wide_length(leg));
    }

    /// The part of an arc that is within a hairline of the face beside it counts as that face.
    [[nodiscard]] Surface on_round() const noexcept {
        const FaceRing ring = space.faces(piece);
        const Level deep = level_of(ring, at(time));
        if (ring.size() > 1 && deep.face->height(at(time)) >= height - piece.hairline) {
            if (const auto when = landing_on(*deep.face)) return surface(*when, deep.face->normal);
        }
        const double when = entry();
        const Wide normal = level_of(ring, at(when)).normal;
        return surface(when, wide_dot(normal, leg) < 0 ? normal : deep.normal);
    }
};

std::optional<Sinking> sinking_into(const Surroundings& space, const Piece& piece, Wide start,
                                    Wide leg) noexcept {
    const FaceRing ring = space.faces(piece);
    double height = piece.rest - piece.hairline;
    std::optional<double> time = time_to_sink(ring, start, leg, height);
    if (time == 0.0) {
        // It is that deep already, and so may go anywhere but deeper.
        height = std::min(height, level_of(ring, start).height - space.noise());
        time = time_to_sink(ring, start, leg, height);
    }
    if (!time) return std::nullopt;
    return Sinking{space, piece, start, leg, *time, height};
}

}  // namespace

std::optional<Surface> first_surface(const Surroundings& space, Wide start, Wide leg) noexcept {
    std::optional<Surface> first;
    double earliest = 1;
    for (const Piece& piece : space.pieces()) {
        const std::optional<Sinking> sinking = sinking_into(space, piece, start, leg);
        // Of pieces that are met together, the first stays.
        if (!sinking || sinking->time >= earliest) continue;
        const Surface surface = piece.is_round() ? sinking->on_round() : sinking->on_sharp();
        if (!piece.stops_along(surface.normal)) continue;
        if (piece.is_past_line && (sinking->height < piece.rest - 2 * piece.hairline ||
                                   space.is_inside_joint(piece, sinking->at(surface.time)))) {
            continue;  // It has come in by a joint, or is doing so.
        }
        first = surface;
        earliest = sinking->time * (1 - 0x1p-40);
    }
    return first;
}

}  // namespace vecgon::detail
