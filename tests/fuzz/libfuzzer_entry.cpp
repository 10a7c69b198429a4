// The entry point for libFuzzer. scripts/fuzz builds it and names the parser in VECGON_FUZZ_TARGET.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("VECGON_FUZZ_TARGET");
    const std::string fault = vecgon::app::fuzz::run_target(
        target != nullptr ? target : "json", {reinterpret_cast<const char*>(data), size});
    if (fault.empty()) return 0;
    std::fputs(fault.c_str(), stderr);
    std::abort();
}
