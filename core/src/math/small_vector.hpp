#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace vecgon::detail {

/// A list of plain values that allocates only once it has more than `Inline` of them.
template <class Item, std::size_t Inline>
class SmallVector {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    // NOLINTNEXTLINE(modernize-use-equals-default): that would not leave the items unset.
    SmallVector() noexcept {}
    SmallVector(const SmallVector&) = delete;
    SmallVector& operator=(const SmallVector&) = delete;
    ~SmallVector() = default;

    /// `item` is not one of the list's own.
    void push_back(const Item& item) {
        if (size_ == capacity_) grow();
        std::construct_at(items_ + size_++, item);
    }

    /// To no more than its size.
    void shrink_to(std::size_t size) noexcept { size_ = size; }
    void clear() noexcept { size_ = 0; }

    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] Item* begin() noexcept { return items_; }
    [[nodiscard]] Item* end() noexcept { return items_ + size_; }
    [[nodiscard]] const Item* begin() const noexcept { return items_; }
    [[nodiscard]] const Item* end() const noexcept { return items_ + size_; }
    [[nodiscard]] Item& back() noexcept { return items_[size_ - 1]; }
    [[nodiscard]] Item& operator[](std::size_t i) noexcept { return items_[i]; }
    [[nodiscard]] const Item& operator[](std::size_t i) const noexcept { return items_[i]; }

private:
    void grow() {
        std::vector<Item> larger(capacity_ *= 2);
        std::copy_n(items_, size_, larger.data());
        spilled_.swap(larger);
        items_ = spilled_.data();
    }

    union {
        Item inline_[Inline];  // NOLINT(modernize-avoid-c-arrays): its items are made one by one.
    };
    Item* items_ = inline_;
    std::size_t size_ = 0;
    std::size_t capacity_ = Inline;
    std::vector<Item> spilled_;
};

}  // namespace vecgon::detail
