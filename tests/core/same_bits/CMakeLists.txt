# The run of every public function, whose checksum is the same on every platform.
add_library(same_bits_run STATIC
  dice.cpp
  inputs.cpp
  probes/helpers.cpp
  probes/math.cpp
  probes/motion.cpp
  probes/polygon.cpp
  probes/query.cpp
  probes/shape.cpp
  probes/walk.cpp
  probes/world.cpp
  rings.cpp
  run.cpp)
vecgon_internal_target(same_bits_run)
target_include_directories(same_bits_run PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(same_bits_run PUBLIC vecgon::core)
if(NOT MSVC)
  # The inputs must not depend on the build, and the coverage check reads the calls from the objects.
  target_compile_options(same_bits_run PRIVATE -O0 -fno-fast-math -ffp-contract=off -fno-lto)
endif()

add_executable(same_bits main.cpp)
vecgon_warnings(same_bits)
target_link_libraries(same_bits PRIVATE same_bits_run)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS checksums.txt)
file(READ checksums.txt pinned)
file(CONFIGURE OUTPUT pinned_checksums.hpp @ONLY
  CONTENT "#pragma once\ninline constexpr const char* pinned_checksums = R\"(@pinned@)\";\n")
vecgon_test(core_same_bits_tests SOURCES same_bits_test.cpp LIBRARIES same_bits_run)
target_include_directories(core_same_bits_tests PRIVATE
  ${PROJECT_SOURCE_DIR}/core/src ${CMAKE_CURRENT_BINARY_DIR})

function(check_library name script)
  add_test(NAME SameBits.${name} COMMAND ${CMAKE_COMMAND} -DLIBRARY=$<TARGET_FILE:vecgon_core>
    -DNM=${CMAKE_NM} ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endfunction()

if(NOT MSVC)
  check_library(NeedNoInexactSystemMath check_system_math.cmake)
endif()
if(CMAKE_OBJDUMP AND NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|aarch64|arm64")
  check_library(NeedNoFusedInstruction check_fusing.cmake -DOBJDUMP=${CMAKE_OBJDUMP})
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE includes)
  list(JOIN includes "" includes)
  file(CONFIGURE OUTPUT all_headers.cpp CONTENT "@includes@" @ONLY)
  add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
  target_link_libraries(all_headers PRIVATE vecgon::core)
  target_compile_options(all_headers PRIVATE -O0 -fkeep-inline-functions -fno-lto)
  check_library(AreCheckedForEveryPublicFunction check_coverage.cmake
    -DHEADERS=$<TARGET_OBJECTS:all_headers> -DRUN=$<TARGET_FILE:same_bits_run>)
endif()
