#include "formats/readers/readers.hpp"

#include <pugixml.hpp>

#include "base/ascii.hpp"

namespace vecgon::app {
namespace {

std::optional<std::string> xml_root_in(std::string_view text) {
    if (!text.starts_with('<')) return std::nullopt;
    // The parser keeps what it had read before a fault.
    pugi::xml_document start;
    start.load_buffer(text.data(), std::min(text.size(), head_bytes), pugi::parse_default,
                      pugi::encoding_utf8);
    const std::string root = start.document_element().name();
    // Programs print angle brackets too: <1, 2>, <Vector2(1, 2)>, <POLYGON ((...))>, <info> text.
    const bool is_xml = is_among(char_at(text, 1), "?!") || root == "map" || root == "tileset" ||
                        has_text(text, "/>") || has_text(text, "</");
    return is_xml ? std::optional(root) : std::nullopt;
}

}  // namespace

Clues::Clues(const Source& whole)
    : source(whole), json(whole.text), xml_root(xml_root_in(trimmed(whole.text))) {}

bool Clues::a_line_starts_with(std::initializer_list<std::string_view> starts) const {
    const std::string_view head = trimmed(source.text).substr(0, head_bytes);
    for (std::size_t at = 0; at < head.size();
         at = skip_while(head, line_end(head, at), is_space)) {
        for (const std::string_view start : starts) {
            if (head.substr(at).starts_with(start)) return true;
        }
    }
    return false;
}

JsonDocument parse_shapes_json(const Import& import, JsonDocument::Values values) {
    const Source& source = import.source;
    const std::string_view text = source.text;
    std::size_t geometries = 0;
    std::size_t vertices = 0;
    char before = 0;
    const auto mark_from = [text](std::size_t at) { return skip_spaces_and_comments(text, at); };
    // The parser stops at a slash that starts no whole comment, and says why.
    for (std::size_t at = mark_from(0); at < text.size() && text[at] != '/';
         at = mark_from(at + 1)) {
        if (text[at] == '"') {
            const std::size_t begin = at;
            at = closing_quote(text, at);
            const std::string_view word = text.substr(begin, at - begin);
            if ((word == "\"coordinates" || word == "\"rings") && ++geometries > max_document_items)
                source.fail(begin, past_limit(max_document_items, "shapes"));
        } else if (text[at] == '[' && before == ',') {
            // A ring's first position is not counted, which makes up for one that closes it.
            const char first = char_at(text, mark_from(at + 1));
            if ((is_digit(first) || first == '-') && ++vertices > max_document_vertices + 1)
                source.fail(at, past_limit(max_document_vertices, "vertices"));
        }
        before = char_at(text, at);
    }
    return JsonDocument(text, import.progress, values);
}

}  // namespace vecgon::app
