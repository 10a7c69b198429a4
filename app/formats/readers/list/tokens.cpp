#include "formats/readers/list/tokens.hpp"

#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/ascii.hpp"
#include "base/numbers.hpp"

namespace vecgon::app::list {
namespace {

constexpr std::string_view unicode_minus = "\xE2\x88\x92";
constexpr std::string_view unicode_ellipsis = "\xE2\x80\xA6";
/// How far a closing quote or bracket is looked for, so that many openers cannot take quadratic
/// time.
constexpr std::size_t look_ahead = 300;

bool in_ascii_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; }
bool in_name(char c) { return in_ascii_name(c) || (c & 0x80) != 0; }

std::size_t sign_length(std::string_view text) {
    const char first = char_at(text, 0);
    if (first == '-' || first == '+') return 1;
    return first == unicode_minus[0] && text.starts_with(unicode_minus) ? unicode_minus.size() : 0;
}

bool starts_number(std::string_view text) {
    const std::size_t at = sign_length(text);
    return is_digit(char_at(text, at)) ||
           (char_at(text, at) == '.' && is_digit(char_at(text, at + 1)));
}

bool is_hexadecimal(std::string_view digits) {
    return char_at(digits, 0) == '0' && lower(char_at(digits, 1)) == 'x';
}

/// The float or double that all of a hexadecimal number's 8 or 16 digits are the bits of.
/// Addresses, colours and small integers would come out vast or tiny, and are none.
std::optional<float> value_of_bits(std::string_view literal) {
    constexpr double tiny = 1e-12, vast = 1e12;
    if (!is_hexadecimal(literal) || (literal.size() != 10 && literal.size() != 18))
        return std::nullopt;
    std::uint64_t bits = 0;
    const char* const end = literal.data() + literal.size();
    if (std::from_chars(literal.data() + 2, end, bits, 16).ptr != end) return std::nullopt;
    const double value = literal.size() == 10
                             ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                             : std::bit_cast<double>(bits);
    const bool likely = value == 0 || (std::abs(value) > tiny && std::abs(value) < vast);
    return likely ? std::optional(static_cast<float>(value)) : std::nullopt;
}

/// The length of the unsigned literal at the front, without any suffix.
std::size_t literal_length(std::string_view text) {
    const bool hex = is_hexadecimal(text);
    const auto digit = [hex](char c) {
        return is_digit(c) || (hex && is_among(lower(c), "abcdef"));
    };
    std::size_t at = skip_while(text, hex ? 2 : 0, digit);
    if (char_at(text, at) == '.' && char_at(text, at + 1) != '.')
        at = skip_while(text, at + 1, digit);
    if (lower(char_at(text, at)) != (hex ? 'p' : 'e')) return at;
    const std::size_t exponent = at + 1 + sign_length(text.substr(at + 1));
    return is_digit(char_at(text, exponent)) ? skip_while(text, exponent, is_digit) : at;
}

std::size_t non_finite_length(std::string_view text) {
    const std::size_t sign = sign_length(text);
    if (!is_among(char_at(text, sign), "nNiI")) return 0;
    const std::size_t end = skip_while(text, sign, in_name);
    return is_word(text.substr(sign, end - sign), {"nan", "inf", "infinity"}) ? end : 0;
}

}  // namespace

Token Tokeniser::take(Token::Kind kind, std::size_t length) {
    at_ += length;
    return {kind, static_cast<std::uint32_t>(at_ - length), static_cast<std::uint32_t>(at_)};
}

void Tokeniser::skip_spaces_and_comments() {
    while (true) {
        at_ = skip_while(text_, at_, [](char c) { return c != '\n' && is_space(c); });
        const std::string_view rest = text_.substr(at_);
        if (!is_among(char_at(rest, 0), "/#-\xC2")) return;
        if (rest.starts_with(no_break_space)) {
            at_ += no_break_space.size();
        } else if (rest.starts_with("/*")) {
            at_ = std::min(text_.find("*/", at_ + 2), text_.size() - 2) + 2;
        } else if ((rest.starts_with("//") && (at_ == 0 || text_[at_ - 1] != ':')) ||
                   (rest.starts_with('#') && !is_digit(char_at(rest, 1))) ||
                   (rest.starts_with("--") && !starts_number(rest.substr(1)) &&
                    char_at(rest, 2) != '>')) {
            at_ = line_end(text_, at_);
        } else {
            return;
        }
    }
}

