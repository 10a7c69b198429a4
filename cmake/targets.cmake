# Settings that all of the project's own targets share. None of them reaches a dependent target.

function(vecgon_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${VECGON_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${VECGON_WERROR}>:-Werror>)
  endif()
endfunction()

# For the program and the tests, whose dependencies' headers cost more to parse than their own code.
function(vecgon_internal_target target)
  vecgon_warnings(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${VECGON_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()
