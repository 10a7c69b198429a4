#include <vecgon/slide.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "polygon/has_area.hpp"
#include "polygon/translation_steps.hpp"
#include "query/push_out/push_out.hpp"
#include "query/relate.hpp"
#include "query/tunnelling.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Enough for a curved wall of many facets. What is left of the move after that is dropped.
constexpr int max_hits = 32;

/// Whether `sweep` would refuse every move. For a shape with no area, mere contact does that.
bool is_caught(const Polygon& a, const Polygon& b) {
    return intersects(a, b) && (!has_area(a) || !has_area(b) || interiors_meet(a, b));
}

struct ObstacleHit : Hit {
    std::size_t obstacle = 0;
};

class Slider {
public:
    Slider(Polygon& mover, std::span<const Polygon> obstacles) noexcept
        : mover_(mover), obstacles_(obstacles) {}

    [[nodiscard]] bool is_free() const {
        return std::none_of(obstacles_.begin(), obstacles_.end(), [this](const Polygon& obstacle) {
            return &obstacle != &mover_ && is_caught(mover_, obstacle);
        });
    }

    /// Takes the shortest move that frees the mover, and returns it.
    std::optional<Vec2> push_out_of_all(double max_length) {
        std::vector<const Polygon*> walls;
        for (const Polygon& obstacle : obstacles_) {
            if (&obstacle != &mover_ && obstacle.vertex_count() > 0) walls.push_back(&obstacle);
        }
        const std::optional<Vec2> move = shortest_push_out(mover_, walls, is_caught, max_length);
        if (move) mover_.translate(*move);
        return move;
    }

    /// Moves a free mover, and returns the normal of the last surface that it met.
    std::optional<Vec2> slide(Vec2 move) {
        const Run first = run(move);
        if (!first.normal || length(first.unspent) <= 16 * skin()) return first.normal;

        // A sharp corner can lodge in the hairline notch between two tiles. A real wedge is one
        // that also stops a second try from just beside it.
        const Transform wedged = mover_.transform();
        const Wide back = widened(normalized(move)) * (-2 * skin());
        const Wide aside{-back.y, back.x};
        if (!step_if_clear(narrowed(back + aside)) && !step_if_clear(narrowed(back - aside))) {
            return first.normal;
        }
        const std::size_t met = contacts.size();
        const Run second = run(first.unspent);
        if (distance(mover_.transform().translation, wedged.translation) > 16 * skin()) {
            return second.normal ? second.normal : first.normal;
        }
        mover_.set_transform(wedged);
        contacts.resize(met);
        return first.normal;
    }

    std::vector<Contact> contacts;

private:
    struct Run {
        std::optional<Vec2> normal{};
        /// What is left of the move, if it ended in a wedge.
        Vec2 unspent{};
    };

    Run run(Vec2 move) {
        std::optional<Vec2> last_normal;
        Vec2 leg = move;
        double share = 1;  // Of the whole move, still to be made.
        for (int hits = 0; hits < max_hits && leg != Vec2{}; ++hits) {
            const std::optional<ObstacleHit> hit = first_hit(leg);
            advance(leg, hit);
            if (!hit) break;
            const bool got_nowhere = length(leg) * hit->t <= 16 * skin();
            share *= 1 - hit->t;
            leg *= 1 - hit->t;
            if (step_around_hairline(leg, hit->normal)) continue;

            // Each leg comes from the whole move, so a corner cannot turn the mover against it.
            const Wide normal = widened(hit->normal);
            const Wide tangent{-normal.y, normal.x};
            const Wide along = tangent * (wide_dot(widened(move), tangent) * share);
            const bool wedged = last_normal && got_nowhere &&
                                wide_dot(along, widened(*last_normal)) < -1e-3 * wide_length(along);
            last_normal = hit->normal;
            const Contact contact{hit->obstacle, hit->normal};
            if (std::ranges::find(contacts, contact) == contacts.end()) contacts.push_back(contact);
            if (wedged) return {last_normal, narrowed(widened(move) * share)};

            // A rounded leg along a slope may point into it. Later lifts are smaller, in case it is
            // one side of a tight passage.
            const bool is_slanted = normal.x != 0 && normal.y != 0;
            const double lift = std::max(std::ldexp(skin(), -hits), 0x1p-21 * wide_length(along));
            leg = narrowed(is_slanted ? along + normal * lift : along);
        }
        return {last_normal};
    }

