#pragma once

#include <cstdint>
#include <vector>

#include "core/support/outlines.hpp"

namespace vecgon::fast_math_test {

struct Question {
    support::Rings a, b;
    Transform pose_a, pose_b;
    Vec2 point;
};

using Answers = std::vector<std::uint64_t>;

// answers.cpp is compiled twice, to make one of these each time.
Answers answers_without_fast_math(const Question& question);
Answers answers_with_fast_math(const Question& question);

}  // namespace vecgon::fast_math_test
