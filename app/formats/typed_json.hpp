#pragma once

#include <optional>
#include <string>
#include <string_view>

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

}  // namespace vecgon::app
