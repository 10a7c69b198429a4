# One test program for each layer, from the folder of the same name.
function(vecgon_layer_test name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  vecgon_test(${name}_tests SOURCES ${sources} LIBRARIES vecgon_${name} ${ARGN})
endfunction()

# These three share one, since each program costs more to compile than these tests do.
file(GLOB scene_sources CONFIGURE_DEPENDS model/*.cpp edit/*.cpp draw/*.cpp)
vecgon_test(scene_tests SOURCES ${scene_sources} LIBRARIES vecgon_formats vecgon_edit vecgon_draw)

vecgon_layer_test(ui)
target_compile_definitions(ui_tests PRIVATE VECGON_APP_SOURCES="${PROJECT_SOURCE_DIR}/app")
add_subdirectory(snippets)

find_package(Threads REQUIRED)
vecgon_layer_test(formats Threads::Threads)
target_sources(formats_tests PRIVATE ../fuzz/mutation_test.cpp ../fuzz/targets.cpp)
target_compile_definitions(formats_tests PRIVATE
  VECGON_FORMAT_CASES="${CMAKE_CURRENT_SOURCE_DIR}/formats/cases"
  VECGON_COMPAT="${PROJECT_SOURCE_DIR}/tests/compat"
  VECGON_FUZZ_SEEDS="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
add_subdirectory(formats/exported)
vecgon_layer_test(cli)

add_subdirectory(../fuzz fuzz)
