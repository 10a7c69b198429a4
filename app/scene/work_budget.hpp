#pragma once

#include <cstddef>
#include <utility>

namespace vecgon::app {

/// How much of a long analysis to do in one go. A unit is about the work of validating one vertex,
/// which is under a microsecond. No clock is read, so the same edit always does the same.
class WorkBudget {
public:
    /// Nothing that costs more than this is begun.
    static WorkBudget at_most(std::size_t units) { return {units, false}; }
    /// The first piece of work is done whatever it costs, so that each go gets somewhere.
    static WorkBudget about(std::size_t units) { return {units, true}; }

    /// False if work of this cost must wait.
    bool spend(std::size_t cost) {
        if (!std::exchange(first_is_free_, false) && cost > left_) return false;
        left_ -= cost < left_ ? cost : left_;
        return true;
    }

private:
    WorkBudget(std::size_t units, bool first_is_free)
        : left_(units), first_is_free_(first_is_free) {}

    std::size_t left_;
    bool first_is_free_;
};

}  // namespace vecgon::app
