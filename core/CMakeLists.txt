add_library(vecgon_core STATIC
  src/aabb.cpp
  src/angle.cpp
  src/blocked_moves.cpp
  src/cast.cpp
  src/edge_tree.cpp
  src/edge_view.cpp
  src/escape.cpp
  src/exact.cpp
  src/gap.cpp
  src/impact.cpp
  src/kernels.cpp
  src/kernels/avx2.cpp
  src/kernels/neon.cpp
  src/kernels/plain.cpp
  src/kernels/sse2.cpp
  src/lattice_disc.cpp
  src/measure.cpp
  src/motion.cpp
  src/nearest.cpp
  src/open_moves.cpp
  src/outline.cpp
  src/pairs.cpp
  src/pieces.cpp
  src/point_grid.cpp
  src/polar.cpp
  src/polygon.cpp
  src/pose.cpp
  src/quartic.cpp
  src/query.cpp
  src/rays.cpp
  src/relate.cpp
  src/segment.cpp
  src/slide.cpp
  src/steering.cpp
  src/strips.cpp
  src/sweep.cpp
  src/transform.cpp
  src/validate.cpp
  src/vec2.cpp
)
add_library(vecgon::core ALIAS vecgon_core)
set_target_properties(vecgon_core PROPERTIES
  EXPORT_NAME core
  POSITION_INDEPENDENT_CODE ON
  # Link-time optimisation could inline a predicate into a caller that is built with fast-math, and
  # the kernels' sources each set their own instruction set.
  INTERPROCEDURAL_OPTIMIZATION OFF
  UNITY_BUILD OFF)
target_compile_features(vecgon_core PUBLIC cxx_std_20)
target_include_directories(vecgon_core PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(vecgon_core PRIVATE src)
vecgon_warnings(vecgon_core)

# These follow a game's own CMAKE_CXX_FLAGS on the command line, and so override them.
if(MSVC)
  target_compile_options(vecgon_core PRIVATE /fp:precise)
else()
  target_compile_options(vecgon_core PRIVATE
    -fno-exceptions -fno-rtti -fno-fast-math -ffp-contract=off -fno-math-errno -fno-lto)
endif()

if(VECGON_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/vecgon)
  install(TARGETS vecgon_core EXPORT vecgon COMPONENT library)
  install(DIRECTORY include/vecgon TYPE INCLUDE COMPONENT library)
  install(EXPORT vecgon NAMESPACE vecgon:: FILE vecgon-targets.cmake DESTINATION ${package_dir}
    COMPONENT library)
  write_basic_package_version_file(vecgon-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT library)
  install(FILES vecgon-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/vecgon-config-version.cmake
    DESTINATION ${package_dir} COMPONENT library)
endif()
