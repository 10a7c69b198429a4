#include <cmath>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/outline.hpp"
#include "base/overloaded.hpp"
#include "base/utf8.hpp"
#include "formats/image_file.hpp"
#include "formats/json.hpp"
#include "formats/readers/readers.hpp"
#include "formats/scene_file.hpp"
#include "scene/short_names.hpp"

namespace vecgon::app {
namespace {

template <class Number>
Number checked(const Json& json, const Field& field, Number value) {
    if (const auto why = refusal(value, field.allowed))
        json.fail(fmt::format("\"{}\" {}", field.key, *why));
    return value;
}

Vec2 read_vec2(const Json& json) {
    if (json.size() != 2) json.fail("expected a point, as [x, y]");
    return *json.leading_pair();
}

std::size_t read_one_of(const Json& json, const std::vector<std::string_view>& known,
                        std::string_view what) {
    const std::string word = json.as_string();
    const auto found = std::ranges::find(known, word);
    if (found == known.end())
        json.fail(fmt::format("unknown {} \"{}\"; expected one of: {}", what, one_line(word, 40),
                              fmt::join(known, ", ")));
    return static_cast<std::size_t>(found - known.begin());
}

/// A key that is unknown or repeated is refused, since saving would silently drop its value.
void read_fields(const Json& object, const Fields& fields,
                 std::vector<std::string_view> other_keys) {
    const std::size_t others = other_keys.size();
    std::vector<std::string_view> keys = std::move(other_keys);
    for (const Field& field : fields) keys.push_back(field.key);
    std::vector<bool> seen(keys.size());
    for (const auto& [key, value] : object.members()) {
        const std::size_t index = read_one_of(key, keys, "key");
        if (seen[index]) key.fail(fmt::format("\"{}\" is given twice", keys[index]));
        seen[index] = true;
        if (index >= others) read_field(value, fields[index - others]);
    }
}

Polygon read_polygon(const Json& item, const Transform& transform) {
    Rings rings;
    const Json list = item.at("rings");
    for (const Json& ring : list.elements()) {
        rings.emplace_back();
        for (const Json& vertex : ring.elements()) rings.back().push_back(read_vec2(vertex));
        if (rings.back().empty()) ring.fail("a ring needs at least one vertex");
    }
    if (rings.empty()) list.fail("a polygon needs at least one ring");
    std::optional<Polygon> polygon = Polygon::from_rings(rings);
    if (!polygon || !polygon->set_transform(transform))
        item.fail("its transform takes a vertex out of a float's range");
    return std::move(*polygon);
}

/// Decodes a scene's images, within the limit on all of them.
class ImageReader {
public:
    explicit ImageReader(std::span<const ItemPtr> known) : known_(known) {}

    ImagePtr read(const Json& json) {
        const Result<ImagePtr> image = find_or_decode(json.as_string());
        if (!image) json.fail(image.error().cause);
        pixels_left_ -= (*image)->pixels();
        return *image;
    }

private:
    [[nodiscard]] Result<ImagePtr> find_or_decode(const std::string& url) const {
        for (const ItemPtr& item : known_) {
            const ImagePtr* image = image_of(item->content);
            if (image != nullptr && (*image)->url == url && (*image)->pixels() <= pixels_left_)
                return *image;
        }
        return decode_image_url(url, pixels_left_);
    }