Token Tokeniser::take_number() {
    const std::string_view rest = text_.substr(at_);
    const std::size_t sign = sign_length(rest);
    const std::size_t literal = sign + literal_length(rest.substr(sign));
    std::size_t end = skip_while(rest, literal, in_ascii_name);
    bool plain = end == literal ||
                 is_word(rest.substr(literal, end - literal),
                         {"f", "d", "l", "m", "u", "lf", "f32", "f64", "_f32", "_f64", "px"});
    // Times, dates, versions and sums such as 4-1 are words, and so is an address.
    while (is_among(char_at(rest, end), ":-+/.'") && is_digit(char_at(rest, end + 1))) {
        end = skip_while(rest, end + 1, in_name);
        plain = false;
    }
    if (is_hexadecimal(rest.substr(sign)) && literal > 8 &&
        !value_of_bits(rest.substr(0, literal)) &&
        rest.substr(0, literal).find_first_of("pP") == std::string_view::npos)
        plain = false;
    return take(plain ? Token::Kind::number : Token::Kind::word, end);
}

/// The length of the template arguments or the subscript at `at`, or zero.
std::size_t Tokeniser::suffix_length(std::size_t at) const {
    const std::string_view rest = text_.substr(at, look_ahead);
    if (rest.starts_with('<') && !starts_number(rest.substr(1))) {
        int depth = 0;
        for (std::size_t i = 0; i < rest.size() && !is_among(rest[i], "\n{}=;"); ++i) {
            depth += rest[i] == '<' ? 1 : rest[i] == '>' ? -1 : 0;
            if (depth == 0) return i + 1;
        }
    } else if (rest.starts_with('[')) {
        const std::size_t end =
            skip_while(rest, 1, [](char c) { return in_name(c) || is_among(c, "+, "); });
        if (char_at(rest, end) != ']') return 0;
        const bool declares = is_among(char_at(rest, skip_while(rest, end + 1, is_space)), "{=");
        if (declares || rest.substr(0, end).find_first_of(", ") == std::string_view::npos)
            return end + 1;
    }
    return 0;
}

Token Tokeniser::take_word() {
    constexpr std::string_view gdb_size = "of length ";
    if (text_[at_] == gdb_size[0] && text_.substr(at_).starts_with(gdb_size)) {
        const std::size_t end = text_.substr(at_, 64).find(" = ");
        if (end != std::string_view::npos) return take(Token::Kind::word, end);
    }
    std::size_t end = at_;
    while (true) {
        end = skip_while(text_, end, in_ascii_name);
        const std::string_view rest = text_.substr(end);
        if (is_space(char_at(rest, 0))) break;
        std::size_t more = 0;
        if (rest.starts_with(no_break_space) || rest.starts_with(unicode_ellipsis)) break;
        if (in_name(char_at(rest, 0)) || (rest.starts_with('.') && is_letter(char_at(rest, 1)))) {
            more = 1;
        } else if (rest.starts_with("::") || rest.starts_with("->")) {
            more = 2;
        } else if (end > at_) {
            more = suffix_length(end);
        }
        if (more == 0) break;
        end += more;
    }
    return take(Token::Kind::word, std::max<std::size_t>(end - at_, 1));
}

