// `same_bits` prints what checksums.txt should hold. `same_bits NAME` prints each result of one
// probe, to be compared with another build's.

#include <cstdio>
#include <string>

#include "core/same_bits/run.hpp"

int main(int argc, char** argv) {
    using namespace vecgon::same_bits;
    const std::string text = argc > 1 ? results_of(argv[1]) : checksums();
    if (text.empty()) {
        std::fputs("No probe has that name. They are listed in checksums.txt.\n", stderr);
        return 1;
    }
    std::fputs(text.c_str(), stdout);
}
