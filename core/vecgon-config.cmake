include("${CMAKE_CURRENT_LIST_DIR}/vecgon-targets.cmake")
