# Fails if a public function is in no probe. LIBRARY defines those that are not inline, and HEADERS,
# an object that keeps its inline functions, the rest. RUN is unoptimised, so it names all it calls.
include(${CMAKE_CURRENT_LIST_DIR}/symbols.cmake)

read_symbols(compiled T ${LIBRARY})
read_symbols(inline W ${HEADERS})
read_symbols(called [UW] ${RUN})

set(missed ${compiled} ${inline})
list(FILTER missed INCLUDE REGEX "^vecgon::")
list(FILTER missed EXCLUDE REGEX "^vecgon::detail::")
# The standard library's templates, which are listed with their return types first.
list(FILTER missed EXCLUDE REGEX "^[^(]* std::")
set(private "vecgon::LatticeDisc::LatticeDisc(long)")
list(REMOVE_ITEM missed ${called} ${private})
if(missed)
  list(JOIN missed "\n  " lines)
  message(FATAL_ERROR "No probe in tests/core/same_bits/probes calls:\n  ${lines}")
endif()
