#include "world/broad_phase.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

#include "exact/compiler.hpp"
#include "math/ordering.hpp"
#include "outline/outline.hpp"

namespace vecgon::detail {
namespace {

constexpr std::size_t max_strips = 4096;
constexpr std::size_t look_ahead = 24;

/// Below this many boxes, one strip and a comparison sort are quicker.
constexpr std::size_t few_boxes = 128;

/// Resizes with room to spare, so that a scene that changes a little does not allocate again.
template <class Item>
void make_room(std::vector<Item>& buffer, std::size_t size) {
    if (buffer.size() < size) buffer.resize(size + size / 2);
}

}  // namespace

void BroadPhase::build(std::span<const Polygon> polygons) {
    items_.clear();
    items_.reserve(polygons.size());
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        if (i + look_ahead < polygons.size())
            prefetch(PolygonAccess::state(polygons[i + look_ahead]).pose.box);
        const PolygonState& state = PolygonAccess::state(polygons[i]);
        if (state.empty()) continue;
        items_.push_back({.box = state.pose.box, .polygon = static_cast<std::uint32_t>(i)});
    }
    index_items();
}

void BroadPhase::build(std::span<const Aabb> boxes) {
    items_.resize(boxes.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) items_[i] = {.box = boxes[i], .polygon = i};
    index_items();
}

void BroadPhase::index_items() {
    choose_floors();
    // The sample can miss the tall boxes. This keeps the memory linear all the same.
    while (assign_strips(1) > 2 * items_.size()) halve_strips();
    sort_by_min_x();
    fill_entries();
}

/// Cuts finely, at the quantiles of a sample, then merges strips until few boxes are in two.
void BroadPhase::choose_floors() {
    const std::size_t count = items_.size();
    floors_.assign(1, -std::numeric_limits<float>::infinity());
    if (count < few_boxes) return;

    const auto root = static_cast<std::size_t>(square_root(static_cast<double>(count)));
    const std::size_t sample_count = 2 * std::min(std::bit_ceil(root), max_strips);
    const std::size_t stride = count / sample_count;
    for (std::size_t i = 1; i < sample_count; ++i) {
        // With a million boxes, this product and the counts of entries pass 32 bits.
        const auto sample = static_cast<std::size_t>(std::uint64_t{i} * count / sample_count);
        floors_.push_back(items_[sample].box.min.y);
    }
    std::sort(floors_.begin(), floors_.end());
    halve_strips();
    while (3 * assign_strips(stride) * stride > 4 * (count + stride)) halve_strips();
}

/// Finds the strips of every `stride`th box, and returns how many entries those need.
std::uint64_t BroadPhase::assign_strips(std::size_t stride) noexcept {
    std::uint64_t entry_count = 0;
    for (std::size_t i = 0; i < items_.size(); i += stride) {
        Item& item = items_[i];
        // A binary search with no branch to mispredict. It only compares, so it is monotone.
        std::size_t first = 0;
        std::size_t last = 0;
        for (std::size_t step = floors_.size() / 2; step > 0; step /= 2) {
            first = floors_[first + step] <= item.box.min.y ? first + step : first;
            last = floors_[last + step] <= item.box.max.y ? last + step : last;
        }
        item.first_strip = static_cast<std::uint16_t>(first);
        item.last_strip = static_cast<std::uint16_t>(last);
        entry_count += last - first + 1;
    }
    return entry_count;
}

void BroadPhase::halve_strips() noexcept {
    for (std::size_t i = 0; i < floors_.size() / 2; ++i) floors_[i] = floors_[2 * i];
    floors_.resize(floors_.size() / 2);
}

/// Ties go by index, so the order is the same with any standard library.
void BroadPhase::sort_by_min_x() {
    order_.resize(items_.size());
    for (std::uint32_t i = 0; i < items_.size(); ++i) {
        order_[i] = {ordered_bits(items_[i].box.min.x), i};
    }
    if (order_.size() < few_boxes) {
        std::sort(order_.begin(), order_.end(), [](SortKey a, SortKey b) {
            return a.min_x != b.min_x ? a.min_x < b.min_x : a.item < b.item;
        });
        return;
    }

    constexpr std::uint32_t digit_bits = 11;
    constexpr std::uint32_t digit_mask = (1U << digit_bits) - 1;
    spare_order_.resize(order_.size());
    for (std::uint32_t shift = 0; shift < 32; shift += digit_bits) {
        digit_counts_.assign(digit_mask + 1, 0);
        std::uint32_t* const places = digit_counts_.data();
        for (const SortKey key : order_) ++places[(key.min_x >> shift) & digit_mask];
        std::exclusive_scan(places, places + digit_mask + 1, places, 0U);
        for (const SortKey key : order_)
            spare_order_[places[(key.min_x >> shift) & digit_mask]++] = key;
        order_.swap(spare_order_);
    }
}

void BroadPhase::fill_entries() {
    // First `begin` and `end` count the boxes that begin and end in each strip.
    strips_.assign(floors_.size(), {});
    for (const Item& item : items_) {
        ++strips_[item.first_strip].begin;
        ++strips_[item.last_strip].end;
    }
    std::size_t total = 0;
    std::size_t carried = 0;
    for (std::size_t s = 0; s < strips_.size(); ++s) {
        const std::size_t size = carried + strips_[s].begin;
        carried = size - strips_[s].end;
        strips_[s] = {total, total, floors_[s]};
        total += size + fanout;
    }
    for (auto* column : {&entries_.min_x, &entries_.max_x, &entries_.min_y, &entries_.max_y}) {
        make_room(*column, total);
    }
    make_room(entries_.polygon, total);

    for (std::size_t i = 0; i < order_.size(); ++i) {
        if (i + look_ahead < order_.size()) prefetch(items_[order_[i + look_ahead].item]);
        const Item item = items_[order_[i].item];
        for (std::size_t s = item.first_strip; s <= item.last_strip; ++s) {
            const std::size_t at = strips_[s].end++;
            entries_.min_x[at] = item.box.min.x;
            entries_.max_x[at] = item.box.max.x;
            entries_.min_y[at] = item.box.min.y;
            entries_.max_y[at] = item.box.max.y;
            entries_.polygon[at] = item.polygon;
        }
    }
    for (const Strip& strip : strips_) {
        std::fill_n(&entries_.min_x[strip.end], fanout, std::numeric_limits<float>::quiet_NaN());
    }
}

}  // namespace vecgon::detail
