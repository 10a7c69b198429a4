# These need only GoogleTest, so they also run on other processors and systems.
vecgon_test(core_tests
  SOURCES
    segment_test.cpp
  LIBRARIES vecgon::core)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
