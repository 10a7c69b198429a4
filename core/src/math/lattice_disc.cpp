#include <vecgon/lattice_disc.hpp>

#include "exact/compiler.hpp"

namespace vecgon {

std::optional<LatticeDisc> LatticeDisc::create(float radius) noexcept {
    if (!(radius >= 0 && radius <= 0x1p24F)) return std::nullopt;
    // The square of a float is exact in double.
    return LatticeDisc(static_cast<std::int64_t>(static_cast<double>(radius) * radius));
}

std::int32_t LatticeDisc::half_width(std::int64_t limit, std::int32_t y) noexcept {
    const std::int64_t rest = limit - std::int64_t{y} * y;
    // Up to 2^48, a root that is not whole is over 2^-26 from one, so rounding cannot reach it.
    return rest < 0 ? -1
                    : static_cast<std::int32_t>(detail::square_root(static_cast<double>(rest)));
}

bool LatticeDisc::contains(LatticePoint point) const noexcept {
    return std::int64_t{point.x} * point.x <= limit_ - std::int64_t{point.y} * point.y;
}

std::int64_t LatticeDisc::count() const noexcept {
    // The centre, and four turned copies of the points with x > 0 and y >= 0.
    std::int64_t quarter = 0;
    for (std::int32_t y = extent(); y >= 0; --y) quarter += half_width(limit_, y);
    return 1 + 4 * quarter;
}

std::optional<LatticeRow> LatticeDisc::row(std::int32_t y) const noexcept {
    const std::int32_t half = half_width(limit_, y);
    if (half < 0) return std::nullopt;
    return LatticeRow{y, -half, half};
}

}  // namespace vecgon
