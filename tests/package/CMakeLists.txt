# Builds and runs a game against the installed library. scripts/checks/game tries the other ways too.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME Package.Installs COMMAND ${CMAKE_COMMAND}
  --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --component library --prefix ${prefix})
add_test(NAME Package.IsFoundByFindPackage COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/game ${CMAKE_CURRENT_BINARY_DIR}/game
  --build-generator ${CMAKE_GENERATOR}
  # The flags are passed on because a sanitized library needs a sanitized program.
  --build-options -DCMAKE_PREFIX_PATH=${prefix}
    -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}"
  --test-command game)
add_test(NAME Package.IsRemoved COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
set_tests_properties(Package.Installs PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(Package.IsFoundByFindPackage PROPERTIES FIXTURES_REQUIRED installed)
set_tests_properties(Package.IsRemoved PROPERTIES FIXTURES_CLEANUP installed)

# Listed so that the linters see it.
add_library(game_source OBJECT EXCLUDE_FROM_ALL game/main.cpp)
target_link_libraries(game_source PRIVATE vecgon::core)
