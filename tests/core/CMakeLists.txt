option(VECGON_PORTABLE_TESTS_ONLY "Build just the core tests that need only GoogleTest" OFF)

add_subdirectory(support)
add_subdirectory(contact)

# These need only GoogleTest, so they also run on other processors and systems.
vecgon_test(core_tests
  SOURCES
    pairs_test.cpp
    segment_test.cpp
  LIBRARIES vecgon_test_support)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

if(VECGON_PORTABLE_TESTS_ONLY)
  return()
endif()

add_subdirectory(oracle)
find_package(nlohmann_json REQUIRED)

vecgon_test(core_oracle_tests
  SOURCES
    oracle/query_test.cpp
  LIBRARIES vecgon_oracle nlohmann_json::nlohmann_json)
target_include_directories(core_oracle_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
