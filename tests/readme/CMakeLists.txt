# Compiles and runs the example in README.md.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
file(READ ${PROJECT_SOURCE_DIR}/README.md readme)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${readme}")
set(example "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT example.cpp CONTENT "@example@" @ONLY)

add_executable(readme_example ${CMAKE_CURRENT_BINARY_DIR}/example.cpp)
vecgon_warnings(readme_example)
target_link_libraries(readme_example PRIVATE vecgon::core)
add_test(NAME Readme.Example COMMAND readme_example)
set_tests_properties(Readme.Example PROPERTIES PASS_REGULAR_EXPRESSION "^hit at t = 0.25\n$")