    std::span<const ItemPtr> known_;
    std::size_t pixels_left_ = max_document_pixels;
};

/// From 0 to `most`.
std::uint32_t read_count(const Json& json, std::string_view key, std::size_t most) {
    const double number = json.as_double();
    if (number < 0 || number > static_cast<double>(most) || number != std::floor(number))
        json.fail(fmt::format("\"{}\" must be a whole number from 0 to {}", key, most));
    return static_cast<std::uint32_t>(number);
}

/// The parts of one body share it.
BodyPtr read_shared_body(const Json& json, const Scene& scene) {
    PhysicsBody body = read_body(json);
    const BodyPtr last = scene.items.empty() ? nullptr : scene.items.back()->body;
    return last && *last == body ? last : std::make_shared<const PhysicsBody>(std::move(body));
}

void read_layers(const Json& list, Scene& scene) {
    if (list.size() > max_layers) list.fail(past_limit(max_layers, "layers"));
    for (const Json& json : list.elements()) {
        SceneLayer layer{json.at("name").as_string()};
        read_fields(json, {{"hidden", "", &layer.hidden, ""}, {"locked", "", &layer.locked, ""}},
                    {"name", "parent"});
        if (const auto parent = json.find("parent"))
            layer.parent = static_cast<LayerId>(read_count(*parent, "parent", scene.layers.size()));
        scene.layers.push_back(std::move(layer));
    }
}

void read_item(const Json& json, ImageReader& images, Scene& scene) {
    static const std::vector<Content> kinds = all_kinds();
    std::vector<std::string_view> kind_keys;
    kind_keys.reserve(kinds.size());
    for (const Content& kind : kinds) kind_keys.push_back(kind_of(kind).key);
    Content content = kinds[read_one_of(json.at("kind"), kind_keys, "kind")];

    ItemHeader header;
    Fields settings = fields_of(content);
    for (const Field& field : header_fields(header)) settings.push_back(field);
    if (Polygon* outline = outline_of(content)) {
        Transform transform;
        for (const Field& field : fields(transform)) settings.push_back(field);
        read_fields(json, settings, {"kind", "name", "visible", "layer", "body", "rings"});
        *outline = read_polygon(json, transform);
    } else if (ImagePtr* image = image_of(content)) {
        read_fields(json, settings, {"kind", "name", "visible", "layer", "image"});
        *image = images.read(json.at("image"));
    } else {
        read_fields(json, settings, {"kind", "name", "visible", "layer", "body"});
    }
    const auto name = json.find("name");
    const auto visible = json.find("visible");
    header.name = name ? name->as_string()
                       : fmt::format("{} {}", kind_of(content).label, scene.items.size() + 1);
    header.visible = !visible || visible->as_bool();
    Item item{std::move(header), std::move(content)};
    if (const auto layer = json.find("layer"))
        item.layer = static_cast<LayerId>(read_count(*layer, "layer", scene.layers.size()));
    if (const auto body = json.find("body")) item.body = read_shared_body(*body, scene);
    add_item(scene, std::move(item));
}

KeyRecording read_key_recording(const Json& json) {
    KeyRecording recording;
    read_fields(json, recording_fields(recording), {"keys"});
    const int max_steps = KeyRecording::max_seconds * recording.hz;
    int steps = 0;
    for (const Json& each : json.at("keys").elements()) {
        KeyRecording::Span span;
        read_fields(each, span_fields(span), {"mouse"});
        const Json length = each.at("steps");
        if (const auto mouse = each.find("mouse")) span.controls.mouse = read_vec2(*mouse);
        steps += span.steps;
        if (steps > max_steps)
            length.fail(
                fmt::format("a recording may be up to {} seconds long, which is {} at {} Hz",
                            KeyRecording::max_seconds,
                            counted(static_cast<std::size_t>(max_steps), "step"), recording.hz));
        recording.spans.push_back(span);
    }
    return recording;
}

/// Counted before anything is built, so that the refusal is quick.
void check_scene_size(const std::vector<Json>& items) {
    if (items.size() > max_document_items)
        items[max_document_items].fail(past_limit(max_document_items, "items"));
    std::size_t vertices = 0;
    for (const Json& item : items) {
        const auto rings = item.find("rings");
        if (!rings) continue;
        for (const Json& ring : rings->elements()) {
            vertices += ring.size();
            if (vertices > max_document_vertices)
                ring.fail(past_limit(max_document_vertices, "vertices"));
        }
    }
}

}  // namespace

void read_field(const Json& json, const Field& field) {
    std::visit(Overloaded{
                   [&](float* value) { *value = checked(json, field, json.as_float()); },
                   [&](Angle* value) {
                       *value = Angle::from_degrees(checked(json, field, json.as_double()));
                   },
                   [&](bool* value) { *value = json.as_bool(); },
                   [&](std::string* value) { *value = json.as_string(); },
                   [&](Prose value) { *value.text = json.as_string(); },
                   [&](int* value) {
                       const double number = checked(json, field, json.as_double());
                       if (number != std::floor(number))
                           json.fail(fmt::format("\"{}\" must be a whole number", field.key));
                       *value = static_cast<int>(number);
                   },
                   [&](Vec2* value) {
                       const Vec2 point = read_vec2(json);
                       *value = {checked(json, field, point.x), checked(json, field, point.y)};
                   },
                   [&](Choice value) {
                       std::vector<std::string_view> keys;
                       for (const Option& option : value.options) keys.push_back(option.key);
                       *value.index =
                           static_cast<unsigned char>(read_one_of(json, keys, field.key));
                   },
               },
               field.value);
}

PhysicsBody read_body(const Json& json) {
    PhysicsBody body;
    read_fields(json,
                {{"name", "", &body.name, ""},
                 {"still", "", &body.still, ""},
                 {"either_mask", "", &body.either_mask, ""}},
                {"layers", "mask"});
    body.name = json.at("name").as_string();
    if (const auto bits = json.find("layers"))
        body.layers = read_count(*bits, "layers", UINT32_MAX);
    if (const auto bits = json.find("mask")) body.mask = read_count(*bits, "mask", UINT32_MAX);
    return body;
}

Scene read_scene_json(const JsonDocument& json, Progress* progress, const SceneContext& known) {
    const Json root = json.root();
    const Json version = root.at("version");
    const double number = version.as_double();
    if (number > scene_version) {
        version.fail(
            fmt::format("this scene is in format version {}, from a newer vecgon; this one reads "
                        "up to version {}",
                        number, scene_version));
    }
    if (number < 1 || number != std::floor(number))
        version.fail(fmt::format("there is no format version {}", number));
    json.refuse_comments("saving the scene would lose this comment: move its words to \"notes\"");

    Scene scene;
    scene.layers.assign(known.layers.begin(), known.layers.end());
    read_fields(root, fields(scene.settings),
                {"version", "title", "notes", "frame", "recording", "layers", "items"});
    if (const auto title = root.find("title")) scene.title = title->as_string();
    if (const auto notes = root.find("notes")) scene.notes = notes->as_string();
    if (const auto frame = root.find("frame")) {
        const std::vector<Json> corners = frame->elements();
        if (corners.size() != 2) frame->fail("expected two corners, as [[x, y], [x, y]]");
        scene.frame = Aabb{read_vec2(corners[0]), read_vec2(corners[1])};
    }
    if (const auto recording = root.find("recording"))
        scene.recording = std::make_shared<const KeyRecording>(read_key_recording(*recording));
    if (const auto list = root.find("layers")) read_layers(*list, scene);
    const std::vector<Json> items = root.at("items").elements();
    check_scene_size(items);
    const Stage stage{progress, parsing_stage(progress).to, 1};
    ImageReader images(known.items);
    for (const Json& item : items) {
        stage.report(scene.items.size(), items.size());
        read_item(item, images, scene);
    }
    shorten_names(scene);
    return scene;
}

Result<Scene> read_scene(std::string_view text, const SceneContext& known) {
    try {
        return read_scene_json(JsonDocument(text), nullptr, known);
    } catch (const ReadFailure& failure) {
        return tl::unexpected(failure.error);
    }
}

}  // namespace vecgon::app
