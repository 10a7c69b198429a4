// A short, repeatable stand-in for scripts/fuzz. The sanitizer build runs it under ASan and UBSan.
#include <filesystem>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "platform/files.hpp"
#include "targets.hpp"

namespace vecgon::app::fuzz {
namespace {

void mutate(std::string& text, const std::string& seed, std::mt19937& random) {
    constexpr std::string_view marks = "()[]{}<>,;:=\"'\n\t -+.e09#/\\\xC2";
    const std::size_t at = random() % (text.size() + 1);
    const std::size_t length = 1 + random() % 12;
    switch (random() % 8) {
        case 0: text.resize(at); break;
        case 1:
        case 2: text.erase(at, length); break;
        case 3:
        case 4: text.insert(at, seed, random() % seed.size(), 3 * length); break;
        default: text.replace(at, random() % 2, 1, marks[random() % marks.size()]);
    }
}

TEST(Mutations, AreRefusedWithAPlaceOrSurviveEveryFormat) {
    constexpr int runs_a_seed = 400;
    const std::filesystem::recursive_directory_iterator folder(VECGON_FUZZ_SEEDS);
    const std::set<std::filesystem::path> seeds(begin(folder), end(folder));
    ASSERT_FALSE(seeds.empty());
    for (const std::filesystem::path& path : seeds) {
        if (is_directory(path)) continue;
        const std::string seed = read_file(path.string()).value();
        ASSERT_EQ(fault_on(seed), "") << path;
        std::mt19937 random(1);
        for (int run = 0; run < runs_a_seed; ++run) {
            std::string text = seed;
            for (int edits = 1 + run % 4; edits > 0; --edits) mutate(text, seed, random);
            ASSERT_EQ(fault_on(text), "") << "on:\n" << text;
        }
    }
}

}  // namespace
}  // namespace vecgon::app::fuzz
