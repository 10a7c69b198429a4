find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)
include(${PROJECT_SOURCE_DIR}/third_party/cgal.cmake)
find_package(Boost CONFIG REQUIRED)
find_library(GEOS_C_LIBRARY geos_c REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
find_path(GEOS_C_INCLUDE_DIR geos_c.h REQUIRED)

if(NOT TARGET vecgon_test_support)
  add_subdirectory(../core/support support)
endif()
if(NOT TARGET vecgon_oracle)
  add_subdirectory(../core/oracle oracle)
endif()

add_executable(vecgon_bench
  boost.cpp
  cgal.cpp
  contact_rows.cpp
  convex_rows.cpp
  geos.cpp
  main.cpp
  outline_rows.cpp
  pair_pool.cpp
  pair_rows.cpp
  point_rows.cpp
  region_rows.cpp
  report.cpp
  run.cpp
  scaling_rows.cpp
  scene_rows.cpp
  slide_rows.cpp
  world_rows.cpp
  wrong_answers.cpp)
vecgon_internal_target(vecgon_bench)
set_source_files_properties(boost.cpp cgal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The peers must be given the same world vertices as vecgon, to the bit.
target_compile_options(vecgon_bench PRIVATE -ffp-contract=off)
target_include_directories(vecgon_bench SYSTEM PRIVATE ${GEOS_C_INCLUDE_DIR})
target_link_libraries(vecgon_bench PRIVATE
  vecgon_cgal_contact
  vecgon_oracle benchmark::benchmark box2d::box2d Boost::headers CGAL::CGAL
  ${CLIPPER_LIBRARY} ${GEOS_C_LIBRARY})

if(VECGON_BUILD_APP)
  add_subdirectory(sandbox)
  add_subdirectory(app)
endif()
