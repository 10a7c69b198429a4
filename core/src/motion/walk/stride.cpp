#include "motion/walk/stride.hpp"

#include <algorithm>
#include <cmath>

#include "motion/walk/ledge.hpp"
#include "world/world_state.hpp"

namespace vecgon::detail {
namespace {

/// What is left of a move or a velocity at a wall or a ceiling.
Wide deflected(Wide way, Wide normal, double slip, const Slopes& slopes) noexcept {
    if (wide_dot(way, normal) >= 0) return way;
    if (slopes.height(normal) > 0) {
        // Pressing on a steep slope must neither lift the body nor hold it. And a game that sets
        // the speed across `up` at each step must not slow its slide, by more at a higher rate.
        const double side = std::copysign(1.0, slopes.sideways(normal));
        const double rise = slopes.height(way);
        const double following = -rise * slopes.height(normal) / std::abs(slopes.sideways(normal));
        const double least = rise > 0 ? following : std::clamp(slip * side, 0.0, following);
        if (slopes.sideways(way) * side < least) {
            way = slopes.up * rise + slopes.across * (least * side);
        }
    }
    return way - normal * std::min(0.0, wide_dot(way, normal));
}

}  // namespace

void note_contact(Walker& walker, WorldContact contact, const Slopes& slopes) noexcept {
    WorldAccess::add(walker.contacts, contact);
    const SurfaceKind kind = slopes.kind_of(widened(contact.normal));
    walker.on_wall = walker.on_wall || kind == SurfaceKind::steep || kind == SurfaceKind::wall;
    walker.on_ceiling = walker.on_ceiling || kind == SurfaceKind::ceiling;
}

void Stride::note(const Surface& surface) noexcept {
    has_met_ = true;
    is_thin_ = surface.piece->is_thin();
    note_contact(walker_, {ShapeId{surface.piece->name}, narrowed(surface.normal)}, slopes_);
}

void Stride::stop_at(const Surface& surface, Wide forward) noexcept {
    note(surface);
    stopped_by_ = surface.normal;
    velocity = velocity - forward * std::max(0.0, wide_dot(velocity, forward));
}

double Stride::share_on(const Surface& floor, Wide leg) const noexcept {
    const double rise = slopes_.height(leg);
    return rise > 0 ? std::min(1.0, legs.rise_left_on(floor) / rise) : 1;
}

void Stride::lift(double height) {
    if (const std::optional<Surface> surface = legs.go(slopes_.up * height)) note(*surface);
}

void Stride::run(double distance, Wide floor_normal, double step_height) {
    has_run_ = distance != 0;
    ran_from = legs.height();
    const Wide forward = slopes_.across * std::copysign(1.0, distance);
    double left = std::abs(distance);
    // Uphill it goes level until it meets the slope, to learn where that ends.
    Wide normal = wide_dot(floor_normal, forward) > 0 ? floor_normal : slopes_.up;
    double share = 1;
    int stalls = 0;
    for (int i = 0; i < 2 * max_surfaces && left > 0; ++i) {
        const Wide start = legs.trail.place();
        const std::optional<Surface> surface =
            legs.go(slopes_.along(normal, forward * left) * share);
        const double gained = left * share * (surface ? surface->time : 1);
        left -= gained;
        normal = slopes_.up;
        share = 1;
        if (surface) {
            const Surface met = *surface;
            const SurfaceKind kind = slopes_.kind_of(met.normal);
            // Between a floor and a ceiling that close in, it would go from one to the other.
            stalls = gained <= met.piece->hairline ? stalls + 1 : 0;
            if (kind == SurfaceKind::floor || kind == SurfaceKind::ceiling) {
                if (stalls > 2 && kind == SurfaceKind::ceiling) return stop_at(met, forward);
                note(met);
                normal = met.normal;
                share = share_on(met, slopes_.along(normal, forward * left));
            } else {
                const Piece riser = *met.piece;  // Looking for a ledge may replace the pieces.
                if (!climb_ledge(legs, met, forward, step_height)) {
                    return stop_at({met.time, met.normal, &riser}, forward);
                }
                left -= wide_dot(legs.trail.place() - start, forward) - gained;
                if (left < 0) legs.go(forward * left);
            }
        }
        // Beyond a one-way crest are edges that the body was not yet above.
        legs.trail.space().admit_edges_under(legs.trail.place());
    }
}

bool Stride::fly(Wide move, double slip, double step_height) {
    double left = 1;
    Wide leg = move;
    double share = 1;
    Wide last_normal;
    for (int i = 0; i < max_surfaces && left > 0; ++i) {
        const std::optional<Surface> surface = legs.go(leg * (left * share));
        const double time = left * share * (surface ? surface->time : 1);
        const double travelled = wide_length(leg) * time;
        left -= time;
        leg = move;
        share = 1;
        if (!surface) continue;
        note(*surface);
        const Wide normal = surface->normal;
        if (!slopes_.is_floor(normal)) {
            const double hairline = surface->piece->hairline;
            leg = move = deflected(move, normal, slip, slopes_);
            velocity = deflected(velocity, normal, walker_.memory.slip, slopes_);
            slips = slopes_.kind_of(normal) == SurfaceKind::steep;
            if (travelled <= hairline && wide_dot(leg, last_normal) < -0x1p-20 * span_of(leg)) {
                stopped_by_ = normal;
                held_by_ = last_normal;
                velocity = {};
                return false;
            }
        } else if (slopes_.points_up(move)) {
            // The ground rises faster than the jump, which goes on beyond the crest.
            leg = slopes_.along(normal, slopes_.across * slopes_.sideways(move));
            share = share_on(*surface, leg * left);
        } else {
            velocity = slopes_.across * slopes_.run_of(velocity);
            run(slopes_.run_of(move) * left, normal, step_height);
            return true;
        }
        last_normal = normal;
    }
    return false;
}

Vec2 Stride::finish(const std::optional<Footing>& floor, bool may_stay) {
    const Trail& trail = legs.trail;
    const std::optional<Wide> held_by = held_by_ || !floor ? held_by_ : floor->normal;
    const bool is_wedged =
        stopped_by_ && held_by && trail.began_in_wedge(*stopped_by_, *held_by, is_thin_);
    const bool stands = floor && !has_run_ && !has_met_ && span_of(trail.place()) <= legs.reach();
    if (may_stay && (is_wedged || stands)) return {};
    return legs.trail.finish(!has_met_ && !floor).move;
}

}  // namespace vecgon::detail
