#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <ranges>
#include <type_traits>
#include <vector>

#include <vecgon/polygon.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

namespace detail {

template <class Number>
concept Coordinate = std::is_arithmetic_v<std::remove_cvref_t<Number>> &&
                     !std::same_as<std::remove_cvref_t<Number>, bool>;

template <class Number>
Number coordinate_as(float value) noexcept {
    if constexpr (std::floating_point<Number>) {
        return static_cast<Number>(value);
    } else {
        // A program built with -ffast-math would drop a call of `std::isnan`.
        if ((std::bit_cast<std::uint32_t>(value) & 0x7FFF'FFFFU) > 0x7F80'0000U) return 0;
        // As a float, `most` is exact or rounds up, so whatever is below it fits.
        constexpr Number least = std::numeric_limits<Number>::lowest();
        constexpr Number most = std::numeric_limits<Number>::max();
        if (value <= static_cast<float>(least)) return least;
        if (value >= static_cast<float>(most)) return most;
        return static_cast<Number>(std::round(double{value}));  // mingw-w64's errs in float.
    }
}

}  // namespace detail

/// A type whose data members `x` and `y` are integers or floating-point numbers: `glm::vec2`,
/// `sf::Vector2i`, `b2Vec2`, `SDL_FPoint`, or a game's own.
template <class Point>
concept Vec2Like = requires(const Point& point) {
    { point.x } -> detail::Coordinate;
    { point.y } -> detail::Coordinate;
};

/// Each coordinate becomes the nearest float, so floats, and integers up to 2^24, are exact. A
/// `double` past the range of float becomes infinite. Other members, such as `z`, are ignored.
template <Vec2Like Point>
[[nodiscard]] constexpr Vec2 to_vec2(const Point& point) noexcept {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// Exact for floating-point coordinates. An integer one is the nearest that its type can hold, with
/// halves going away from zero, and is 0 for NaN. Other members are as `Point{}` leaves them. If
/// `Point{}` cannot be made and filled in, the result is `Point{x, y}`.
template <Vec2Like Point>
[[nodiscard]] Point from_vec2(Vec2 v) {
    const auto x = detail::coordinate_as<std::remove_cvref_t<decltype(Point::x)>>(v.x);
    const auto y = detail::coordinate_as<std::remove_cvref_t<decltype(Point::y)>>(v.y);
    if constexpr (requires(Point point) { Point{}, point.x = x, point.y = y; }) {
        Point point{};
        point.x = x;
        point.y = y;
        return point;
    } else {
        return Point{x, y};
    }
}

/// `from_vec2` of each, in order. For a polygon's world vertices, pass `polygon.vertices()`.
template <Vec2Like Point, std::ranges::input_range Range>
    requires std::same_as<std::ranges::range_value_t<Range>, Vec2>
[[nodiscard]] std::vector<Point> from_vec2s(Range&& vectors) {
    std::vector<Point> points;
    if constexpr (std::ranges::sized_range<Range>) {
        points.reserve(static_cast<std::size_t>(std::ranges::size(vectors)));
    }
    for (const Vec2 v : vectors) points.push_back(from_vec2<Point>(v));
    return points;
}

/// `to_vec2` of each, in order.
template <std::ranges::input_range Range>
    requires Vec2Like<std::ranges::range_value_t<Range>>
[[nodiscard]] std::vector<Vec2> to_vec2s(Range&& points) {
    std::vector<Vec2> vectors;
    if constexpr (std::ranges::sized_range<Range>) {
        vectors.reserve(static_cast<std::size_t>(std::ranges::size(points)));
    }
    for (const auto& point : points) vectors.push_back(to_vec2(point));
    return vectors;
}

/// `Polygon::create` of one ring of local vertices. Empty if one is not finite as a float.
template <std::ranges::input_range Range>
    requires Vec2Like<std::ranges::range_value_t<Range>>
[[nodiscard]] std::optional<Polygon> to_polygon(Range&& ring) {
    return Polygon::create(to_vec2s(ring));
}

}  // namespace vecgon