    /// A distance that rounding cannot undo.
    [[nodiscard]] double skin() const noexcept {
        const Wide steps = translation_steps(mover_, {});
        return 4 * std::max(steps.x, steps.y);
    }

    [[nodiscard]] std::optional<ObstacleHit> first_hit(Vec2 move) const {
        std::optional<ObstacleHit> first;
        for (std::size_t i = 0; i < obstacles_.size(); ++i) {
            if (&obstacles_[i] == &mover_) continue;
            const std::optional<Hit> hit = sweep(mover_, move, obstacles_[i]);
            if (hit && (!first || hit->t < first->t)) first = ObstacleHit{*hit, i};
        }
        return first;
    }

    /// Moves as far as the hit, if any, and removes what overlap the rounding leaves.
    void advance(Vec2 move, const std::optional<ObstacleHit>& hit) {
        for (Vec2 way = hit ? move * hit->t : move; way != Vec2{}; way /= 2) {
            if (land(way)) return;
            if (hit && !has_area(mover_) && land(way + narrowed(widened(hit->normal) * skin())))
                return;
        }
    }

    /// False, with the mover left where it was, unless it ends free and on this side of each wall.
    bool land(Vec2 way) {
        const Transform start = mover_.transform();
        const std::optional<Polygon> thin = has_area(mover_) ? std::nullopt : std::optional(mover_);
        const auto is_passed = [&](const Polygon& obstacle) {
            return &obstacle != &mover_ && has_tunnelled(*thin, mover_, obstacle);
        };
        if (!mover_.translate(way)) return true;
        if ((is_free() || push_out_of_all(2 * skin())) &&
            !(thin && std::ranges::any_of(obstacles_, is_passed)))
            return true;
        mover_.set_transform(start);
        return false;
    }

    bool step_if_clear(Vec2 step) {
        if (first_hit(step)) return false;
        advance(step, std::nullopt);
        return true;
    }

    /// Slanted tiles never line up exactly. If a step aside by the skin meets nothing, or a far
    /// more glancing face, then what was hit was only such a joint, and the step is taken.
    bool step_around_hairline(Vec2 leg, Vec2 normal) {
        const double size = wide_length(widened(leg));
        // A step aside gains much on a glancing face too, but that can simply be slid along.
        if (-wide_dot(widened(leg), widened(normal)) <= size / 16) return false;
        const Transform start = mover_.transform();
        const Vec2 aside = narrowed(Wide{-leg.y, leg.x} * (skin() / size));
        const Vec2 ahead = narrowed(widened(leg) * (64 * skin() / size));
        for (const Vec2 step : {aside, -aside}) {
            if (!step_if_clear(step)) continue;
            const std::optional<ObstacleHit> next = first_hit(ahead);
            if (!next || wide_dot(widened(leg), displacement(normal, next->normal)) > size / 4)
                return true;
            mover_.set_transform(start);
        }
        return false;
    }

    Polygon& mover_;
    std::span<const Polygon> obstacles_;
};

}  // namespace

Slide move_and_slide(Polygon& mover, Vec2 move, std::span<const Polygon> obstacles) {
    Slider slider(mover, obstacles);
    Slide result;
    if (!slider.is_free()) {
        const std::optional<Vec2> push =
            slider.push_out_of_all(std::numeric_limits<double>::infinity());
        if (!push) return {.touched = true, .stuck = true};
        result = {.touched = true, .normal = normalized(*push)};
    }
    if (!is_finite(move)) return result;
    if (const std::optional<Vec2> normal = slider.slide(move)) {
        result = {.touched = true, .normal = *normal, .contacts = std::move(slider.contacts)};
    }
    return result;
}

}  // namespace vecgon
