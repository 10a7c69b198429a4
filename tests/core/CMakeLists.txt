option(VECGON_PORTABLE_TESTS_ONLY "Build just the core tests that need only GoogleTest" OFF)

add_subdirectory(support)

# These need only GoogleTest, so they also run on other processors and systems.
vecgon_test(core_tests
  SOURCES
    convert_test.cpp
    kernels/kernels_test.cpp
    math/aabb_test.cpp
    math/angle_test.cpp
    math/bounds_test.cpp
    math/elementary_test.cpp
    math/lattice_disc_test.cpp
    math/ordering_test.cpp
    math/polar_test.cpp
    math/projection_test.cpp
    math/segment_test.cpp
    math/transform_test.cpp
    math/vec2_test.cpp
    polygon/has_area_test.cpp
    polygon/measure_test.cpp
    polygon/outlines_test.cpp
    polygon/polygon_test.cpp
    polygon/suspect_edges_test.cpp
    polygon/validate_test.cpp
    print_test.cpp
    world/pairs_test.cpp
  LIBRARIES vecgon_test_support)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  vecgon_test(core_thread_tests
    SOURCES threads_test.cpp
    LIBRARIES vecgon_test_support Threads::Threads)
endif()

vecgon_test(core_query_tests
  SOURCES
    motion/motion_test.cpp
    motion/slide_test.cpp
    motion/smoothing_test.cpp
    motion/steering_test.cpp
    query/distance_test.cpp
    query/large_level_test.cpp
    query/push_out_test.cpp
    query/query_test.cpp
    query/relate_test.cpp
    query/sweep_test.cpp
  LIBRARIES vecgon_test_support)
target_include_directories(core_query_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

vecgon_test(core_world_tests
  SOURCES
    motion/tight_spots_test.cpp
    motion/world_slide_test.cpp
    polygon/shape_test.cpp
    query/round_test.cpp
    query/turning_test.cpp
    recorder_test.cpp
    world/queries_test.cpp
    world/world_test.cpp
  LIBRARIES vecgon_test_support)

vecgon_test(core_walk_tests
  SOURCES
    motion/camera_test.cpp
    motion/platformer_test.cpp
    motion/platforms_test.cpp
    motion/random_walks_test.cpp
    motion/walk_test.cpp
  LIBRARIES vecgon_test_support)

add_subdirectory(../fuzz/regions fuzz)
vecgon_test(core_region_tests
  SOURCES
    region/booleans_test.cpp
    region/offset_test.cpp
    region/outlines_test.cpp
    region/random_calls_test.cpp
    region/triangles_test.cpp
  LIBRARIES vecgon_region_checks)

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

add_subdirectory(same_bits)

if(NOT MSVC)
  add_subdirectory(fast_math)
endif()

if(VECGON_PORTABLE_TESTS_ONLY)
  return()
endif()

if(VECGON_INSTALL)
  add_subdirectory(../package package)
endif()

find_package(box2d REQUIRED)
find_package(glm REQUIRED)
# SFML's vectors are templates, and its package and targets changed their names in version 3.
find_path(SFML_INCLUDE_DIR SFML/System/Vector2.hpp REQUIRED)
vecgon_test(core_engine_tests
  SOURCES engines_test.cpp
  LIBRARIES vecgon::core box2d::box2d glm::glm)
target_include_directories(core_engine_tests SYSTEM PRIVATE ${SFML_INCLUDE_DIR})

add_subdirectory(oracle)
find_package(nlohmann_json REQUIRED)

vecgon_test(core_oracle_tests
  SOURCES
    oracle/contact_test.cpp
    oracle/external_test.cpp
    oracle/outline_test.cpp
    oracle/query_test.cpp
    oracle/region_test.cpp
    oracle/round_test.cpp
    oracle/segment_test.cpp
  LIBRARIES vecgon_cgal_contact vecgon_oracle nlohmann_json::nlohmann_json)
target_include_directories(core_oracle_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
