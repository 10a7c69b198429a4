# The toolchain for 64-bit Windows: mingw-w64 with POSIX threads, which std::thread needs.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# A unity file can have more sections than a plain object file holds.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# Each thread gets the 8 MiB of stack that it has on Linux, which the readers' limits count on.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608,--no-insert-timestamp")
