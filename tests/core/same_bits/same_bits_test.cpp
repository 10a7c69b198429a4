#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include "core/same_bits/run.hpp"
#include "kernels/kernels.hpp"
#include "pinned_checksums.hpp"

namespace vecgon::same_bits {

/// The lines of `text` that `other` lacks.
std::string lines_only_in(const std::string& text, const std::string& other) {
    std::istringstream lines(text);
    std::string found;
    for (std::string line; std::getline(lines, line);) {
        if (other.find(line + '\n') == std::string::npos) found += line + '\n';
    }
    return found;
}

TEST(SameBits, ComeFromEveryFunctionOnEveryVectorPath) {
    // The last path is the one that was chosen, so it is left in place.
    for (const detail::Kernels* path : detail::available_kernels()) {
        detail::chosen_kernels() = *path;
        const std::string found = checksums();
        EXPECT_TRUE(found == pinned_checksums)
            << "The " << path->name << " path gives\n"
            << lines_only_in(found, pinned_checksums) << "where checksums.txt has\n"
            << lines_only_in(pinned_checksums, found);
    }
}

}  // namespace vecgon::same_bits
