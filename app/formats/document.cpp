#include "formats/document.hpp"

#include <new>

#include "base/ascii.hpp"
#include "formats/readers/readers.hpp"
#include "formats/text.hpp"
#include "formats/typed_json.hpp"
#include "platform/files.hpp"

namespace vecgon::app {
namespace {

/// Whether the text must be well-formed JSON, because it has the keys of a format that is. Other
/// text in brackets may be source code, and is read as a list of vertices.
bool claims_json_format(const Source& source) {
    const std::string_view text = source.text;
    const auto has = [&](std::string_view key) { return has_text(text, key); };
    const bool bracket_first = is_among(char_at(text, skip_spaces_and_comments(text, 0)), "{[");
    const bool geojson = has("\"type\"") && (has("\"coordinates\"") || has("\"features\"") ||
                                             has("\"geometr") || has("\"Topology\""));
    return geojson || is_word(source.path.extension(), {".vecgon"}) ||
           (bracket_first && (has("\"version\"") || has("\"tilewidth\"") || has("\"template\"") ||
                              has("\"rings\"")));
}

/// Refuses what plainly has too many shapes or vertices, for a fraction of the cost of parsing it.
void check_json_size(const Source& source) {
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
}

bool is_scene(const Source& source, const Json& root) {
    if (root.type() != Json::Type::object) return false;
    // A newer version may have renamed everything but its version.
    const auto version = root.find("version");
    const bool newer = version && version->type() == Json::Type::number && version->as_double() > 1;
    return newer || (root.find("items") && (version || has_text(source.text, "\"kind\""))) ||
           is_word(source.path.extension(), {".vecgon"});
}

std::optional<Document> try_read_json(Import& import) {
    if (!claims_json_format(import.source)) return std::nullopt;
    check_json_size(import.source);
    const JsonDocument json(import.source.text, import.progress);
    if (auto document = try_read_geojson(import, json.root())) return document;
    if (auto document = try_read_tiled_json(import, json.root())) return document;
    if (!is_scene(import.source, json.root())) return std::nullopt;
    return Document{read_scene_json(json, import.progress), "scene", false};
}

/// Text that is copied from a chat or an issue comes between lines of backticks. They become
/// spaces, so that places in messages stay right.
void blank_out_fences(std::string& text) {
    const std::string_view inner = trimmed(text);
    if (!inner.starts_with("```") || !inner.ends_with("\n```")) return;
    const auto first = static_cast<std::size_t>(inner.data() - text.data());
    text.replace(first + inner.size() - 3, 3, 3, ' ');
    const std::size_t length = line_end(text, first) - first;
    text.replace(first, length, length, ' ');
}

Document read_source(Source source, Progress* progress) {
    blank_out_fences(source.text);
    if (trimmed(source.text).empty()) source.fail(0, "it is empty");
    Import import(source, progress);
    parsing_stage(progress).report(0, source.text.size());
    for (const auto try_read :
         {try_read_godot, try_read_tiled_xml, try_read_json, try_read_csv, try_read_wkt}) {
        if (std::optional<Document> document = try_read(import)) return std::move(*document);
    }
    return read_vertex_lists(import);
}

Result<Document> read_bytes(std::string_view bytes, const FilePath& path, Progress* progress) {
    if (bytes.size() > max_file_bytes)
        return tl::unexpected(Error{past_limit(max_file_bytes >> 20U, "MiB")});
    try {
        return decode_text(bytes).map(
            [&](std::string text) { return read_source({std::move(text), path}, progress); });
    } catch (const ReadFailure& failure) {
        return tl::unexpected(failure.error);
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Error{"there is not enough memory to read it"});
    }
}

}  // namespace

Result<Document> read_document(std::string_view bytes, const FilePath& path, Progress* progress) {
    Result<Document> document = read_bytes(bytes, path, progress);
    if (!document && document.error().file.empty()) document.error().file = path.text();
    if (document && progress != nullptr) progress->done = 1;
    return document;
}

Result<Document> open_document(const FilePath& path, Progress* progress) {
    Result<Document> document = read_file(path).and_then(
        [&](const std::string& bytes) { return read_document(bytes, path, progress); });
    if (document) document->sources.insert(document->sources.begin(), path);
    return document;
}

}  // namespace vecgon::app
