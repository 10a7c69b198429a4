#pragma once

// The eight-lane types in plain C++. The other files of this folder have the same interface.
// Comparisons are false for NaN. `min` and `max` may give either operand if one is NaN.

#include "kernels/prelude.hpp"

#define VECGON_PATH plain

namespace vecgon::detail::plain {

inline constexpr const char* name = "plain";

struct Floats {
    std::array<float, 8> lanes;
};

struct Mask {
    unsigned lanes;
};

inline Floats splat(float value) noexcept {
    Floats result;
    result.lanes.fill(value);
    return result;
}

/// Needs no alignment.
inline Floats load(const float* from) noexcept {
    Floats result;
    std::copy_n(from, 8, result.lanes.data());
    return result;
}

template <class Operation>
Floats each(Floats a, const Floats& b, Operation operation) noexcept {
    for (unsigned i = 0; i < 8; ++i) a.lanes[i] = operation(a.lanes[i], b.lanes[i]);
    return a;
}

template <class Test>
Mask where(const Floats& a, const Floats& b, Test test) noexcept {
    unsigned found = 0;
    for (unsigned i = 0; i < 8; ++i) found |= unsigned{test(a.lanes[i], b.lanes[i])} << i;
    return {found};
}

inline Floats operator+(Floats a, Floats b) noexcept { return each(a, b, std::plus()); }
inline Floats operator-(Floats a, Floats b) noexcept { return each(a, b, std::minus()); }
inline Floats operator*(Floats a, Floats b) noexcept {
    return each(a, b, [](float x, float y) { return unfused_product(x, y); });
}
inline Floats operator/(Floats a, Floats b) noexcept { return each(a, b, std::divides()); }
inline Floats sqrt(Floats a) noexcept {
    return each(a, a, [](float x, float /*same*/) { return static_cast<float>(square_root(x)); });
}
inline Floats min(Floats a, Floats b) noexcept {
    return each(a, b, [](float x, float y) { return std::min(x, y); });
}
inline Floats max(Floats a, Floats b) noexcept {
    return each(a, b, [](float x, float y) { return std::max(x, y); });
}
inline Floats abs(Floats a) noexcept {
    return each(a, a, [](float x, float /*same*/) { return std::abs(x); });
}

inline Mask operator<(Floats a, Floats b) noexcept { return where(a, b, std::less()); }
inline Mask operator<=(Floats a, Floats b) noexcept { return where(a, b, std::less_equal()); }
inline Mask operator&(Mask a, Mask b) noexcept { return {a.lanes & b.lanes}; }
inline Mask operator^(Mask a, Mask b) noexcept { return {a.lanes ^ b.lanes}; }

/// Lane i as bit i.
inline unsigned bits(Mask mask) noexcept { return mask.lanes; }

/// The lanes' sign bits.
inline unsigned signs(Floats a) noexcept {
    return bits(where(a, a, [](float x, float /*same*/) { return std::signbit(x); }));
}

/// The box around eight boxes.
inline Aabb enclosing(Floats min_x, Floats min_y, Floats max_x, Floats max_y) noexcept {
    return {{std::ranges::min(min_x.lanes), std::ranges::min(min_y.lanes)},
            {std::ranges::max(max_x.lanes), std::ranges::max(max_y.lanes)}};
}

}  // namespace vecgon::detail::plain
