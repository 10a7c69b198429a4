add_library(vecgon_core STATIC
  src/exact/big_integer.cpp
  src/exact/expansion.cpp
  src/exact/predicates.cpp
  src/exact/reach.cpp
  src/kernels/avx2.cpp
  src/kernels/kernels.cpp
  src/kernels/neon.cpp
  src/kernels/plain.cpp
  src/kernels/sse2.cpp
  src/kernels/wasm.cpp
  src/math/aabb.cpp
  src/math/angle.cpp
  src/math/bounds.cpp
  src/math/elementary.cpp
  src/math/lattice_disc.cpp
  src/math/ordering.cpp
  src/math/polar.cpp
  src/math/projection.cpp
  src/math/segment.cpp
  src/math/transform.cpp
  src/math/vec2.cpp
  src/motion/camera.cpp
  src/motion/motion.cpp
  src/motion/platformer.cpp
  src/motion/slide/among_polygons.cpp
  src/motion/slide/faces.cpp
  src/motion/slide/in_world.cpp
  src/motion/slide/one_way.cpp
  src/motion/slide/parts.cpp
  src/motion/slide/settle.cpp
  src/motion/slide/slide.cpp
  src/motion/slide/surface.cpp
  src/motion/slide/surroundings.cpp
  src/motion/slide/trail.cpp
  src/motion/smoothing.cpp
  src/motion/steering.cpp
  src/motion/walk/contacts.cpp
  src/motion/walk/footing.cpp
  src/motion/walk/ledge.cpp
  src/motion/walk/platforms.cpp
  src/motion/walk/stride.cpp
  src/motion/walk/walk.cpp
  src/outline/edge_tree.cpp
  src/outline/outline.cpp
  src/outline/point_grid.cpp
  src/outline/pose.cpp
  src/outline/unpaired_edges.cpp
  src/polygon/edge_view.cpp
  src/polygon/has_area.cpp
  src/polygon/measure.cpp
  src/polygon/outlines.cpp
  src/polygon/polygon.cpp
  src/polygon/sectors.cpp
  src/polygon/shape.cpp
  src/polygon/suspect_edges.cpp
  src/polygon/validate.cpp
  src/query/back_off.cpp
  src/query/cast.cpp
  src/query/convex.cpp
  src/query/gap.cpp
  src/query/nearest.cpp
  src/query/push_out/free_space.cpp
  src/query/push_out/minkowski.cpp
  src/query/push_out/push_out.cpp
  src/query/push_out/round.cpp
  src/query/push_out/round_obstacle.cpp
  src/query/push_out/sharp.cpp
  src/query/push_out/strip_edges.cpp
  src/query/push_out/trapezoids.cpp
  src/query/query.cpp
  src/query/relate.cpp
  src/query/round/distance.cpp
  src/query/round/impact.cpp
  src/query/sweep.cpp
  src/query/time_of_impact.cpp
  src/query/tunnelling.cpp
  src/query/turning/turning.cpp
  src/recorder/lines.cpp
  src/recorder/recorder.cpp
  src/recorder/watch_world.cpp
  src/region/booleans.cpp
  src/region/cracks.cpp
  src/region/hull.cpp
  src/region/nesting.cpp
  src/region/offset.cpp
  src/region/overlay/arrangement.cpp
  src/region/overlay/chains.cpp
  src/region/overlay/noding.cpp
  src/region/overlay/snap_rounding.cpp
  src/region/rings.cpp
  src/region/simplify.cpp
  src/region/specks.cpp
  src/region/trace.cpp
  src/region/triangles/convex_pieces.cpp
  src/region/triangles/delaunay.cpp
  src/region/triangles/in_circle.cpp
  src/region/triangles/scan.cpp
  src/region/triangles/scan_order.cpp
  src/world/box_tree.cpp
  src/world/broad_phase.cpp
  src/world/casts.cpp
  src/world/find.cpp
  src/world/pairs.cpp
  src/world/world.cpp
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
# RTTI is left to the game: without it, a shared_ptr made here would stop one that is built with UBSan.
if(MSVC)
  target_compile_options(vecgon_core PRIVATE /fp:precise)
else()
  target_compile_options(vecgon_core PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno -fno-lto)
endif()

if(EMSCRIPTEN)
  # Emscripten catches nothing unless asked, and refuses -fno-exceptions beside -fwasm-exceptions.
  target_compile_options(vecgon_core PRIVATE -msimd128)
elseif(NOT MSVC)
  target_compile_options(vecgon_core PRIVATE -fno-exceptions)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Without the first, GCC inlines none of the library's functions in position-independent code. Its
  # vectoriser fuses multiplies with adds in spite of -ffp-contract=off, and it loads pairs of
  # numbers that were just stored singly, which stalls the processor.
  target_compile_options(vecgon_core PRIVATE -fno-semantic-interposition -fno-tree-slp-vectorize)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86|AMD64|amd64|i.86)")
    target_compile_options(vecgon_core PRIVATE -mno-fma -mno-fma4 -mno-avx512f)
  endif()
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
