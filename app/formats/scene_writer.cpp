#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/overloaded.hpp"
#include "formats/document.hpp"
#include "formats/json.hpp"
#include "formats/scene_file.hpp"
#include "platform/files.hpp"

namespace vecgon::app {
namespace {

std::string json_point(Vec2 v) { return fmt::format("[{}, {}]", v.x, v.y); }

std::string json_value(const Field& field) {
    return std::visit(Overloaded{
                          [](const float* value) { return exact(*value); },
                          [](const int* value) { return std::to_string(*value); },
                          [](const Angle* value) { return exact(value->degrees()); },
                          [](const Vec2* value) { return json_point(*value); },
                          [](const bool* value) { return std::string(*value ? "true" : "false"); },
                          [](const std::string* value) { return json_string(*value); },
                          [](Prose value) { return json_string(*value.text); },
                          [](Choice value) { return json_string(value.options[*value.index].key); },
                      },
                      field.value);
}

/// Leaves out switches that are off by default and still off, and settings at their default that
/// are moot or newer than `version`. Gives the format version that the rest need.
int append_fields(std::string& out, std::string_view indent, const Fields& fields,
                  const Fields& defaults, int version = 1) {
    int needed = version;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const auto* const* flag = std::get_if<bool*>(&fields[i].value);
        const bool worth_showing =
            fields[i].applies && fields[i].version <= version && (flag == nullptr || **flag);
        if (!worth_showing && same_value(fields[i], defaults[i])) continue;
        fmt::format_to(std::back_inserter(out), ",\n{}\"{}\": {}", indent, fields[i].key,
                       json_value(fields[i]));
        needed = std::max(needed, fields[i].version);
    }
    return needed;
}

void append_rings(std::string& out, const Polygon& polygon) {
    constexpr std::size_t vertices_a_line = 4;
    out += ",\n      \"rings\": [";
    for (std::size_t r = 0; r < polygon.ring_count(); ++r) {
        out += r == 0 ? "\n        [" : ",\n        [";
        const IndexRange ring = polygon.ring(r);
        for (std::size_t i = ring.begin; i < ring.end; ++i) {
            if (i > ring.begin)
                out += (i - ring.begin) % vertices_a_line == 0 ? ",\n         " : ", ";
            out += json_point(polygon.local_vertex(i));
        }
        out += ']';
    }
    out += "\n      ]";
}

std::string flag_member(std::string_view key, bool is_set) {
    return is_set ? fmt::format(", \"{}\": true", key) : "";
}

/// Gives the format version that it needs.
int append_item(std::string& out, const Item& item) {
    static const std::vector<Content> kinds = all_kinds();
    constexpr std::string_view indent = "      ";
    fmt::format_to(std::back_inserter(out), "    {{\n{0}\"kind\": \"{1}\",\n{0}\"name\": {2}",
                   indent, kind_of(item.content).key, json_string(item.name));
    if (!item.visible) fmt::format_to(std::back_inserter(out), ",\n{}\"visible\": false", indent);
    if (item.layer != 0)
        fmt::format_to(std::back_inserter(out), ",\n{}\"layer\": {}", indent, item.layer);
    if (const BodyPtr& body = item.body) {
        fmt::format_to(std::back_inserter(out),
                       ",\n{}\"body\": {{\"name\": {}, \"layers\": {}, \"mask\": {}{}{}}}", indent,
                       json_string(body->name), body->layers, body->mask,
                       flag_member("still", body->still),
                       flag_member("either_mask", body->either_mask));
    }
    ItemHeader header{.name = {}, .locked = item.locked, .color = item.color}, plain;
    const int header_version =
        append_fields(out, indent, header_fields(header), header_fields(plain));
    Content content = item.content;
    Content defaults = kinds[content.index()];
    const int version = append_fields(out, indent, fields_of(content), fields_of(defaults),
                                      kind_of(content).version);
    if (const Polygon* outline = outline_of(content)) {
        Transform transform = outline->transform();
        Transform identity;
        if (transform != identity) append_fields(out, indent, fields(transform), fields(identity));
        append_rings(out, *outline);
    }
    if (const ImagePtr* image = image_of(content))
        fmt::format_to(std::back_inserter(out), ",\n{}\"image\": \"{}\"", indent, (*image)->url);
    out += "\n    }";
    return std::max({version, header_version, item.body ? 2 : 1});
}

/// The version is one digit, so it can be raised in place once an item calls for that.
constexpr std::string_view before_version = "{\n  \"version\": ";
static_assert(scene_version < 10);

void raise_version(std::string& text, int version) {
    const auto digit = static_cast<char>('0' + version);
    text[before_version.size()] = std::max(text[before_version.size()], digit);
}

/// A span to a line.
void append_recording(std::string& out, const KeyRecording& recording) {
    out += fmt::format(",\n  \"recording\": {{\n    \"hz\": {},\n    \"keys\": [", recording.hz);
    std::string_view separator = "\n";
    for (KeyRecording::Span span : recording.spans) {
        KeyRecording::Span idle;
        std::string members;
        append_fields(members, " ", span_fields(span), span_fields(idle));
        std::erase(members, '\n');
        if (span.controls.mouse) members += ", \"mouse\": " + json_point(*span.controls.mouse);
        out += fmt::format("{}      {{{}}}", std::exchange(separator, ",\n"), members.substr(2));
    }
    out += "\n    ]\n  }";
}

void append_layers(std::string& out, std::span<const SceneLayer> layers) {
    out += ",\n  \"layers\": [";
    for (const SceneLayer& layer : layers) {
        out +=
            fmt::format("{}\n    {{\"name\": {}{}{}{}}}", &layer == layers.data() ? "" : ",",
                        json_string(layer.name),
                        layer.parent != 0 ? fmt::format(", \"parent\": {}", layer.parent) : "",
                        flag_member("hidden", layer.hidden), flag_member("locked", layer.locked));
    }
    out += "\n  ]";
}

std::string scene_head(const Scene& scene) {
    std::string out =
        std::string(before_version) + (scene.recording || !scene.layers.empty() ? "2" : "1");
    if (!scene.title.empty()) out += ",\n  \"title\": " + json_string(scene.title);
    if (!scene.notes.empty()) out += ",\n  \"notes\": " + json_string(scene.notes);
    SceneSettings settings = scene.settings;
    SceneSettings defaults;
    raise_version(out, append_fields(out, "  ", fields(settings), fields(defaults)));
    if (scene.frame)
        out += fmt::format(",\n  \"frame\": [{}, {}]", json_point(scene.frame->min),
                           json_point(scene.frame->max));
    if (scene.recording) append_recording(out, *scene.recording);
    if (!scene.layers.empty()) append_layers(out, scene.layers);
    return out + ",\n  \"items\": [";
}

constexpr std::string_view scene_tail = "\n  ]\n}\n";

/// From `first`, which is moved past them, until about this many bytes are written.
void append_items(std::string& out, const Scene& scene, std::size_t& first, std::size_t bytes) {
    const std::size_t start = out.size();
    while (first < scene.items.size() && out.size() - start < bytes) {
        out += out.size() == start ? "\n" : ",\n";
        raise_version(out, append_item(out, *scene.items[first++]));
    }
}

tl::unexpected<Error> unreadable(const Error& error) {
    return tl::unexpected(
        Error{"this scene's file could not be opened again, since " + error.cause});
}

}  // namespace

