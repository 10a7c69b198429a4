#include "math/ordering.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"
#include "core/support/random.hpp"

namespace vecgon::ordering_test {

using namespace detail;
using namespace support;

TEST(Ordering, SortingKeepsTiesInOrderAtEveryLength) {
    Random random(1);
    for (int size = 0; size < 80; ++size) {
        std::vector<std::pair<int, int>> items;
        items.reserve(80);
        for (int i = 0; i < size; ++i) items.emplace_back(random.integer(0, 5), i);
        auto expected = items;
        std::sort(expected.begin(), expected.end());
        sort_stably(items, [](auto a, auto b) { return a.first < b.first; });
        ASSERT_EQ(items, expected);
    }
}

TEST(Ordering, SelectsTheLeastItems) {
    Random random(4);
    for (int round = 0; round < 500; ++round) {
        std::vector<int> items(1 + random.index(100));
        for (int& item : items) item = random.integer(0, round);
        auto expected = items;
        std::sort(expected.begin(), expected.end());
        const std::size_t count = random.index(items.size());
        select_least(std::span(items), count, std::less());
        std::ranges::sort(std::span(items).first(count));
        std::ranges::sort(std::span(items).subspan(count));
        ASSERT_EQ(items, expected);
    }
}

TEST(Ordering, KeepsJustTheWantedItems) {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        std::vector<int> items(random.index(9));
        for (int& item : items) item = random.integer(-9, 9);
        std::multiset<int> expected(items.begin(), items.end());
        expected.erase(expected.begin(), expected.upper_bound(0));
        const auto kept = keep_wanted(std::span(items), [](int item) { return item > 0; });
        ASSERT_EQ(std::multiset<int>(kept.begin(), kept.end()), expected);
    }
}

TEST(Ordering, TheHeapGivesUpItsLeastItem) {
    Random random(3);
    std::vector<int> heap;
    std::multiset<int> expected;
    for (int round = 0; round < 2000; ++round) {
        if (expected.empty() || random.coin()) {
            heap_push(heap, *expected.insert(random.integer(0, 20)));
        } else {
            ASSERT_EQ(heap_pop(heap), *expected.begin());
            expected.erase(expected.begin());
        }
    }
}

}  // namespace vecgon::ordering_test
