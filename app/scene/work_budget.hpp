#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace vecgon::app {

/// How much of a long analysis to do in one go. A unit is about the work of validating one vertex,
/// which is under a microsecond. No clock is read, so the same edit always does the same.
class WorkBudget {
public:
    /// A piece of work that costs more than this is slow. It never holds up the quick ones.
    static constexpr std::size_t slow_cost = 50'000;

    /// The last quick piece may overspend, so that each go gets somewhere.
    WorkBudget(std::size_t quick_units, std::size_t slow_pieces)
        : quick_units_(quick_units), slow_pieces_(slow_pieces) {}
    static WorkBudget unlimited() { return {SIZE_MAX, SIZE_MAX}; }

    /// Whether to do a piece of this cost now.
    bool spend(std::size_t cost) {
        if (cost > slow_cost) {
            const bool allowed = slow_pieces_ > 0;
            allowed ? --slow_pieces_ : ++passed_over_;
            return allowed;
        }
        ran_out_ = quick_units_ == 0;
        quick_units_ -= std::min(quick_units_, std::max<std::size_t>(cost, 1));
        return !ran_out_;
    }

    /// Whether a quick piece was refused.
    [[nodiscard]] bool ran_out() const { return ran_out_; }
    /// How many slow pieces were.
    [[nodiscard]] std::size_t passed_over() const { return passed_over_; }

private:
    std::size_t quick_units_, slow_pieces_;
    std::size_t passed_over_ = 0;
    bool ran_out_ = false;
};

}  // namespace vecgon::app
