#include "recording/tunnel.hpp"

#include "base/outline.hpp"
#include "queries/pair.hpp"
#include "queries/pairs/push_out.hpp"

namespace vecgon::app {
namespace {

/// Four float steps, at the largest coordinate at which the two can meet.
double rounding_between(const Stride& a, const Stride& b) {
    const auto largest = [](const Stride& stride) {
        const Rect box = bounds_of(stride.from.core(), stride.from.radius());
        return std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) + stride.distance();
    };
    return 4.0 *
           float_spacing(narrow(std::min(largest(a), largest(b)) + a.distance() + b.distance()));
}

Tunnel sweep_straight(const Stride& a, const Stride& b) {
    const Point move = a.travel.move - b.travel.move;
    const std::optional<Hit> hit = sweep(a.from, narrow(move), b.from);
    if (!hit) return {.tests = 1};

    // The move and each end were rounded, and with no area a touch is a hit. So it must also be hit
    // a little to either side, by a move that is a little shorter at both ends.
    const double length = norm(move), rounding = rounding_between(a, b);
    const double aside = rounding + a.slack + b.slack, trim = aside + 3 * rounding;
    if (length <= 2 * trim) return {.tests = 1};
    const Point along = move * (1 / length);
    for (const double side : {-aside, aside}) {
        Shape shifted = a.from;
        (void)shifted.translate(narrow(along * trim + quarter_turned(along) * side));
        if (!sweep(shifted, narrow(along * (length - 2 * trim)), b.from)) return {.tests = 3};
    }
    return {hit->t, narrow(widen(hit->point) + b.travel.move * hit->t), 3, true};
}

/// Of two that overlap.
bool is_deeper(const Shape& a, const Shape& b, double depth) {
    if (pair_size(a.core(), b.core()) > max_push_out_size || !has_inside(a) || !has_inside(b))
        return true;
    const std::optional<Vec2> way_out = push_out(a, b);
    return !way_out || length(*way_out) > depth;
}

/// Narrows down the time at which they meet, between one when they do not and one when they do.
Tunnel first_contact(const Stride& a, const Stride& b, double clear, double met, Vec2 point) {
    constexpr int halvings = 16;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (clear + met) / 2;
        const std::optional<Gap> apart = gap(a.at(middle), b.at(middle));
        (apart ? clear : met) = middle;
        if (apart) point = apart->on_b;
    }
    return {narrow(clear), point, halvings, true};
}

/// A body that rolls over a corner keeps the corner still while its origin goes along an arc. Moved
/// along the chord instead, it dips by this much into what it rests on.
double dip_of_rolling(const Stride& a, const Stride& b) {
    const auto sagitta = [](const Stride& s) {
        return s.reach * std::pow(s.travel.turn.radians(), 2) / 8;
    };
    const double dip = sagitta(a) + sagitta(b), resting = std::max(a.reach, b.reach) / 100;
    const auto rests_at = [&](double t) {
        return gap(a.at(t), b.at(t)).value_or(Gap{}).distance <= resting;
    };
    return dip <= resting && rests_at(0) && rests_at(1) ? 1.5 * dip : 0;
}

/// Conservative advancement. `sweep_turning` cannot turn both, and takes a near miss for a hit.
Tunnel advance_turning(const Stride& a, const Stride& b) {
    // Bounds the work for two that stay in contact.
    constexpr double most_steps = 4096;
    const double speed = norm(a.travel.move - b.travel.move) +
                         std::abs(a.travel.turn.radians()) * a.reach +
                         std::abs(b.travel.turn.radians()) * b.reach;
    const double depth = rounding_between(a, b) + a.slack + b.slack;
    const double least_step = std::max(speed / most_steps, 2 * depth);

    std::size_t tests = 0;
    double clear = 0;
    std::optional<Gap> last_gap;
    std::optional<bool> lines;
    for (double t = 0; t < 1 && speed > least_step; ++tests) {
        const Shape first = a.at(t), second = b.at(t);
        const std::optional<Gap> apart = gap(first, second);
        const bool near = !apart || apart->distance <= least_step / 2;
        // Two lines cross in an instant, which no step would land on.
        if (near && !lines) lines = !has_inside(first) && !has_inside(second);
        const bool crossed = near && *lines && last_gap && (1 - t) * speed > 2 * least_step &&
                             last_gap->distance > (apart ? apart->distance : 0);
        if (crossed && apart) return {narrow(t), apart->on_b, tests, true};
        if (crossed || (!apart && overlaps(first, second) &&
                        is_deeper(first, second, depth + dip_of_rolling(a, b)))) {
            const Vec2 point = last_gap ? last_gap->on_b
                                        : narrow(nearest_on_surface(second.core(), second.radius(),
                                                                    widen(pivot(first.core()))));
            Tunnel tunnel = first_contact(a, b, clear, t, point);
            tunnel.tests += tests;
            return tunnel;
        }
        if (apart) {
            clear = t;
            last_gap = apart;
        }
        t += std::max<double>(apart ? apart->distance : 0, least_step) / speed;
    }
    return {.tests = tests};
}

}  // namespace

Tunnel find_tunnel(const Stride& a, const Stride& b) {
    Tunnel tunnel = a.turns() || b.turns() ? advance_turning(a, b) : sweep_straight(a, b);
    if (tunnel.found && !has_inside(a.from) && !has_inside(b.from))
        tunnel.found = !intersects(a.from, b.from) && !intersects(a.at(1), b.at(1));
    return tunnel;
}

}  // namespace vecgon::app
