#pragma once

#include <cstdint>
#include <initializer_list>

#include <vecgon/vec2.hpp>

namespace vecgon::same_bits {

/// SplitMix64's step: every bit of the result depends on every bit of `value`.
std::uint64_t scrambled(std::uint64_t value);

/// The random numbers of one call. They come from integers and IEEE arithmetic alone. The seed
/// picks a scale and a place that they all share, so that the shapes of one call often meet.
///
/// Draw once in a statement, or within braces. Compilers evaluate the arguments of a function, and
/// the operands of an operator, in different orders.
class Dice {
public:
    explicit Dice(std::uint64_t seed);

    /// Both ends included.
    int integer(int low, int high);
    bool one_in(int count) { return integer(1, count) == 1; }

    template <class Item>
    Item one_of(std::initializer_list<Item> items) {
        return items.begin()[integer(0, static_cast<int>(items.size()) - 1)];
    }

    /// From 0 to 1. Some calls get only eighths, so that ties and exact fits are common.
    float fraction();

    /// The size of this call's shapes: a power of two, from a subnormal to nearly the largest.
    [[nodiscard]] float unit() const { return unit_; }

    /// Up to `unit()` in size. Some calls get odd ones too: -0, infinite, NaN, or of any exponent.
    float number();
    Vec2 vector() { return {number(), number()}; }

    /// A vector from this call's place, which may be so far out that floats are coarse there.
    Vec2 point() { return place_ + vector(); }

    Angle angle();

private:
    std::uint64_t next();

    std::uint64_t state_;
    bool on_grid_ = false;
    bool odd_ = false;
    float unit_ = 8;
    Vec2 place_{-0.0F, -0.0F};  // Adding this keeps the sign of a zero.
};

}  // namespace vecgon::same_bits
