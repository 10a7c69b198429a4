#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What people type into JSON although it is not JSON: comments, and a comma after the last value.
namespace vecgon::app {

/// The first index from `at` on that is neither white space nor in a `//` or `/* */` comment.
std::size_t skip_spaces_and_comments(std::string_view text, std::size_t at);

struct StrictJson {
    /// With spaces in place of those, so that offsets stay right. Empty if there were none.
    std::string text;
    std::optional<std::size_t> first_comment;
};

StrictJson make_strict(std::string_view text);

/// The keys of the first object in a text, found without judging their values.
class JsonKeys {
public:
    explicit JsonKeys(std::string_view text);

    /// The text from that key's value on. Empty if there is no such key.
    [[nodiscard]] std::string_view value(std::string_view key) const;
    /// Whether it has all of these.
    [[nodiscard]] bool has(std::initializer_list<std::string_view> keys) const;
    /// The string under "type", or else empty.
    [[nodiscard]] std::string_view type() const;

private:
    std::vector<std::pair<std::string_view, std::string_view>> members_;
};

}  // namespace vecgon::app
