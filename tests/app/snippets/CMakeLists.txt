# Compiles and runs what "Copy as C++" gives.
add_executable(generate_snippets generate.cpp)
vecgon_internal_target(generate_snippets)
target_include_directories(generate_snippets PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(generate_snippets PRIVATE vecgon_formats GTest::gtest)

add_custom_command(OUTPUT snippets.cpp COMMAND generate_snippets snippets.cpp DEPENDS generate_snippets)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/snippets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
vecgon_test(snippet_tests SOURCES snippet_test.cpp ${CMAKE_CURRENT_BINARY_DIR}/snippets.cpp LIBRARIES vecgon_formats)
