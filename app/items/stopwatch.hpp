#pragma once

#include <chrono>

namespace vecgon::app {

/// Runs `work`, and gives the milliseconds that it took.
template <class Work>
double milliseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

}  // namespace vecgon::app
