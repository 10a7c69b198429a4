# Fails if LIBRARY has an x86-64 or ARM instruction that fuses a multiply with an add.
execute_process(COMMAND ${OBJDUMP} -d --no-show-raw-insn ${LIBRARY}
  OUTPUT_VARIABLE code COMMAND_ERROR_IS_FATAL ANY)
if(NOT code MATCHES "\tret")
  message(FATAL_ERROR "${OBJDUMP} shows no code in ${LIBRARY}")
endif()
string(REGEX MATCHALL "\t(v?fn?m(add|sub)|fml[as]|fcmla)[^\n]*" fused "${code}")
if(fused)
  message(FATAL_ERROR "The library has fused instructions: ${fused}")
endif()
