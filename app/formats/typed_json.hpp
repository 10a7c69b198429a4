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

/// The keys of the object that starts a text or a list, found without judging their values. Quotes
/// may be single or missing, as in source code and in damaged JSON.
class JsonKeys {
public:
    struct Member {
        std::string_view key;
        std::string_view value;  ///< The text from the value on.
        bool double_quoted;
    };

    explicit JsonKeys(std::string_view text);

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    /// The text from that key's value on. Empty if there is no such key.
    [[nodiscard]] std::string_view value(std::string_view key) const;
    /// Whether it has all of these, and one of them in double quotes. With none, it is source code.
    [[nodiscard]] bool has(std::initializer_list<std::string_view> keys) const;
    /// The word under "type", or else empty.
    [[nodiscard]] std::string_view type() const;
    [[nodiscard]] bool in_list() const { return in_list_; }
    /// The text after the object.
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::vector<Member> members_;
    std::string_view rest_;
    bool in_list_ = false;
};

}  // namespace vecgon::app
