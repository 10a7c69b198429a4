#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>

namespace vecgon {

/// A point with integer coordinates, such as a tile's offset from the centre of a disc.
struct LatticePoint {
    std::int32_t x = 0, y = 0;

    friend constexpr bool operator==(LatticePoint, LatticePoint) noexcept = default;
};

/// The points from (`x_min`, `y`) to (`x_max`, `y`), both included.
struct LatticeRow {
    std::int32_t y = 0, x_min = 0, x_max = 0;

    friend constexpr bool operator==(LatticeRow, LatticeRow) noexcept = default;
};

/// The integer points with `x*x + y*y <= radius*radius`, decided exactly. It stores none of them.
class LatticeDisc {
public:
    /// A forward iterator over points or rows. It stays valid after the disc is gone.
    template <class Item>
    class Iterator {
    public:
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;
        using value_type = Item;
        using difference_type = std::ptrdiff_t;
        using reference = Item;
        using pointer = void;

        Iterator() = default;

        [[nodiscard]] Item operator*() const noexcept { return item_; }
        Iterator& operator++() noexcept {
            advance(item_);
            return *this;
        }
        Iterator operator++(int) noexcept {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        [[nodiscard]] bool operator==(const Iterator& other) const noexcept {
            return item_ == other.item_;
        }

    private:
        friend LatticeDisc;

        Iterator(std::int64_t limit, std::int32_t y) noexcept : limit_(limit) { enter(item_, y); }

        void enter(LatticeRow& row, std::int32_t y) noexcept {
            x_max_ = half_width(limit_, y);
            row = {y, -x_max_, x_max_};
        }
        void enter(LatticePoint& point, std::int32_t y) noexcept {
            x_max_ = half_width(limit_, y);
            point = {-x_max_, y};
        }
        void advance(LatticeRow& row) noexcept { enter(row, row.y + 1); }
        void advance(LatticePoint& point) noexcept {
            if (++point.x > x_max_) enter(point, point.y + 1);
        }

        std::int64_t limit_ = 0;
        std::int32_t x_max_ = 0;
        Item item_{};
    };

    /// What `points()` and `rows()` return: a range for a `for` loop or an algorithm.
    template <class Item>
    class Range {
    public:
        [[nodiscard]] Iterator<Item> begin() const noexcept { return {limit_, -extent_}; }
        [[nodiscard]] Iterator<Item> end() const noexcept { return {limit_, extent_ + 1}; }

    private:
        friend LatticeDisc;

        Range(std::int64_t limit, std::int32_t extent) noexcept : limit_(limit), extent_(extent) {}

        std::int64_t limit_;
        std::int32_t extent_;
    };

    /// Empty unless 0 <= `radius` <= 2^24.
    [[nodiscard]] static std::optional<LatticeDisc> create(float radius) noexcept;

    /// The largest |x| or |y| of any point: the radius rounded down.
    [[nodiscard]] std::int32_t extent() const noexcept { return half_width(limit_, 0); }

    /// Points on the circle count.
    [[nodiscard]] bool contains(LatticePoint point) const noexcept;

    /// The number of points: 81 at radius 5, 7845 at 50. Takes time in proportion to the radius.
    [[nodiscard]] std::int64_t count() const noexcept;

    /// The points at height `y`. Empty if there are none.
    [[nodiscard]] std::optional<LatticeRow> row(std::int32_t y) const noexcept;

    /// Every row, by rising y.
    [[nodiscard]] Range<LatticeRow> rows() const noexcept { return {limit_, extent()}; }

    /// Every point, by rising y and then by rising x.
    [[nodiscard]] Range<LatticePoint> points() const noexcept { return {limit_, extent()}; }

    /// The disc is itself a range of its points. In C++20, a loop over `*create(5)` outlives the
    /// disc; one over `create(5)->points()` is safe.
    [[nodiscard]] Iterator<LatticePoint> begin() const noexcept { return points().begin(); }
    [[nodiscard]] Iterator<LatticePoint> end() const noexcept { return points().end(); }

private:
    explicit LatticeDisc(std::int64_t limit) noexcept : limit_(limit) {}

    /// The largest x with `x*x + y*y <= limit`, or -1 if there is none.
    static std::int32_t half_width(std::int64_t limit, std::int32_t y) noexcept;

    std::int64_t limit_;  // The squared radius, rounded down.
};

}  // namespace vecgon