std::string write_scene(const Scene& scene) {
    std::string out = scene_head(scene);
    std::size_t first = 0;
    append_items(out, scene, first, SIZE_MAX);
    out += scene_tail;
    return out;
}

std::string write_scene_part(const Scene& scene, std::size_t& first) {
    // Written and read in a few milliseconds.
    constexpr std::size_t part_bytes = 64'000;
    std::string out = scene_head(first == 0 ? scene : Scene{});
    append_items(out, scene, first, part_bytes);
    out += scene_tail;
    return out;
}

SceneWriter::SceneWriter(Scene scene) : scene_(std::move(scene)) {}

Result<bool> SceneWriter::step() {
    const std::size_t first = items_written_;
    const std::string part = write_scene_part(scene_, items_written_);
    const auto items = std::span(scene_.items).subspan(first, items_written_ - first);
    const auto layers = std::span(scene_.layers).first(first == 0 ? 0 : scene_.layers.size());
    if (const Result<Scene> read = read_scene(part, {items, layers}); !read)
        return unreadable(read.error());
    if (text_.empty()) {
        text_ = part;
    } else {
        text_.replace(text_.size() - scene_tail.size(), scene_tail.size(), ",");
        text_.append(part, scene_head({}).size());
        raise_version(text_, part[before_version.size()] - '0');
    }
    if (items_written_ < scene_.items.size()) return false;
    if (surely_fits_a_file(scene_)) return true;
    const Result<Document> read = read_document(text_, "scene.vecgon");
    return read ? Result<bool>(true) : unreadable(read.error());
}

Result<std::string> write_readable_scene(const Scene& scene) {
    for (SceneWriter writer(scene);;) {
        const Result<bool> whole = writer.step();
        if (!whole) return tl::unexpected(whole.error());
        if (*whole) return writer.text();
    }
}

Result<void> save_scene(const Scene& scene, const FilePath& path) {
    return write_readable_scene(scene).and_then(
        [&](const std::string& text) { return write_file(path, text); });
}

}  // namespace vecgon::app
