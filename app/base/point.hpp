#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include <vecgon/aabb.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon::app {

/// A position in double: on the screen, or in the world between two floats.
struct Point {
    double x = 0, y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
};

inline double norm(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }
inline double inner(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// From +x toward +y.
inline Point quarter_turned(Point p) { return {-p.y, p.x}; }
inline Point widen(Vec2 v) { return {v.x, v.y}; }

/// The nearest finite float.
inline float narrow(double value) {
    constexpr double largest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(value, -largest, largest));
}
inline Vec2 narrow(Point p) { return {narrow(p.x), narrow(p.y)}; }

/// A box in double. The default one is empty.
struct Rect {
    Point min{HUGE_VAL, HUGE_VAL}, max{-HUGE_VAL, -HUGE_VAL};

    friend bool operator==(const Rect&, const Rect&) = default;
    [[nodiscard]] bool empty() const { return min.x > max.x || min.y > max.y; }
    [[nodiscard]] Point size() const { return max - min; }
    [[nodiscard]] Point centre() const { return (min + max) * 0.5; }
    [[nodiscard]] bool holds(Point p) const {
        return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
    }
    [[nodiscard]] bool meets(const Rect& r) const {
        return min.x <= r.max.x && r.min.x <= max.x && min.y <= r.max.y && r.min.y <= max.y;
    }
    [[nodiscard]] Rect padded(double by) const {
        return {min - Point{by, by}, max + Point{by, by}};
    }
    void add(Point p) { add(Rect{p, p}); }
    void add(const Rect& r) {
        min = {std::min(min.x, r.min.x), std::min(min.y, r.min.y)};
        max = {std::max(max.x, r.max.x), std::max(max.y, r.max.y)};
    }
};

inline Rect widen(const Aabb& box) { return {widen(box.min), widen(box.max)}; }
inline Rect rect_of(Point a, Point b) {
    Rect rect{a, a};
    rect.add(b);
    return rect;
}
inline Rect square_about(Vec2 centre, double radius) {
    return Rect{widen(centre), widen(centre)}.padded(radius);
}

/// The point between `a` and `b` that is nearest to `p`.
inline Point nearest_between(Point a, Point b, Point p) {
    const Point along = b - a;
    const double squared = along.x * along.x + along.y * along.y;
    if (squared == 0) return a;
    const double t = ((p.x - a.x) * along.x + (p.y - a.y) * along.y) / squared;
    return a + along * std::clamp(t, 0.0, 1.0);
}

/// The distance from `value` to the next float away from zero.
inline float float_spacing(float value) {
    const float size = std::min(std::abs(value), 0x1p127F);
    return std::nextafter(size, HUGE_VALF) - size;
}

}  // namespace vecgon::app
