// The entry point for libFuzzer. scripts/fuzz builds and runs it.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string fault =
        vecgon::app::fuzz::fault_on({reinterpret_cast<const char*>(data), size});
    if (fault.empty()) return 0;
    std::fputs(fault.c_str(), stderr);
    std::abort();
}
