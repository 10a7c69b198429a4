#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace vecgon::detail {

/// When each of a world's slots was last edited, so that a recorder need not look at them all.
/// It is no part of the world's value: two copies that go different ways count the same edits.
class EditLog {
public:
    EditLog() = default;
    EditLog(const EditLog& other) : stamps_(other.stamps_.size()) {}
    /// Every slot has been edited, even one that the other world does not have.
    EditLog& operator=(const EditLog& other) {
        if (this == &other) return *this;
        if (stamps_.size() < other.stamps_.size()) stamps_.resize(other.stamps_.size());
        replaced_at_ = ++count_;
        return *this;
    }
    ~EditLog() = default;

    /// For a slot that it has, or for the next.
    void note(std::size_t slot) {
        if (slot == stamps_.size()) stamps_.emplace_back();
        stamps_[slot] = ++count_;
    }

    /// While someone holds it, no other log has the same.
    [[nodiscard]] const std::shared_ptr<const void>& identity() const noexcept { return identity_; }
    [[nodiscard]] std::uint64_t count() const noexcept { return count_; }
    [[nodiscard]] bool knows_all_since(std::uint64_t earlier) const noexcept {
        return replaced_at_ <= earlier;
    }

    /// Appends the slots that were edited since `count` was this.
    void list_since(std::uint64_t earlier, std::vector<std::size_t>& slots) const {
        if (earlier == count_) return;
        std::size_t slot = 0;
        for (const std::uint64_t stamp : stamps_) {
            if (stamp > earlier) slots.push_back(slot);
            ++slot;
        }
    }

private:
    std::shared_ptr<const void> identity_ = std::make_shared<char>();
    std::vector<std::uint64_t> stamps_;
    std::uint64_t count_ = 0, replaced_at_ = 0;
};

}  // namespace vecgon::detail
