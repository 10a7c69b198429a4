#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace vecgon::app::posix {

inline std::error_code last_error() { return {errno, std::generic_category()}; }

/// Closes a file descriptor. A negative one is a failed `open`.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) ::close(number_);
    }

    explicit operator bool() const { return number_ >= 0; }
    [[nodiscard]] int get() const { return number_; }

private:
    int number_;
};

}  // namespace vecgon::app::posix
