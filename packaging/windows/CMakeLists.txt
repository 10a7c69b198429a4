# The program's icon, version and manifest, and the zip that CPack makes.

enable_language(RC)
find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)
set(here ${CMAKE_CURRENT_BINARY_DIR})

set(drawing ${PROJECT_SOURCE_DIR}/packaging/vecgon.svg)
foreach(size 16 20 24 32 40 48 64 256)
  add_custom_command(OUTPUT ${size}.png DEPENDS ${drawing} VERBATIM
    COMMAND ${RSVG_CONVERT_PROGRAM} --width ${size} --height ${size} --output ${size}.png ${drawing})
  list(APPEND pictures ${size}.png)
endforeach()
# The largest stays a PNG.
list(TRANSFORM pictures PREPEND --raw= AT -1 OUTPUT_VARIABLE icon_parts)
add_custom_command(OUTPUT vecgon.ico DEPENDS ${pictures} VERBATIM
  COMMAND ${ICOTOOL_PROGRAM} --create --output vecgon.ico ${icon_parts})

file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright" LIMIT_COUNT 1)
configure_file(vecgon.manifest.in vecgon.manifest @ONLY)
configure_file(vecgon.rc.in vecgon.rc @ONLY)
set_source_files_properties(${here}/vecgon.rc PROPERTIES
  OBJECT_DEPENDS "${here}/vecgon.ico;${here}/vecgon.manifest")
add_library(vecgon_resources OBJECT ${here}/vecgon.rc ${here}/vecgon.ico)

target_link_libraries(vecgon PRIVATE vecgon_resources)
target_link_options(vecgon PRIVATE $<$<CONFIG:Release>:-s>)
set_target_properties(vecgon PROPERTIES WIN32_EXECUTABLE ON)

include(${PROJECT_SOURCE_DIR}/third_party/notices.cmake)
vecgon_notices(${here}/NOTICES.txt)

# A component of its own, since all of it goes in one folder, and the library stays out.
install(TARGETS vecgon DESTINATION . COMPONENT zip)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${here}/NOTICES.txt DESTINATION . COMPONENT zip)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt COMPONENT zip)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/app/scenes DESTINATION . COMPONENT zip)

set(CPACK_GENERATOR ZIP)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} vecgon zip /)
set(CPACK_PACKAGE_FILE_NAME vecgon-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
