#pragma once

#include <span>

#include "formats/readers/import.hpp"

namespace vecgon::app {

/// Two or three numbers that stand for a vertex, with no names to say which is which.
struct Tuple {
    Vec2 first_two;
    std::optional<float> third{};
    std::uint32_t offset = 0;
};

/// Of three numbers, the last is dropped if it never changes, and otherwise the first if it counts
/// up by one. Anything else is ambiguous, and fails.
Ring ring_of_tuples(Import&, std::span<const Tuple>);

/// A ring as people list it, without the closing vertex that some of them add.
Ring left_open(Ring);

}  // namespace vecgon::app
