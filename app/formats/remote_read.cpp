#include "formats/remote_read.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "formats/json.hpp"
#include "formats/scene_file.hpp"
#include "formats/worker_message.hpp"
#include "recording/frame_scene.hpp"
#include "scene/offers.hpp"
#include "scene/short_names.hpp"

namespace vecgon::app {
namespace {

/// A message's first byte.
enum class Sent : char {
    progress = 'P',
    error = 'E',
    header = 'H',
    level = 'L',
    recording = 'R',
    scene_part = 'S'
};

/// Of the progress bar. Taking the scene in is the rest.
constexpr float worker_share = 0.6F;

template <class Texts, class Spell>
std::string json_strings(const Texts& texts, Spell spell) {
    std::vector<std::string> quoted;
    quoted.reserve(texts.size());
    for (const auto& each : texts) quoted.push_back(json_string(std::invoke(spell, each)));
    return fmt::format("[{}]", fmt::join(quoted, ","));
}

template <class Text>
std::vector<Text> strings_in(const Json& list) {
    std::vector<Text> texts;
    for (const Json& each : list.elements()) texts.emplace_back(each.as_string());
    return texts;
}

ReadRequest decode_read_request(std::string_view encoded) {
    const std::size_t end = encoded.find('\n');
    const JsonDocument json(encoded.substr(0, end));
    ReadRequest request{json.root().element(0).as_string(), std::nullopt,
                        strings_in<FilePath>(json.root().element(1))};
    if (end != std::string_view::npos) request.bytes = encoded.substr(end + 1);
    return request;
}

}  // namespace

std::string encode_read_request(const ReadRequest& request) {
    return fmt::format("[{},{}]{}{}", json_string(request.path.text()),
                       json_strings(request.loose, &FilePath::text), request.bytes ? "\n" : "",
                       request.bytes ? std::string_view(*request.bytes) : "");
}

void serve_read_request(std::string_view request,
                        const std::function<void(std::string_view)>& send) {
    const auto post = [&](Sent kind, const std::string& body) {
        send(static_cast<char>(kind) + body);
    };
    Progress progress;
    progress.on_advance = [&](float done) { post(Sent::progress, exact(done)); };
    const Result<Document> read = read_requested(decode_read_request(request), &progress);
    if (!read) return post(Sent::error, read.error().text());

    Scene scene = read->scene;
    for (const Offer& offer : offers_of(scene)) set_solid(scene, offer, true);
    post(Sent::header,
         fmt::format("[{},{},{},{},{}]", scene.items.size(), json_string(read->format),
                     read->imported, json_strings(read->warnings, std::identity{}),
                     json_strings(read->sources, &FilePath::text)));
    if (read->recording) return post(Sent::recording, pack_recording(*read->recording));
    if (scene.level) post(Sent::level, pack_level(*scene.level));
    std::size_t first = 0;
    post(Sent::scene_part, write_scene_part(scene, first));
    while (first < scene.items.size()) post(Sent::scene_part, write_scene_part(scene, first));
}

std::optional<Result<Document>> RemoteRead::take(std::string_view message) {
    const auto kind = static_cast<Sent>(message[0]);
    message.remove_prefix(1);
    if (kind == Sent::error) return tl::unexpected(Error{std::string(message)});
    if (kind == Sent::progress) {
        progress_ = worker_share * parse_float(message).value_or(0);
        return std::nullopt;
    }
    if (kind == Sent::header) {
        const JsonDocument json(message);
        const std::vector<Json> fields = json.root().elements();
        item_count_ = static_cast<std::size_t>(fields[0].as_double());
        document_ = {{},
                     fields[1].as_string(),
                     fields[2].as_bool(),
                     strings_in<std::string>(fields[3]),
                     strings_in<FilePath>(fields[4])};
        return std::nullopt;
    }
    if (kind == Sent::recording) {
        document_.recording = std::make_shared<Recording>(unpack_recording(message));
        document_.scene = scene_of_frame(*document_.recording, 0);
        return std::move(document_);
    }
    if (kind == Sent::level) {
        level_ = unpack_level(message);
        return std::nullopt;
    }

    Scene& scene = document_.scene;
    Result<Scene> part = read_scene(message, {.layers = scene.layers});
    if (!part) return tl::unexpected(Error{part.error().cause});
    if (!std::exchange(has_scene_, true)) {
        scene = std::move(*part);
    } else {
        for (const ItemPtr& item : part->items) add_item(scene, *item);
    }
    if (scene.items.size() == item_count_) {
        shorten_names(scene);
        if (level_) attach_level(scene, std::move(*level_));
        return std::move(document_);
    }
    progress_ = worker_share + (1 - worker_share) * static_cast<float>(scene.items.size()) /
                                   static_cast<float>(item_count_);
    return std::nullopt;
}

}  // namespace vecgon::app
