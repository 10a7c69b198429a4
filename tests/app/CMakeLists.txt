# One test program for each layer, from the folder of the same name.
function(vecgon_layer_test name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  vecgon_test(${name}_tests SOURCES ${sources} LIBRARIES vecgon_${name} ${ARGN})
endfunction()

# The time goes into compiling these tests, not into running their own lines.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

vecgon_layer_test(model vecgon_formats)
vecgon_layer_test(edit vecgon_formats)
vecgon_layer_test(draw vecgon_formats)
vecgon_layer_test(ui)
add_subdirectory(snippets)
