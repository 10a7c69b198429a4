#include "formats/readers/godot/sections.hpp"

#include <fmt/format.h>

#include "base/ascii.hpp"

namespace vecgon::app::godot {
namespace {

std::string_view unquoted(std::string_view value) {
    const bool quoted = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
    return quoted ? value.substr(1, value.size() - 2) : value;
}

std::string_view value_for(const Entries& entries, std::string_view key) {
    for (const auto& [name, value] : entries) {
        if (name == key) return value;
    }
    return {};
}

std::optional<std::string_view> in_brackets(std::string_view value) {
    const std::size_t open = value.find('(');
    if (open == std::string_view::npos || !value.ends_with(')')) return std::nullopt;
    return trimmed(value.substr(open + 1, value.size() - open - 2));
}

}  // namespace

std::string_view resource_id(std::string_view reference) {
    return unquoted(in_brackets(reference).value_or(""));
}

std::string_view Section::attribute(std::string_view key) const {
    return unquoted(value_for(attributes, key));
}

std::string_view Section::property(std::string_view key) const {
    return value_for(properties, key);
}

double Section::number(std::string_view key, double otherwise) const {
    const std::string_view value = property(key);
    return value.empty() ? otherwise : source->float_in(value);
}

Point Section::vector(std::string_view key, Point otherwise) const {
    if (property(key).empty()) return otherwise;
    const Points path = pairs(key);
    if (path.size() != 1) source->fail(source->offset_of(property(key)), "expected Vector2(x, y)");
    return path[0];
}

Points Section::pairs(std::string_view key) const {
    const std::string_view value = property(key);
    if (value.empty()) return {};
    const auto list = in_brackets(value);
    if (!list) source->fail(source->offset_of(value), "expected numbers in brackets");
    if (list->empty()) return {};
    const auto count = static_cast<std::size_t>(std::ranges::count(*list, ',')) + 1;
    if (count > 2 * max_document_vertices)
        source->fail(source->offset_of(value), past_limit(max_document_vertices, "vertices"));
    if (count % 2 != 0)
        source->fail(source->offset_of(value), fmt::format("{} numbers do not make pairs", count));
    Points path(count / 2);
    std::size_t at = 0;
    for (Point& point : path) {
        for (double* coordinate : {&point.x, &point.y}) {
            const std::size_t end = skip_while(*list, at, [](char c) { return c != ','; });
            *coordinate = source->float_in(trimmed(list->substr(at, end - at)));
            at = end + 1;
        }
    }
    return path;
}

void Sections::skip_blanks() {
    at_ = skip_while(text_, at_, is_space);
    while (is_among(char_at(text_, at_), ";#"))
        at_ = skip_while(text_, line_end(text_, at_), is_space);
}

void Sections::skip_string() {
    const std::size_t begin = at_;
    at_ = closing_quote(text_, at_);
    if (at_++ >= text_.size()) source_.fail(begin, "the file is cut off: this string never ends");
}

std::string_view Sections::take_value(bool in_heading) {
    const std::size_t begin = at_ = skip_while(text_, at_, is_space);
    std::size_t depth = 0;
    while (at_ < text_.size()) {
        const char c = text_[at_];
        if (depth == 0 && (in_heading ? is_space(c) || c == ']' : c == '\n' || c == ';')) break;
        if (c == '"') {
            skip_string();
            continue;
        }
        if (c == '(' || c == '[' || c == '{') ++depth;
        if ((c == ')' || c == ']' || c == '}') && depth-- == 0)
            source_.fail(at_, "this closes no bracket");
        ++at_;
    }
    if (depth > 0 || at_ == begin) source_.fail(begin, "the file is cut off in this value");
    return trimmed(text_.substr(begin, at_ - begin));
}

void Sections::add_entry(Entries& entries, bool in_heading) {
    const std::size_t begin = at_;
    if (char_at(text_, at_) == '"') skip_string();
    at_ = skip_while(text_, at_,
                     [&](char c) { return c != '=' && c != '\n' && (c != ']' || !in_heading); });
    if (at_ == text_.size()) source_.fail(begin, "the file is cut off");
    if (text_[at_] != '=') source_.fail(begin, "expected key = value");
    if (entries.size() == max_godot_nodes)
        source_.fail(begin, past_limit(max_godot_nodes, "properties"));
    const std::string_view key = trimmed(text_.substr(begin, at_++ - begin));
    entries.emplace_back(key, take_value(in_heading));
}

bool Sections::next(Section& section) {
    skip_blanks();
    if (at_ == text_.size()) return false;
    if (text_[at_] != '[') source_.fail(at_, "expected a heading such as [node ...]");
    const std::size_t begin = ++at_;
    at_ = skip_while(text_, at_, [](char c) { return is_letter(c) || c == '_'; });
    section.source = &source_;
    section.tag = text_.substr(begin, at_ - begin);
    section.attributes.clear();
    section.properties.clear();
    for (skip_blanks(); char_at(text_, at_) != ']'; skip_blanks())
        add_entry(section.attributes, true);
    ++at_;
    for (skip_blanks(); at_ < text_.size() && text_[at_] != '['; skip_blanks())
        add_entry(section.properties, false);
    return true;
}

}  // namespace vecgon::app::godot
