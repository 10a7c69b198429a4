#include "formats/typed_json.hpp"

#include "base/ascii.hpp"

namespace vecgon::app {
namespace {

/// `at` itself, unless a whole comment starts there.
std::size_t comment_end(std::string_view text, std::size_t at) {
    if (char_at(text, at) != '/') return at;
    if (char_at(text, at + 1) == '/') return line_end(text, at);
    if (char_at(text, at + 1) != '*') return at;
    const std::size_t close = text.find("*/", at + 2);
    return close == std::string_view::npos ? at : close + 2;
}

/// Past the string, the bare word or the single mark at `at`. A quote starts a string only where a
/// key or a value can start and end, so that a lost one does not turn the rest inside out.
std::size_t loose_token_end(std::string_view text, std::size_t at, char before) {
    if (is_among(text[at], "\"'") && is_among(before, "{[,:")) {
        const std::size_t end = closing_quote(text, at) + 1;
        if (is_among(char_at(text, skip_while(text, end, is_space)), ",:]}/")) return end;
    }
    const auto in_word = [](char c) { return is_letter(c) || is_digit(c) || is_among(c, "_\"'"); };
    return std::max(skip_while(text, at, in_word), at + 1);
}

/// The word at the front, whichever of its quotes it has.
std::string_view unquoted(std::string_view text) {
    text.remove_prefix(is_among(char_at(text, 0), "\"'") ? 1 : 0);
    return text.substr(0, text.find_first_of("\"',}\n"));
}

}  // namespace

std::size_t skip_spaces_and_comments(std::string_view text, std::size_t at) {
    for (;;) {
        const std::size_t next = skip_while(text, at, is_space);
        at = comment_end(text, next);
        if (at == next) return at;
    }
}

StrictJson make_strict(std::string_view text) {
    StrictJson strict;
    const auto blank = [&](std::size_t begin, std::size_t end) {
        if (strict.text.empty()) strict.text = text;
        strict.text.replace(begin, end - begin, end - begin, ' ');
    };
    char before = ',';
    std::size_t comma_after_value = 0;  // Zero, where none can be, unless it is the last mark.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (is_space(c)) continue;
        if (c == '/') {
            const std::size_t end = comment_end(text, at);
            if (end == at) break;  // The parser stops here too, and says why.
            if (!strict.first_comment) strict.first_comment = at;
            blank(at, end);
            at = end - 1;
            continue;
        }
        if (c == '"') at = closing_quote(text, at);
        if (comma_after_value != 0 && is_among(c, "]}"))
            blank(comma_after_value, comma_after_value + 1);
        comma_after_value = c == ',' && !is_among(before, "[{,:") ? at : 0;
        before = c;
    }
    return strict;
}

JsonKeys::JsonKeys(std::string_view text) {
    constexpr std::size_t max_keys = 1000;
    constexpr char record_separator = '\x1E';  // RFC 8142 puts one before each value.
    const auto mark_from = [text](std::size_t at) { return skip_spaces_and_comments(text, at); };
    std::size_t at = mark_from(text.starts_with(record_separator) ? 1 : 0);
    const bool listed = char_at(text, at) == '[';
    if (listed) at = mark_from(at + 1);
    if (char_at(text, at) != '{' || char_at(text, mark_from(at + 1)) == '{') return;
    in_list_ = listed;
    char before = 0;
    for (int depth = 0; at < text.size() && members_.size() < max_keys;) {
        const std::string_view token = text.substr(at, loose_token_end(text, at, before) - at);
        at = mark_from(at + token.size());
        before = token.back();
        if (before == '/' && char_at(text, at) == '*') return;  // A comment that never ends.
        if (before == '{') ++depth;
        if (before == '}' && --depth == 0) {
            rest_ = text.substr(at);
            return;
        }
        if (depth == 1 && char_at(text, at) == ':')
            members_.push_back(
                {unquoted(token), text.substr(mark_from(at + 1)), has_text(token, "\"")});
    }
}

std::string_view JsonKeys::value(std::string_view key) const {
    const auto member = std::ranges::find(members_, key, &Member::key);
    return member == members_.end() ? "" : member->value;
}

bool JsonKeys::has(std::initializer_list<std::string_view> keys) const {
    return std::ranges::none_of(keys, [&](std::string_view key) { return value(key).empty(); }) &&
           std::ranges::any_of(members_, [&](const Member& member) {
               return member.double_quoted && std::ranges::count(keys, member.key) > 0;
           });
}

std::string_view JsonKeys::type() const { return unquoted(value("type")); }

}  // namespace vecgon::app
