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
    const auto after = [text](std::size_t at) { return skip_spaces_and_comments(text, at + 1); };
    std::size_t at = text.find('{', skip_spaces_and_comments(text, 0));
    if (at == std::string_view::npos || char_at(text, after(at)) != '"') return;
    for (int depth = 0; at < text.size() && text[at] != '/'; at = after(at)) {
        if (text[at] == '{') ++depth;
        if ((text[at] == '}' && --depth == 0) || members_.size() == max_keys) return;
        if (text[at] != '"') continue;
        const std::size_t begin = at + 1;
        at = closing_quote(text, at);
        if (depth == 1 && char_at(text, after(at)) == ':')
            members_.emplace_back(text.substr(begin, at - begin), text.substr(after(after(at))));
    }
}

std::string_view JsonKeys::value(std::string_view key) const {
    for (const auto& [name, rest] : members_) {
        if (name == key) return rest;
    }
    return {};
}

bool JsonKeys::has(std::initializer_list<std::string_view> keys) const {
    return std::ranges::none_of(keys, [&](std::string_view key) { return value(key).empty(); });
}

std::string_view JsonKeys::type() const {
    const std::string_view rest = value("type");
    return rest.starts_with('"') ? rest.substr(1, closing_quote(rest, 0) - 1) : "";
}

}  // namespace vecgon::app
