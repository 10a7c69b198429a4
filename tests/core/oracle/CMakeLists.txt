include(${PROJECT_SOURCE_DIR}/third_party/cgal.cmake)

add_library(vecgon_oracle STATIC oracle.cpp)
vecgon_internal_target(vecgon_oracle)
target_link_libraries(vecgon_oracle PUBLIC vecgon_test_support PRIVATE CGAL::CGAL)
if(NOT MSVC)
  # Instrumenting CGAL would test nothing of ours.
  target_compile_options(vecgon_oracle PRIVATE -fno-sanitize=all -g0 -O1)
endif()

add_library(vecgon_cgal_contact STATIC cgal_contact.cpp cgal_regions.cpp)
vecgon_internal_target(vecgon_cgal_contact)
target_link_libraries(vecgon_cgal_contact PUBLIC vecgon_test_support PRIVATE CGAL::CGAL)
target_compile_definitions(vecgon_cgal_contact PRIVATE CGAL_NDEBUG)
if(NOT MSVC)
  # Instrumenting CGAL would test nothing of ours. It is fully optimised only when it is to be timed.
  target_compile_options(vecgon_cgal_contact PRIVATE -fno-sanitize=all -g0)
  if(NOT VECGON_BUILD_BENCHMARKS)
    # At -Og, GCC sees uninitialised values inside CGAL's templates.
    target_compile_options(vecgon_cgal_contact PRIVATE
      -Og $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
endif()