Token Tokeniser::take_quoted() {
    const char quote = text_[at_];
    const bool apostrophe = quote == '\'' && at_ > 0 && in_name(text_[at_ - 1]);
    const std::string_view rest = text_.substr(at_ + 1, apostrophe ? 0 : look_ahead);
    std::size_t end = 0;
    while (end < rest.size() && rest[end] != quote && rest[end] != '\n')
        end += rest[end] == '\\' ? 2U : 1U;
    const std::string_view content = trimmed(rest.substr(0, end));
    const auto in_list = [](char c) { return is_digit(c) || is_among(c, " \t,;+-.eE()[]{}"); };
    if (has_digit(content) && std::ranges::all_of(content, in_list))
        return take(Token::Kind::open, 1);
    if (char_at(rest, end) == quote) return take(Token::Kind::string, end + 2);
    if (quote == '\'' || end < rest.size() || rest.size() < look_ahead)
        return take(Token::Kind::word, 1);
    // A long string ends at its quote or with its line.
    for (end += at_ + 1; end < text_.size() && text_[end] != quote && text_[end] != '\n';)
        end += text_[end] == '\\' ? 2U : 1U;
    return take(Token::Kind::string,
                std::min(end + (char_at(text_, end) == quote ? 1 : 0), text_.size()) - at_);
}

Token Tokeniser::next(char closer) {
    using enum Token::Kind;
    skip_spaces_and_comments();
    if (at_ == text_.size()) return take(end, 0);
    const std::string_view rest = text_.substr(at_);
    if (rest[0] == closer) return take(close, 1);
    if (starts_number(rest)) return take_number();
    switch (rest[0]) {
        case ',': return take(comma, 1);
        case ';': return take(semicolon, 1);
        case '\n': return take(newline, 1);
        case '(':
        case '[':
        case '{': return take(open, 1);
        case ')':
        case ']':
        case '}': return take(close, 1);
        case '=': return take(assign, rest.starts_with("=>") ? 2 : 1);
        case '"':
        case '\'': return take_quoted();
        default: break;
    }
    if (rest[0] == ':' && char_at(rest, 1) != ':') return take(assign, 1);
    if (const std::size_t length = non_finite_length(rest)) return take(number, length);
    if (in_ascii_name(rest[0])) return take_word();
    if (rest.starts_with("..")) return take(ellipsis, rest.starts_with("...") ? 3 : 2);
    if (rest.starts_with(unicode_ellipsis)) return take(ellipsis, unicode_ellipsis.size());
    if (rest[0] == '<' && starts_number(rest.substr(1))) return take(open, 1);
    if (rest.starts_with("<repeats ") && has_text(rest.substr(0, 40), ">"))
        return take(repeat, rest.find('>') + 1);
    if (is_among(rest[0], "+-*/%") && char_at(rest, 1) != '>') return take(arithmetic, 1);
    if (rest.starts_with(unicode_minus)) return take(arithmetic, unicode_minus.size());
    return take_word();
}

bool hides_numbers(std::string_view word) {
    if (std::ranges::all_of(word, in_ascii_name)) return false;
    constexpr std::string_view bracket = "（", closer = "）", comma = "，";
    if (word.starts_with(comma)) return starts_number(word.substr(comma.size()));
    const std::size_t at = word.find(bracket);
    if (at == std::string_view::npos) return false;
    const std::string_view inside = word.substr(at + bracket.size());
    return starts_number(inside) && (has_text(inside, comma) || !has_text(inside, closer));
}

std::string_view digits_of(std::string_view token) {
    if (!starts_number(token)) return token;
    const std::size_t sign = sign_length(token);
    return token.substr(0, sign + literal_length(token.substr(sign)));
}

std::optional<float> value_of(std::string_view token) {
    if (is_digit(token.back())) {
        if (const std::optional<float> plain = parse_float(token)) return plain;
    }
    const std::string_view digits = digits_of(token);
    const std::size_t sign = sign_length(digits);
    if (!is_hexadecimal(digits.substr(sign))) return parse_float(digits);
    if (const std::optional<float> value = value_of_bits(digits)) return value;
    // fast_float does not read hexadecimal. The program stays in the C locale, as strtof needs.
    const std::string hex(digits.substr(sign));
    char* stop = nullptr;
    const float value = std::strtof(hex.c_str(), &stop);
    if (*stop != '\0' || !std::isfinite(value)) return std::nullopt;
    return sign > 0 && digits[0] != '+' ? -value : value;
}

}  // namespace vecgon::app::list
