find_package(GTest REQUIRED)
include(GoogleTest)
# For a preset whose program is optimised, and whose tests need not be.
add_compile_options(${VECGON_TEST_OPTIONS})

# A GoogleTest program whose tests CTest runs one by one.
function(vecgon_test target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${target} ${arg_SOURCES})
  vecgon_internal_target(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

add_subdirectory(core)
add_subdirectory(compat)
add_subdirectory(docs)
if(VECGON_BUILD_APP)
  add_subdirectory(app)
  add_subdirectory(e2e)
endif()
