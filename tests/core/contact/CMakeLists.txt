add_library(vecgon_contact_shapes STATIC shapes.cpp)
vecgon_internal_target(vecgon_contact_shapes)
target_link_libraries(vecgon_contact_shapes PUBLIC vecgon_test_support)

vecgon_test(contact_tests
  SOURCES
    distance_test.cpp
    push_out_test.cpp
    relate_test.cpp
    slide_test.cpp
    steering_test.cpp
    sweep_test.cpp
  LIBRARIES vecgon_contact_shapes)

if(VECGON_PORTABLE_TESTS_ONLY)
  return()
endif()

add_subdirectory(cgal)
vecgon_test(contact_oracle_tests
  SOURCES against_cgal_test.cpp
  LIBRARIES vecgon_contact_shapes vecgon_cgal_contact)
