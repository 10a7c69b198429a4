add_library(fast_math_answers OBJECT answers.cpp)
vecgon_internal_target(fast_math_answers)
target_compile_options(fast_math_answers PRIVATE -O3 -ffast-math)
target_link_libraries(fast_math_answers PRIVATE vecgon_test_support)

vecgon_test(core_fast_math_tests
  SOURCES answers.cpp fast_math_test.cpp
  LIBRARIES fast_math_answers vecgon_test_support)
target_link_options(core_fast_math_tests PRIVATE -ffast-math)
