#include "base/field.hpp"

#include <type_traits>

#include <fmt/format.h>

#include "base/numbers.hpp"

namespace vecgon::app {

std::optional<std::string> refusal(double value, Range allowed) {
    if (value >= allowed.low && value <= allowed.high) return std::nullopt;
    return fmt::format("must be from {} to {}", brief(allowed.low), brief(allowed.high));
}

bool same_value(const Field& a, const Field& b) {
    return std::visit(
        [&]<class Value>(const Value& mine) {
            const auto& theirs = std::get<Value>(b.value);
            if constexpr (std::is_same_v<Value, Choice>) {
                return *mine.index == *theirs.index;
            } else if constexpr (std::is_same_v<Value, Prose>) {
                return *mine.text == *theirs.text;
            } else {
                return *mine == *theirs;
            }
        },
        a.value);
}

}  // namespace vecgon::app
