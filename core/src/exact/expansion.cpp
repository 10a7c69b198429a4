#include "exact/expansion.hpp"

namespace vecgon::detail {

void Expansion::add(double term) noexcept {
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

double Expansion::value() const noexcept {
    // From the top down, so that large parts which nearly cancel do so before anything is rounded.
    double total = 0;
    for (std::size_t i = count_; i-- > 0;) total += parts_[i];
    return total;
}

double accurate_sum(std::initializer_list<double> terms) noexcept {
    Expansion sum;
    for (const double term : terms) sum.add(term);
    return sum.value();
}

}  // namespace vecgon::detail
