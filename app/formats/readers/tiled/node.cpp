#include "formats/readers/tiled/node.hpp"

#include <fmt/format.h>

#include "base/ascii.hpp"

namespace vecgon::app::tiled {

std::string Node::kind() const {
    if (xml() != nullptr) return xml()->name();
    std::string type = text("type");
    if (type == "tilelayer") return "layer";
    if (!type.empty()) return type;
    return child("layers") ? "map" : child("tilewidth") ? "tileset" : "";
}

std::string Node::text(const char* key) const {
    if (xml() != nullptr) return xml()->attribute(key).value();
    const auto value = json().find(key);
    return value && value->type() == Json::Type::string ? value->as_string() : "";
}

std::optional<double> Node::number(const char* key) const {
    if (xml() == nullptr) {
        const auto member = child(key);
        if (!member) return std::nullopt;
        if (member->json().type() != Json::Type::string) return member->json().as_double();
    } else if (xml()->attribute(key).empty()) {
        return std::nullopt;
    }
    const std::string spelled = text(key);
    const auto value = parse_double(spelled);
    if (!value) fail(fmt::format("{}: {}", key, why_no_float(spelled)));
    return value;
}

Point Node::point(const char* x_key, const char* y_key) const {
    return {number(x_key).value_or(0), number(y_key).value_or(0)};
}

std::uint32_t Node::as_whole(double value, std::string_view what) const {
    if (value < 0 || value > UINT32_MAX || value != std::floor(value))
        fail(fmt::format("{} must be a whole number from 0 to {}", what, UINT32_MAX));
    return static_cast<std::uint32_t>(value);
}

std::optional<std::uint32_t> Node::whole(const char* key) const {
    const auto value = number(key);
    return value ? std::optional(as_whole(*value, key)) : std::nullopt;
}

std::optional<Node> Node::child(const char* name) const {
    if (xml() != nullptr) {
        const pugi::xml_node found = xml()->child(name);
        return found.empty() ? std::nullopt : std::optional(Node(*source_, found));
    }
    const auto member = json().find(name);
    if (!member || member->type() == Json::Type::null ||
        (member->type() == Json::Type::boolean && !member->as_bool()))
        return std::nullopt;
    return Node(*source_, *member);
}

std::vector<Node> Node::children(const std::string& name) const {
    std::vector<Node> found;
    if (xml() != nullptr) {
        for (const pugi::xml_node each : xml()->children(name.c_str()))
            found.emplace_back(*source_, each);
    } else if (const auto list = child((name + "s").c_str())) {
        if (list->json().type() != Json::Type::object) {
            for (const Json& each : list->json().elements()) found.emplace_back(*source_, each);
            return found;
        }
        for (const auto& [key, value] : list->json().members()) {
            Node& node = found.emplace_back(*source_, value);
            node.key_ = node.as_whole(parse_double(key.as_string()).value_or(-1), "its key");
        }
    }
    return found;
}

std::vector<Node> Node::layers() const {
    if (xml() == nullptr) return children("layer");
    std::vector<Node> found;
    for (const pugi::xml_node each : xml()->children()) found.emplace_back(*source_, each);
    return found;
}

std::uint32_t Node::id() const { return key_ ? *key_ : whole("id").value_or(0); }

Points Node::vertices(const Import& import) const {
    Points path;
    if (xml() == nullptr) {
        import.allow_vertices(json().size());
        for (const Json& each : json().elements())
            path.push_back({each.at("x").as_double(), each.at("y").as_double()});
        return path;
    }
    const std::string_view list = xml()->attribute("points").value();
    import.allow_vertices(static_cast<std::size_t>(std::ranges::count(list, ',')));
    std::size_t at = skip_while(list, 0, is_space);
    const auto next_number = [&] {
        const std::size_t end =
            skip_while(list, at, [](char c) { return c != ',' && !is_space(c); });
        const std::string_view word = list.substr(at, end - at);
        const auto value = parse_double(word);
        if (!value) fail("points: " + why_no_float(word));
        at = skip_while(list, end, is_space);
        return *value;
    };
    while (at < list.size()) {
        const double x = next_number();
        if (char_at(list, at) != ',') fail("points: expected pairs, as in \"0,0 4,0 4,3\"");
        at = skip_while(list, at + 1, is_space);
        path.push_back({x, next_number()});
    }
    return path;
}

std::optional<Node> Node::data() const { return xml() != nullptr ? child("data") : *this; }

std::variant<std::string, std::vector<std::uint32_t>> Node::cells() const {
    std::vector<std::uint32_t> gids;
    if (xml() != nullptr) {
        if (xml()->child("tile").empty()) return xml()->text().get();
        for (const pugi::xml_node tile : xml()->children("tile"))
            gids.push_back(Node(*source_, tile).whole("gid").value_or(0));
        return gids;
    }
    const Json list = json().at("data");
    if (list.type() == Json::Type::string) return list.as_string();
    for (const Json& gid : list.elements())
        gids.push_back(Node(*source_, gid).as_whole(gid.as_double(), "a tile"));
    return gids;
}

bool Node::lacks_cells() const {
    if (xml() == nullptr) return !child("data");
    return xml()->child("tile").empty() && trimmed(xml()->text().get()).empty();
}

std::size_t Node::offset() const {
    if (xml() == nullptr) return json().offset();
    // The parser gives the place of the name, which is one past the bracket.
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(xml()->offset_debug() - 1, 0));
}

Tree::Tree(const Source& source, Progress* progress) : source_(source) {
    const std::string_view text = source.text;
    if (!trimmed(text).starts_with('<')) {
        json_ = std::make_unique<JsonDocument>(text, progress);
        return;
    }
    const auto parts = std::ranges::count_if(text, [](char c) { return c == '<' || c == '='; });
    if (static_cast<std::size_t>(parts) > max_xml_parts)
        source.fail(0, past_limit(max_xml_parts, "XML tags and attributes"));
    const pugi::xml_parse_result result =
        xml_.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_embed_pcdata,
                         pugi::encoding_utf8);
    if (!result) {
        const auto offset = static_cast<std::size_t>(result.offset);
        const bool at_end = text.find('<', offset + 1) == std::string_view::npos;
        source.fail(offset, fmt::format("bad XML{}: {}", at_end ? ", perhaps cut off" : "",
                                        lowered(result.description())));
    }
    if (const pugi::xml_node extra = xml_.document_element().next_sibling(); !extra.empty())
        Node(source, extra).fail("bad XML: there is more after the root element");
}

Node Tree::root() const {
    return json_ ? Node(source_, json_->root()) : Node(source_, xml_.document_element());
}

}  // namespace vecgon::app::tiled
