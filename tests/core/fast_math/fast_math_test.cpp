// The program is linked with -ffast-math, which makes it start in flush-to-zero mode.

#include <cfenv>
#include <cmath>

#include <gtest/gtest.h>

#include "core/fast_math/answers.hpp"
#include "core/support/hard_cases.hpp"

#if defined(__MINGW64__)
#include <xmmintrin.h>
#endif

namespace vecgon::fast_math_test {

using namespace support;

template <class Work>
auto with_subnormals(const Work& work) {
#if defined(__MINGW64__)
    // Its default environment leaves flush-to-zero and denormals-are-zero as they are.
    const unsigned saved = _mm_getcsr();
    _mm_setcsr(saved & ~0x8040U);
    auto result = work();
    _mm_setcsr(saved);
#else
    std::fenv_t saved;
    std::fegetenv(&saved);
    std::fesetenv(FE_DFL_ENV);
    auto result = work();
    std::fesetenv(&saved);
#endif
    return result;
}

Question next_question(Random& random) {
    const auto local_rings = [](Polygon polygon) {
        polygon.reset();
        return world_rings(polygon);
    };
    // Flush-to-zero keeps the promises only while coordinates, and so their differences, are
    // normal.
    const auto is_safe = [](Vec2 v) {
        return (v.x == 0 || std::abs(v.x) >= 0x1p-100F) && (v.y == 0 || std::abs(v.y) >= 0x1p-100F);
    };
    for (;;) {
        const auto [a, b] = hard_pair(random);
        const Vec2 point = hard_point(random, a);
        bool safe = is_safe(point);
        for (const Polygon& polygon : {a, b}) {
            safe = safe && is_safe(polygon.transform().scale) &&
                   is_safe(polygon.transform().translation);
            for (std::size_t i = 0; i < polygon.vertex_count(); ++i)
                safe = safe && is_safe(polygon.vertex(i));
        }
        if (safe) return {local_rings(a), local_rings(b), a.transform(), b.transform(), point};
    }
}

TEST(FastMathClient, GetsTheSameAnswers) {
    Random random(1);
    for (int i = 0; i < 1500; ++i) {
        const Question question = with_subnormals([&] { return next_question(random); });
        const Answers expected =
            with_subnormals([&] { return answers_without_fast_math(question); });
        ASSERT_EQ(answers_with_fast_math(question), expected) << i;
    }
}

TEST(FastMathClient, HasSubnormalCoordinatesReadAsZero) {
    const volatile float smallest = 0x1p-149F;
    if (smallest * 2 != 0) GTEST_SKIP() << "This toolchain does not turn on flush-to-zero.";
    const Question beside{
        {rectangle({-1, -1}, {0, 1})}, {rectangle({smallest, -1}, {1, 1})}, {}, {}, {}};
    EXPECT_EQ(with_subnormals([&] { return answers_without_fast_math(beside); })[0], 0U);
    EXPECT_EQ(answers_with_fast_math(beside)[0], 1U);
}

}  // namespace vecgon::fast_math_test
