#pragma once

#include <gtest/gtest.h>

#include "core/support/printing.hpp"
#include "core/support/stage.hpp"

namespace vecgon::support {

/// Calls `play(Stage&)` with an empty stage in each setting, up to the first that fails.
template <class Play>
void in_each_setting(const Play& play) {
    for (const Setting setting : all_settings()) {
        if (testing::Test::HasFailure()) return;
        SCOPED_TRACE(testing::Message() << setting);
        Stage stage(setting);
        play(stage);
    }
}

/// How far rounding may take a body from its true place in a few seconds, in pixels.
inline constexpr double drift = 0.1;

inline float rise_over(float run, double slope_degrees) {
    return run * static_cast<float>(std::tan(degrees(slope_degrees).radians()));
}

}  // namespace vecgon::support
