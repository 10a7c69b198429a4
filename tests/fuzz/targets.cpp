#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include <vecgon/validate.hpp>

#include "app/support/item_as.hpp"
#include "base/outline.hpp"
#include "base/rim.hpp"
#include "formats/document.hpp"
#include "formats/export.hpp"
#include "formats/image_file.hpp"
#include "formats/readers/frames/recording_reader.hpp"
#include "formats/remote_read.hpp"
#include "formats/scene_file.hpp"
#include "formats/text.hpp"
#include "formats/worker_message.hpp"
#include "formats/write_back.hpp"
#include "formats/writers/figures.hpp"
#include "recording/event_words.hpp"
#include "recording/frame_scene.hpp"
#include "recording/paint_frame.hpp"
#include "scene/offers.hpp"
#include "scene/reshape.hpp"
#include "targets.hpp"

namespace vecgon::app::fuzz {
namespace {

/// A folder that is not there, so that no name in the input leads to a file beside it.
constexpr const char* input_path = "/nonexistent/input";

/// Vertices as bits, which tell -0 from 0.
using RingBits = std::vector<std::uint64_t>;

struct Traced {
    std::string_view form;
    std::vector<RingBits> rings;

    friend bool operator==(const Traced&, const Traced&) = default;
};

/// `flat`: as a format with no arcs gets it.
Traced trace(const Item& item, bool flat = false) {
    if (const auto* probe = as<Probe>(item))
        return {"point", {{std::bit_cast<std::uint64_t>(probe->position)}}};
    const auto shape = collider_of(std::make_shared<const Item>(Item{{}, item.content}));
    if (!shape) return {};
    const bool round = flat && shape->is_round();
    Traced traced{shape->geometry.open && !round ? "chain" : "polygon", {}};
    const Rings rim = round ? flattened_rim(shape->shape()) : Rings{};
    for (const Ring& ring : rim.empty() ? world_rings(shape->core()) : rim) {
        RingBits& bits = traced.rings.emplace_back();
        for (const Vec2 vertex : ring) bits.push_back(std::bit_cast<std::uint64_t>(vertex));
    }
    return traced;
}

/// Without what a format may change: the order of rings, their direction, and how a chain's edges
/// are grouped.
Traced in_any_order(const Traced& traced) {
    Traced plain{traced.form, {}};
    for (const RingBits& ring : traced.rings) {
        if (traced.form == "chain") {
            for (std::size_t i = 0; i < (ring.size() == 2 ? 1 : ring.size()); ++i) {
                const auto [low, high] = std::minmax(ring[i], ring[(i + 1) % ring.size()]);
                plain.rings.push_back({low, high});
            }
        } else {
            RingBits reversed = ring;
            std::reverse(reversed.begin() + 1, reversed.end());
            plain.rings.push_back(std::min(ring, reversed));
        }
    }
    std::ranges::sort(plain.rings);
    return plain;
}

std::vector<Traced> visible_shapes(const Scene& scene) {
    std::vector<Traced> shapes;
    for (const ItemPtr& item : scene.items) {
        const Ring* as_read = polygon_as_read(scene, item->id);
        const Traced traced = as_read != nullptr
                                  ? trace({{}, PolygonItem{Polygon::create(*as_read).value()}})
                                  : trace(*item, true);
        if (item->visible && !traced.rings.empty()) shapes.push_back(in_any_order(traced));
    }
    return shapes;
}

bool same_item(const ItemPtr& a, const ItemPtr& b) {
    return a->name == b->name && a->visible == b->visible && trace(*a) == trace(*b);
}

std::string round_trip_fault(const Scene& scene, const std::string& format) {
    const bool whole = format == "scene";
    const std::vector<Traced> shapes = visible_shapes(scene);
    if (shapes.empty() && !whole) return {};
    const Result<Exported> written = export_scene(scene, format);
    if (!written) return "it cannot be written as " + format + ": " + written.error().text();
    const std::string& text = written->text;
    const Result<Document> back = read_document(text, input_path);
    if (!back) return "written as " + format + ", it is refused: " + back.error().text();
    const bool same = whole ? std::ranges::equal(scene.items, back->scene.items, same_item) &&
                                  export_scene(back->scene, format).value().text == text
                            : visible_shapes(back->scene) == shapes;
    return same ? "" : "written as " + format + ", it comes back changed:\n" + text;
}

/// An image has no lines, so a cause is enough. One that opens must trace to a valid outline.
std::string fault_on_image(std::string_view bytes) {
    // A header can ask for millions of pixels, which would only slow the search.
    constexpr std::size_t max_pixels = 10'000;
    if (const Result<ImagePtr> image = decode_image(bytes, max_pixels); !image)
        return image.error().cause.empty() ? "no cause" : "";
    Scene scene = read_document(bytes, input_path).value().scene;
    carry_out(propose(usual_reshape(Operation::trace, scene.items), scene.items).value(), scene);
    if (scene.items.size() > 1 && !is_valid(scene.items[1]->polygon()))
        return "its outline is invalid";
    return round_trip_fault(scene, "scene");
}

/// What the window reads besides must reach it from a worker, and must be able to be written back.
std::string fault_in_window(std::string_view bytes) {
    RemoteRead remote;
    std::optional<Result<Document>> read;
    serve_read_request(encode_read_request({input_path, std::string(bytes)}),
                       [&](std::string_view message) { read = remote.take(message); });
    if (!read) return "a worker's read never ended";
    if (!*read || !(*read)->scene.level) return {};
    Scene& scene = (*read)->scene;
    for (const Offer& offer : offers_of(scene)) set_solid(scene, offer, true);
    constexpr ItemId most_edited = 8;
    for (ItemId id = 1; id <= most_edited; ++id) {
        edit_polygon(scene, id, [&](Polygon& polygon) {
            if (id % 2 == 0)
                place_vertex(polygon, 0, polygon.vertex(0) * 0.5F + Vec2{1, 0});
            else
                (void)polygon.translate({1, 2});
        });
        const Result<FileChange> change = plan_write_back(scene, id, false);
        if (!change && change.error().cause.empty()) return "no reason why it is not written back";
    }
    return round_trip_fault(scene, "scene");
}

/// Each event must have its words, and each frame must be a scene that can be saved.
std::string fault_in_frames(std::string_view bytes) {
    const Recording recording = unpack_recording(
        pack_recording(*read_requested({input_path, std::string(bytes)}).value().recording));
    (void)opening_view(recording);
    for (const FrameEvent& event : recording.events.list) {
        if (describe_event(recording, event).verdicts.empty()) return "an event has no words";
        (void)view_of(recording, event);
    }
    Scene scene = scene_of_frame(recording, 0);
    constexpr FrameIndex most_frames = 6;
    for (FrameIndex frame = 0; frame <= std::min(recording.last_frame(), most_frames); ++frame) {
        show_frame(scene, recording, frame);
        if (write_scene(scene) != write_scene(scene_of_frame(recording, frame)))
            return "a frame depends on the one that was shown before";
        Scene experiment = scene;
        begin_experiment(experiment, recording);
        if (std::string fault = round_trip_fault(experiment, "scene"); !fault.empty()) return fault;
    }
    return {};
}

}  // namespace

std::string fault_on(std::string_view bytes) {
    if (is_image_file(bytes)) return fault_on_image(bytes);
    const Result<std::string> text = decode_text(bytes);
    if (!text) return {};
    const Result<Document> document = read_document(bytes, input_path);
    if (!document) {
        const Error& error = document.error();
        // A recording is read from its bytes, with no decoding first.
        const std::string_view source = is_recording(bytes) ? bytes : *text;
        const auto lines = static_cast<std::size_t>(std::ranges::count(source, '\n')) + 1;
        const bool placed = error.line >= 1 && error.line <= lines && error.column >= 1;
        return placed && !error.cause.empty() ? "" : "no place or no cause: " + error.text();
    }
    if (document->recording) return fault_in_frames(bytes);
    if (document->imported && document->format != "link" && document->scene.items.empty())
        return "an import has no items";
    for (const char* format : {"scene", "wkt", "geojson", "csv"}) {
        std::string fault = round_trip_fault(document->scene, format);
        if (!fault.empty()) return fault;
    }
    return document->scene.layers.empty() && !document->scene.level ? "" : fault_in_window(bytes);
}

}  // namespace vecgon::app::fuzz
