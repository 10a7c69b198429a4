# Only scripts/fuzz builds this, with clang. Other builds list it so that the linters see it.
add_executable(fuzzer EXCLUDE_FROM_ALL libfuzzer_entry.cpp targets.cpp)
vecgon_internal_target(fuzzer)
target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzzer PRIVATE vecgon_formats)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
