#include "math/ordering.hpp"

#include <array>
#include <numeric>

namespace vecgon::detail {

// A radix sort on the upper half of the keys, which has no branch to mispredict. Then each run that
// ties there, as the points of a column do, is sorted by itself.
void sort_by_key(std::vector<KeyedIndex>& items) {
    const auto is_less = [](const KeyedIndex& a, const KeyedIndex& b) { return a.key < b.key; };
    constexpr std::size_t few = 64;
    if (items.size() <= few) return insertion_sort(items, is_less);

    std::array<std::array<std::uint32_t, 256>, 4> places{};
    const auto digit = [](const KeyedIndex& item, std::size_t pass) {
        return static_cast<std::size_t>((item.key >> (32 + 8 * pass)) & 255);
    };
    for (const KeyedIndex& item : items) {
        for (std::size_t pass = 0; pass < 4; ++pass) ++places[pass][digit(item, pass)];
    }
    std::vector<KeyedIndex> spare(items.size());
    for (std::size_t pass = 0; pass < 4; ++pass) {
        std::array<std::uint32_t, 256>& place = places[pass];
        if (place[digit(items[0], pass)] == items.size()) continue;
        std::exclusive_scan(place.begin(), place.end(), place.begin(), 0U);
        for (const KeyedIndex& item : items) spare[place[digit(item, pass)]++] = item;
        items.swap(spare);
    }
    for (std::size_t first = 0, end = 1; first < items.size(); first = end++) {
        while (end < items.size() && items[end].key >> 32 == items[first].key >> 32) ++end;
        std::span run(items.data() + first, end - first);
        sort_stably(run, is_less);
    }
}

}  // namespace vecgon::detail
