# Fails if LIBRARY calls a function of the system whose bits can differ from one system to another.
include(${CMAKE_CURRENT_LIST_DIR}/symbols.cmake)

set(inexact "a?(sin|cos|tan)h?|atan2|sincos(_stret)?|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot")
string(APPEND inexact "|erfc?|[lt]gamma")
# IEEE 754 specifies these, but not every system follows it, and ilogb's special cases are left open.
set(doubtful "sqrt|fma|fmod|remainder|remquo|fmin|fmax|ilogb")

read_symbols(called U ${LIBRARY})
list(FILTER called INCLUDE REGEX "^(_*imp)?_*(${inexact}|${doubtful})[fl]?(_finite)?$")
if(called)
  message(FATAL_ERROR "The library calls the system's ${called}. See core/src/math/elementary.hpp.")
endif()
