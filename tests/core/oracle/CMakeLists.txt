include(${PROJECT_SOURCE_DIR}/third_party/cgal.cmake)

add_library(vecgon_oracle STATIC oracle.cpp)
vecgon_internal_target(vecgon_oracle)
target_link_libraries(vecgon_oracle PUBLIC vecgon_test_support PRIVATE CGAL::CGAL)
if(NOT MSVC)
  # Instrumenting CGAL would test nothing of ours.
  target_compile_options(vecgon_oracle PRIVATE -fno-sanitize=all -g0 -O1)
endif()
