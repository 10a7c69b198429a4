#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace vecgon::app {

/// Why something could not be read or written. Line and column count from 1; zero is no place.
struct Error {
    std::string cause;
    std::size_t line = 0, column = 0;
    std::string file{};

    /// "file:line:column: cause", without the parts that are unknown.
    [[nodiscard]] std::string text() const;
};

template <class Value>
using Result = tl::expected<Value, Error>;

/// An error at a byte of UTF-8 text. Its column counts characters.
Error error_at(std::string_view text, std::size_t offset, std::string cause);

/// Carries an error out of a deep parse. No reader lets one escape.
struct ReadFailure {
    Error error;
};

}  // namespace vecgon::app
