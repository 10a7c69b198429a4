# One test program for each layer, from the folder of the same name.
function(vecgon_layer_test name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  vecgon_test(${name}_tests SOURCES ${sources} LIBRARIES vecgon_${name} ${ARGN})
endfunction()
