include(${PROJECT_SOURCE_DIR}/third_party/dependencies.cmake)

# One static library for each folder. Their links give the only directions that includes may go.
function(vecgon_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  if(NOT arg_SOURCES)
    file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS ${name}/*.cpp)
  endif()
  add_library(vecgon_${name} STATIC ${arg_SOURCES})
  vecgon_internal_target(vecgon_${name})
  target_include_directories(vecgon_${name} PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(vecgon_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Writes `{"name", "text"},` for each file, to be included in an array.
function(vecgon_embed output)
  set(entries "")
  foreach(path IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    get_filename_component(name ${path} NAME_WE)
    file(READ ${path} text)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
endfunction()

set(scenes polygons cross vectors polar seek missile disc tunnelling stuck touching hairline
  homing smoothing intercept stick playground crowd)
list(TRANSFORM scenes REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/scenes/\\1.vecgon")
vecgon_embed(builtin_scenes.inc ${scenes})

vecgon_layer(base PUBLIC vecgon::core fmt::fmt tl::expected PRIVATE FastFloat::fast_float utf8cpp)

# The files at the top of platform/, and those in this system's folder.
set(system posix)
file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.cpp platform/${system}/*.cpp)
vecgon_layer(platform SOURCES ${platform_sources} PUBLIC vecgon_base PRIVATE Threads::Threads)

vecgon_layer(canvas PUBLIC vecgon_base)
vecgon_layer(queries PUBLIC vecgon_canvas)
if(NOT MSVC)
  # The float test that the sandbox compares with must round each product, as it is written. So must
  # the motion that "Copy as C++" repeats.
  target_compile_options(vecgon_queries PUBLIC -ffp-contract=off)
endif()
vecgon_layer(motion PUBLIC vecgon_queries)

file(GLOB kind_folders LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/items CONFIGURE_DEPENDS items/*)
list(FILTER kind_folders EXCLUDE REGEX "\\.")
list(TRANSFORM kind_folders REPLACE "(.+)" "#include \"items/\\1/\\1.hpp\"\n")
list(JOIN kind_folders "" kind_includes)
file(CONFIGURE OUTPUT kinds/kind_headers.inc CONTENT "@kind_includes@" @ONLY)
vecgon_layer(items PUBLIC vecgon_motion)
target_include_directories(vecgon_items PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/kinds)

vecgon_layer(scene PUBLIC vecgon_items)
vecgon_layer(formats PUBLIC vecgon_scene vecgon_platform
  PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd Iconv::Iconv)
vecgon_layer(edit PUBLIC vecgon_scene)
vecgon_layer(cli PUBLIC vecgon_formats PRIVATE CLI11::CLI11)
target_compile_definitions(vecgon_cli PRIVATE VECGON_VERSION="${PROJECT_VERSION}")

vecgon_embed(default_layout.inc ${PROJECT_SOURCE_DIR}/imgui.ini)
vecgon_layer(ui PUBLIC vecgon_formats vecgon_edit vecgon_imgui)
vecgon_layer(render PUBLIC vecgon_canvas vecgon_platform vecgon_glad PRIVATE PkgConfig::stb)

add_executable(vecgon main/desktop.cpp main/program.cpp main/window.cpp)
vecgon_internal_target(vecgon)
target_link_libraries(vecgon PRIVATE vecgon_cli vecgon_ui vecgon_render glfw)
set_target_properties(vecgon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
if(VECGON_INSTALL)
  install(TARGETS vecgon COMPONENT program)
  install(FILES ${scenes} DESTINATION ${CMAKE_INSTALL_DATADIR}/vecgon/scenes COMPONENT program)
endif()
