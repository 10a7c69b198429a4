#pragma once

// Floating-point expansions, after Shewchuk.

#include <array>
#include <cstddef>
#include <initializer_list>

namespace vecgon::detail {

/// A sum of up to 16 finite terms, held with no rounding.
class Expansion {
public:
    void add(double term) noexcept;

    /// Its sign is exact, and its value good to about 2^-50.
    [[nodiscard]] double value() const noexcept;

private:
    std::array<double, 16> parts_{};  // Of rising size, with bits that do not overlap.
    std::size_t count_ = 0;
};

/// The value of an `Expansion` of these terms.
double accurate_sum(std::initializer_list<double> terms) noexcept;

}  // namespace vecgon::detail
