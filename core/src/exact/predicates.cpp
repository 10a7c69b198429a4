#include "exact/predicates.hpp"

#include "exact/compiler.hpp"
#include "math/boxes.hpp"

namespace vecgon::detail {

void ExactSum::add(double term) noexcept {
    // Shewchuk's expansion sum: carry the term up through the parts, keeping whatever rounds off.
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count_; ++i) {
        const double sum = term + parts_[i];
        const double absorbed = sum - term;
        const double lost = (term - (sum - absorbed)) + (parts_[i] - absorbed);
        if (lost != 0) parts_[kept++] = lost;
        term = sum;
    }
    if (term != 0) parts_[kept++] = term;
    count_ = kept;
}

double ExactSum::value() const noexcept {
    // From the top down, so that large parts which nearly cancel do so before anything is rounded.
    double total = 0;
    for (std::size_t i = count_; i-- > 0;) total += parts_[i];
    return total;
}

double accurate_sum(std::initializer_list<double> terms) noexcept {
    ExactSum sum;
    for (const double term : terms) sum.add(term);
    return sum.value();
}

double accurate_cross(Segment u, Segment v) noexcept {
    const RoughCross rough = rough_cross(u, v);
    if (std::abs(rough.value) >= 0x1p40 * rough.error) return rough.value;

    // A product of two floats is exact in double; a difference is not. Hence eight products.
    const Wide a = widened(u.a);
    const Wide b = widened(u.b);
    const Wide c = widened(v.a);
    const Wide d = widened(v.b);
    return accurate_sum({a.x * c.y, -a.y * c.x, b.x * d.y, -b.y * d.x,  //
                         -a.x * d.y, a.y * d.x, -b.x * c.y, b.y * c.x});
}

bool on_segment(Segment segment, Vec2 point) noexcept {
    return box_holds(box_of(segment), point) && orientation(segment.a, segment.b, point) == 0;
}

bool segments_meet(Segment first, Segment second) noexcept {
    // The boxes settle the case in which all four ends are on one line.
    return boxes_meet(box_of(first), box_of(second)) &&
           orientation(first.a, first.b, second.a) * orientation(first.a, first.b, second.b) <= 0 &&
           orientation(second.a, second.b, first.a) * orientation(second.a, second.b, first.b) <= 0;
}

}  // namespace vecgon::detail
