file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
vecgon_test(windows_tests SOURCES ${sources} LIBRARIES vecgon_platform)
target_compile_definitions(windows_tests PRIVATE
  VECGON_PROGRAM="$<TARGET_FILE:vecgon>" VECGON_LOCKER="$<TARGET_FILE:locker>")
add_dependencies(windows_tests vecgon locker)

add_executable(locker locker.cpp)
vecgon_internal_target(locker)
target_link_libraries(locker PRIVATE vecgon_platform)
