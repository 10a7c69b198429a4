#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// The words of source code, debugger output and logs, in no language in particular.
namespace vecgon::app::list {

struct Token {
    enum class Kind : std::uint8_t {
        end,
        number,
        word,  ///< A name with its scope, subscripts and template arguments; a time; any other
               ///< sign.
        string,
        open,  ///< A bracket, or the quote before a string of numbers.
        close,
        comma,
        semicolon,
        newline,
        assign,  ///< `=`, `:` or `=>`.
        arithmetic,
        ellipsis,
        repeat,  ///< gdb's `<repeats 13 times>`.
    };

    Kind kind = Kind::end;
    std::uint32_t begin = 0, end = 0;
};

/// Skips comments and spaces.
class Tokeniser {
public:
    explicit Tokeniser(std::string_view text) : text_(text) {}

    /// `closer` is the character that would end the innermost open bracket, or zero.
    Token next(char closer);

private:
    void skip_spaces_and_comments();
    Token take(Token::Kind, std::size_t length);
    Token take_number();
    Token take_word();
    Token take_quoted();
    [[nodiscard]] std::size_t suffix_length(std::size_t at) const;

    std::string_view text_;
    std::size_t at_ = 0;
};

/// Whether a word is really part of a vertex, typed with a full-width bracket or comma.
bool hides_numbers(std::string_view word);
/// A number token without its type suffix.
std::string_view digits_of(std::string_view token);
/// Empty if it is not finite as a float.
std::optional<float> value_of(std::string_view token);

}  // namespace vecgon::app::list
