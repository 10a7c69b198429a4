#include "targets.hpp"

#include <algorithm>

#include "formats/readers/readers.hpp"
#include "formats/text.hpp"

namespace vecgon::app::fuzz {
namespace {

/// A folder that is not there, so that no name in the input leads to a file beside it.
constexpr const char* input_path = "/nonexistent/input";

std::optional<Document> parse_with(std::string_view name, Import& import) {
    if (name == "lists") return read_vertex_lists(import);
    if (name == "csv") return try_read_csv(import);
    if (name == "wkt") return try_read_wkt(import);
    if (name == "godot") return try_read_godot(import);
    if (name == "tiled") return try_read_tiled_xml(import);
    Result<Document> document = read_document(import.source.text, input_path);
    if (!document) throw ReadFailure{document.error()};
    return std::move(*document);
}

std::string fault_in(const Document& document) {
    if (document.imported && document.scene.items.empty()) return "an import has no items";
    for (const ItemPtr& item : document.scene.items) {
        if (!roles_of(item->content).outline) continue;
        for (std::size_t i = 0; i < item->polygon().vertex_count(); ++i) {
            if (!is_finite(item->polygon().vertex(i))) return "a vertex is not finite";
        }
    }
    return {};
}

}  // namespace

std::span<const std::string_view> target_names() {
    static constexpr std::string_view names[] = {"lists", "csv", "wkt", "godot", "tiled", "json"};
    return names;
}

std::string run_target(std::string_view name, std::string_view bytes) {
    const Result<std::string> text = decode_text(bytes);
    if (!text) return {};
    const Source source{*text, input_path};
    Import import(source, nullptr);
    try {
        const std::optional<Document> document = parse_with(name, import);
        return document ? fault_in(*document) : "";
    } catch (const ReadFailure& failure) {
        const Error& error = failure.error;
        const auto lines = static_cast<std::size_t>(std::ranges::count(*text, '\n')) + 1;
        const bool placed = error.line >= 1 && error.line <= lines && error.column >= 1;
        return placed && !error.cause.empty() ? "" : "no place or no cause: " + error.text();
    }
}

}  // namespace vecgon::app::fuzz
