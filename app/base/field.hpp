#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <vecgon/angle.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon::app {

struct Option {
    std::string_view key;
    std::string_view label;
};

/// An enum member, with one option for each of its values in order.
struct Choice {
    unsigned char* index = nullptr;
    std::span<const Option> options;
};

template <class Enum>
Choice choice(Enum& value, std::span<const Option> options) {
    static_assert(sizeof(Enum) == 1);
    return {reinterpret_cast<unsigned char*>(&value), options};
}

/// A person's own words, on any number of lines.
struct Prose {
    std::string* text = nullptr;
};

struct Range {
    double low = -std::numeric_limits<float>::max();
    double high = std::numeric_limits<float>::max();
};

/// One setting of an item. The inspector and the scene file are both made from these.
struct Field {
    std::string_view key;  ///< In the scene file.
    std::string_view label;
    /// A string names another item.
    std::variant<float*, int*, Angle*, Vec2*, bool*, Choice, std::string*, Prose> value;
    std::string_view help;
    std::string_view unit{};
    Range slider{-400, 400};
    Range allowed{};
    bool applies = true;  ///< False while other settings make it moot.
    int version = 1;      ///< Of the scene format that first had it.
    bool shown = true;    ///< False hides it from the inspector, but not from the scene file.

    [[nodiscard]] Field when(bool condition) const {
        Field copy = *this;
        copy.applies = condition;
        return copy;
    }
    [[nodiscard]] Field shown_if(bool condition) const {
        Field copy = *this;
        copy.shown = condition;
        return copy;
    }
    [[nodiscard]] Field since(int format_version) const {
        Field copy = *this;
        copy.version = format_version;
        return copy;
    }
};

using Fields = std::vector<Field>;

inline constexpr Range not_negative{0, 1e9};
inline constexpr Range half_turn_each_way{-180, 180};

/// Why `value` cannot be used, such as "must be from 0 to 1"; empty if it can.
std::optional<std::string> refusal(double value, Range allowed);

/// Whether two instances of one setting hold the same value.
bool same_value(const Field&, const Field&);

}  // namespace vecgon::app
