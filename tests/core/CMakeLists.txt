option(VECGON_PORTABLE_TESTS_ONLY "Build just the core tests that need only GoogleTest" OFF)

add_subdirectory(support)
add_subdirectory(contact)

find_package(Threads REQUIRED)

# These need only GoogleTest, so they also run on other processors and systems.
vecgon_test(core_tests
  SOURCES
    aabb_test.cpp
    angle_test.cpp
    kernels_test.cpp
    lattice_disc_test.cpp
    measure_test.cpp
    motion_test.cpp
    pairs_test.cpp
    polar_test.cpp
    polygon_test.cpp
    query_test.cpp
    segment_test.cpp
    threads_test.cpp
    transform_test.cpp
    validate_test.cpp
    vec2_test.cpp
  LIBRARIES vecgon_test_support Threads::Threads)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

vecgon_test(core_allocation_tests SOURCES allocation_test.cpp LIBRARIES vecgon_test_support)

# Each public header compiles alone.
file(GLOB headers RELATIVE ${PROJECT_SOURCE_DIR}/core/include CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/core/include/vecgon/*.hpp)
add_library(headers_alone OBJECT)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <@header@>\n" @ONLY)
  target_sources(headers_alone PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
endforeach()
vecgon_warnings(headers_alone)
target_link_libraries(headers_alone PRIVATE vecgon::core)

if(NOT MSVC)
  add_subdirectory(fast_math)
endif()

if(VECGON_PORTABLE_TESTS_ONLY)
  return()
endif()

if(VECGON_INSTALL)
  add_subdirectory(../package package)
endif()
add_subdirectory(oracle)
find_package(nlohmann_json REQUIRED)

vecgon_test(core_oracle_tests
  SOURCES
    oracle/external_test.cpp
    oracle/outline_test.cpp
    oracle/query_test.cpp
    oracle/segment_test.cpp
  LIBRARIES vecgon_oracle nlohmann_json::nlohmann_json)
target_include_directories(core_oracle_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
