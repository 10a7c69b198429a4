# Compiles and runs each program in these pages. It must print the text block that follows it.

# Moves the first block in `language` out of the variable `rest`, and into `block`.
function(take_block language)
  string(REGEX MATCH "```${language}\n([^`]*)```(.*)" found "${rest}")
  set(block "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(rest "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

foreach(page README.md docs/library.md docs/world.md docs/walking.md docs/regions.md docs/helpers.md
    docs/recordings.md)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  file(READ ${PROJECT_SOURCE_DIR}/${page} rest)
  get_filename_component(name ${page} NAME_WE)
  set(number 0)
  while(rest MATCHES "```cpp\n")
    math(EXPR number "${number} + 1")
    set(example ${name}_example_${number})
    take_block(cpp)
    file(CONFIGURE OUTPUT ${example}.cpp CONTENT "@block@" @ONLY)
    add_executable(${example} ${CMAKE_CURRENT_BINARY_DIR}/${example}.cpp)
    vecgon_warnings(${example})
    target_link_libraries(${example} PRIVATE vecgon::core)

    take_block(text)
    string(REGEX REPLACE "([][().*+?^$|])" "\\\\\\1" pattern "${block}")
    string(REPLACE "\n" "\r?\n" pattern "${pattern}")
    add_test(NAME Docs.${example} COMMAND ${example})
    set_tests_properties(Docs.${example} PROPERTIES PASS_REGULAR_EXPRESSION "^${pattern}$")
  endwhile()
endforeach()

if(TARGET vecgon AND NOT VECGON_PORTABLE_TESTS_ONLY)
  find_package(box2d REQUIRED)
  add_executable(box2d_bullet ${PROJECT_SOURCE_DIR}/docs/examples/box2d_bullet.cpp)
  vecgon_warnings(box2d_bullet)
  target_link_libraries(box2d_bullet PRIVATE vecgon::core box2d::box2d)
  add_test(NAME Docs.box2d_bullet COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bullet_test.sh
    $<TARGET_FILE:box2d_bullet> $<TARGET_FILE:vecgon>)
endif()
