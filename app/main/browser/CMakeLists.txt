# vecgon.html: the program as WebAssembly, its script and the notices, in one file.

add_executable(vecgon_wasm keys.cpp main.cpp)
vecgon_internal_target(vecgon_wasm)
target_link_libraries(vecgon_wasm PRIVATE vecgon_main workerfs.js)
# Above -O2, Emscripten renames the imports and exports by which the script knows the program.
target_link_options(vecgon_wasm PRIVATE -O2 --no-entry
  -sMODULARIZE -sEXPORT_NAME=createRuntime -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8 -sFORCE_FILESYSTEM
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)

include(${PROJECT_SOURCE_DIR}/third_party/notices.cmake)
vecgon_notices(${CMAKE_CURRENT_BINARY_DIR}/notices.txt)
find_program(NODE_PROGRAM node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(page ${PROJECT_SOURCE_DIR}/app/platform/browser/page)
file(GLOB page_sources CONFIGURE_DEPENDS ${page}/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/vecgon.html
  COMMAND ${NODE_PROGRAM} ${page}/assemble.mjs ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_BINARY_DIR}/vecgon.html
  DEPENDS vecgon_wasm ${page_sources} ${PROJECT_SOURCE_DIR}/packaging/vecgon.svg)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/vecgon.html)
