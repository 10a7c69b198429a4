# Builds and runs a game against the library, in both of the ways that a game can get it.
function(vecgon_client_test name)
  add_test(NAME Package.${name} COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/client ${CMAKE_CURRENT_BINARY_DIR}/${name}
    --build-generator ${CMAKE_GENERATOR}
    --build-noclean
    --build-options
      -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
      -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
      ${ARGN}
    --test-command client)
endfunction()

if(VECGON_INSTALL)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
  add_test(NAME Package.Installs COMMAND ${CMAKE_COMMAND}
    --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --component library --prefix ${prefix})
  # The flags are passed on because a sanitized library needs a sanitized program.
  vecgon_client_test(IsFoundByFindPackage
    -DCMAKE_PREFIX_PATH=${prefix} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
  add_test(NAME Package.IsRemoved COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
  set_tests_properties(Package.Installs PROPERTIES FIXTURES_SETUP installed)
  set_tests_properties(Package.IsFoundByFindPackage PROPERTIES FIXTURES_REQUIRED installed)
  set_tests_properties(Package.IsRemoved PROPERTIES FIXTURES_CLEANUP installed)
endif()

# This one compiles the library again with flags of its own, so sanitizers would add nothing.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  vecgon_client_test(WorksAsASubdirectoryOfAFastMathGame -DVECGON_SOURCE=${PROJECT_SOURCE_DIR}
    -DCMAKE_CXX_FLAGS=$<IF:$<BOOL:${MSVC}>,/fp:fast,-ffast-math>)
endif()
