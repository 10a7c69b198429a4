#include "formats/readers/frames/json_line.hpp"

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/limits.hpp"
#include "base/notes.hpp"
#include "base/utf8.hpp"
#include "formats/json.hpp"
#include "formats/text.hpp"

namespace vecgon::app {

char JsonLine::peek() {
    at_ = skip_while(line_, at_, is_space);
    return char_at(line_, at_);
}

void JsonLine::fail(std::size_t offset, std::string cause) const {
    if (at_ >= line_.size()) throw Fault{line_.size(), "the line is cut off", true};
    throw Fault{offset, std::move(cause)};
}

void JsonLine::expected(std::string_view what) {
    peek();
    fail(at_, fmt::format("expected {}, but found {}", what, in_quotes(line_.substr(at_, 20))));
}

void JsonLine::open(char mark, std::string_view what) {
    if (peek() != mark) expected(what);
    ++at_;
}

bool JsonLine::close(char mark) {
    const bool closes = peek() == mark;
    at_ += closes ? 1 : 0;
    return closes;
}

void JsonLine::separate(char closer) {
    if (!close(',') && peek() != closer) expected(closer == ']' ? "a comma or ]" : "a comma or }");
}

std::string_view JsonLine::string(std::string& spare) {
    if (peek() != '"') expected("a string in double quotes");
    const std::size_t start = at_;
    const auto is_plain = [](char c) { return c != '"' && c != '\\' && c >= ' ' && c <= '~'; };
    at_ = skip_while(line_, start + 1, is_plain);
    if (char_at(line_, at_) == '"') return line_.substr(start + 1, at_++ - start - 1);

    at_ = closing_quote(line_, start);
    if (at_ == line_.size()) fail(start, {});
    Result<std::string> quoted = decode_text(line_.substr(start, at_ + 1 - start));
    if (!quoted) fail(start, quoted.error().cause);
    // Some engines leave a tab as it is.
    std::ranges::replace(*quoted, '\t', ' ');
    try {
        spare = JsonDocument(*quoted).root().as_string();
    } catch (const ReadFailure& failure) {
        fail(start, failure.error.cause);
    }
    ++at_;
    return spare;
}

std::string_view JsonLine::word(std::string_view what) {
    peek();
    const std::size_t start = at_;
    at_ = skip_while(line_, at_, [](char c) {
        return c > ' ' && c != ',' && c != ']' && c != '}' && c != '[' && c != '{' && c != '"';
    });
    if (at_ == start || at_ == line_.size()) expected(what);
    return line_.substr(start, at_ - start);
}

bool JsonLine::boolean() {
    const std::string_view said = word("true or false");
    if (is_word(said, {"true", "1"})) return true;
    if (!is_word(said, {"false", "0"}))
        fail(at_ - said.size(), "expected true or false, but found " + in_quotes(said));
    return false;
}

template <class Number>
Number JsonLine::number(std::string_view* token) {
    const bool quoted = peek() == '"';
    const std::size_t start = at_;
    std::string spare;
    const std::string_view said = quoted ? string(spare) : word("a number");
    const std::optional<Number> value = parse_printed<Number>(said);
    if (!value && said == "null") return std::numeric_limits<Number>::quiet_NaN();
    if (!value || (quoted && std::isfinite(*value)))
        throw Fault{start, fmt::format("expected a number, but found {}{}",
                                       quoted ? "the string " : "", in_quotes(said))};
    if (token != nullptr && !quoted) *token = said;
    return *value;
}
template float JsonLine::number(std::string_view*);
template double JsonLine::number(std::string_view*);

std::string_view JsonLine::skip(std::size_t depth) {
    const char mark = peek();
    const std::size_t start = at_;
    if (depth == max_nesting) fail(start, past_limit(max_nesting, "levels of nesting"));
    std::string spare;
    if (mark == '[') {
        list("a list", [&] { skip(depth + 1); });
    } else if (mark == '{') {
        object([&](std::string_view /*key*/) { skip(depth + 1); });
    } else if (mark == '"') {
        string(spare);
    } else if (!std::isfinite(parse_printed<double>(word("a value")).value_or(0))) {
        skipped_non_finite_ = true;
    }
    return line_.substr(start, at_ - start);
}

}  // namespace vecgon::app
