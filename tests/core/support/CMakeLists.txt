# Generators of input, for the tests and the benchmarks.
add_library(vecgon_test_support STATIC
  contact_shapes.cpp hard_cases.cpp levels.cpp outlines.cpp scenes.cpp shapes.cpp stage.cpp
  tight_spots.cpp wanderer.cpp)
vecgon_internal_target(vecgon_test_support)
target_include_directories(vecgon_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(vecgon_test_support PUBLIC vecgon::core)
