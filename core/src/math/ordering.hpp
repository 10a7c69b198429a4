#pragma once

// Sorting, selecting, partitioning and a heap, whose results do not depend on the standard library.
// Its own algorithms leave the order of ties open, so `std::sort` is only for orders with none.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace vecgon::detail {

/// An integer that sorts as the float does.
inline std::uint32_t ordered_bits(float value) noexcept {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return bits ^ ((0U - (bits >> 31)) | 0x8000'0000U);
}

inline std::uint64_t ordered_bits(double value) noexcept {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    return bits ^ ((0U - (bits >> 63)) | std::uint64_t{1} << 63);
}

struct KeyedIndex {
    std::uint64_t key = 0;
    std::uint32_t index = 0;
};

/// Ties keep their order.
void sort_by_key(std::vector<KeyedIndex>& items);

template <class Range, class Less>
void insertion_sort(Range& items, Less less) {
    for (std::size_t next = 1; next < items.size(); ++next) {
        const auto item = items[next];
        std::size_t at = next;
        for (; at > 0 && less(item, items[at - 1]); --at) items[at] = items[at - 1];
        items[at] = item;
    }
}

/// Ties keep their order. Short ranges, which are most, take no memory.
template <class Range, class Less>
void sort_stably(Range& items, Less less) {
    constexpr std::size_t few = 32;
    if (items.size() > few) return std::stable_sort(items.begin(), items.end(), less);
    insertion_sort(items, less);
}

/// Hoare's partition of at least four items, around the median of three. Returns where the second
/// part starts. Neither is empty.
template <class Item, class Less>
std::size_t split_at_pivot(std::span<Item> items, Less less) {
    Item* low = &items[1];
    Item* high = &items[items.size() / 2];
    if (!less(*low, *high)) std::swap(low, high);
    Item* median = &items.back();
    if (less(*high, *median)) {
        median = high;
    } else if (!less(*low, *median)) {
        median = low;
    }
    std::swap(items[0], *median);

    // The other two of the three stop the scans.
    for (std::size_t up = 1, down = items.size() - 1;; ++up, --down) {
        while (less(items[up], items[0])) ++up;
        while (less(items[0], items[down])) --down;
        if (up >= down) return up;
        std::swap(items[up], items[down]);
    }
}

/// Quickselect: puts the `count` least items before the rest.
template <class Item, class Less>
void select_least(std::span<Item> items, std::size_t count, Less less) {
    // After this many poor pivots, sorting keeps the time within n log n.
    constexpr int max_rounds = 64;
    for (int round = 0; items.size() > 3 && round < max_rounds; ++round) {
        const std::size_t split = split_at_pivot(items, less);
        items = count < split ? items.first(split) : items.subspan(split);
        if (count >= split) count -= split;
    }
    sort_stably(items, less);
}

/// Returns the wanted items, moved to the front. The last of them fill the gaps, and the rest of
/// `items` is left with no meaning.
template <class Item, class Wanted>
std::span<Item> keep_wanted(std::span<Item> items, Wanted wanted) {
    std::size_t end = items.size();
    for (std::size_t at = 0; at < end; ++at) {
        if (wanted(items[at])) continue;
        --end;
        while (end > at && !wanted(items[end])) --end;
        items[at] = items[end];
    }
    return items.first(end);
}

/// Adds to a binary heap that has its least item in front.
template <class Item>
void heap_push(std::vector<Item>& heap, const Item& item) {
    heap.push_back(item);
    for (std::size_t at = heap.size() - 1; at > 0 && heap[at] < heap[(at - 1) / 2];) {
        std::swap(heap[at], heap[(at - 1) / 2]);
        at = (at - 1) / 2;
    }
}

/// Takes the least item out of a heap that is not empty.
template <class Item>
Item heap_pop(std::vector<Item>& heap) {
    const Item least = heap.front();
    const Item last = heap.back();
    const std::size_t size = heap.size() - 1;
    std::size_t at = 0;
    for (std::size_t child = 1; child < size; child = 2 * at + 1) {
        if (child + 1 < size && !(heap[child] < heap[child + 1])) ++child;
        if (last < heap[child]) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    heap.pop_back();
    return least;
}

}  // namespace vecgon::detail
