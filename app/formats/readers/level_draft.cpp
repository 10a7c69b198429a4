#include "formats/readers/level_draft.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "formats/image_file.hpp"
#include "platform/files.hpp"
#include "scene/layers.hpp"
#include "scene/offers.hpp"

namespace vecgon::app {
namespace {

constexpr std::size_t max_excerpt_bytes = 2000;

std::string fit_to_name(std::string_view name) { return one_line(name, max_name_bytes / 4); }

}  // namespace

LayerId LevelDraft::layer(std::string_view name, LayerId parent, bool hidden) {
    std::pair key{parent, name.empty() ? "Unnamed" : fit_to_name(name)};
    if (const auto found = layer_ids_.find(key); found != layer_ids_.end()) return found->second;
    if (layers_.size() == max_layers) return parent;
    layers_.push_back({key.second, parent, hidden});
    return layer_ids_[std::move(key)] = static_cast<LayerId>(layers_.size());
}

SourceId LevelDraft::cite(const Source& source, std::string_view part, Spelling spelling,
                          const BoxPlacing& box) {
    if (!options_.for_window) return 0;
    const auto [file, is_new] =
        file_ids_.try_emplace(&source, static_cast<std::uint32_t>(texts_.size()));
    if (is_new) {
        texts_.push_back(&source);
        level_.files.push_back({source.path, std::hash<std::string>{}(source.text)});
    }
    const std::string_view start = part.substr(0, max_excerpt_bytes);
    level_.sources.push_back({.file = file->second,
                              .offset = source.offset_of(part),
                              .length = part.size(),
                              .excerpt = std::string(start.substr(0, valid_utf8_length(start))),
                              .spelling = spelling,
                              .box = box});
    return static_cast<SourceId>(level_.sources.size());
}

SourceId LevelDraft::cite_fixed(const Source& source, std::string_view part, std::string_view why) {
    const SourceId id = cite(source, part, Spelling::fixed);
    if (id != 0) level_.sources.back().why_fixed = why;
    return id;
}

std::optional<OfferId> LevelDraft::offer(std::string_view name, bool is_property) {
    const std::string key = fit_to_name(name);
    const bool asked = std::ranges::count(options_.solid, key) > 0;
    auto found = offer_ids_.find(key);
    if (found == offer_ids_.end()) {
        if (level_.offers.size() >= max_offers && !asked) return std::nullopt;
        found = offer_ids_.emplace(key, static_cast<OfferId>(level_.offers.size())).first;
        level_.offers.push_back({key, is_property});
    }
    return asked || options_.for_window ? std::optional(found->second) : std::nullopt;
}

ImagePtr LevelDraft::image(const FilePath& path) {
    if (!for_window() || path.empty()) return nullptr;
    const auto [entry, is_new] = images_.try_emplace(path.text());
    if (!is_new || images_.size() > max_included_files) return entry->second;
    const std::optional<FileInfo> info = file_info(path);
    if (!info || info->size > max_image_bytes) return nullptr;
    entry->second =
        read_file(path)
            .and_then([&](const std::string& bytes) { return decode_image(bytes, pixels_left_); })
            .value_or(nullptr);
    if (entry->second) pixels_left_ -= entry->second->pixels();
    return entry->second;
}

void LevelDraft::add_sprite(LayerId layer, const ImagePtr& image, const Rect& part,
                            const Affine& frame, double opacity) {
    if (!image || sprites_ == max_sprites || !(opacity > 0)) return;
    const Rect whole{{}, image->size()};
    if (part.empty() || !whole.holds(part.min) || !whole.holds(part.max)) return;
    const auto pixels = [](double count) { return static_cast<std::uint16_t>(count); };
    const Point size = part.size();
    if (!std::isfinite(norm(frame(size)))) return;
    const float alpha = narrow(std::min(opacity, 1.0));
    std::vector<LayerArt>& art = level_.art;
    if (art.empty() || art.back().layer != layer || art.back().batch.image != image ||
        art.back().batch.opacity != alpha)
        art.push_back({layer, {image, alpha}});
    art.back().batch.sprites.push_back({narrow(frame.origin), narrow(frame.x_axis * size.x),
                                        narrow(frame.y_axis * size.y), pixels(part.min.x),
                                        pixels(part.min.y), pixels(size.x), pixels(size.y)});
    level_.art_bounds.add(rect_of(widen(narrow(frame.origin)), widen(narrow(frame(size)))));
    ++sprites_;
}

std::vector<LayerId> LevelDraft::keep_layers(std::vector<bool> used) {
    used.resize(layers_.size() + 1);
    for (const LayerArt& art : level_.art) used[art.layer] = true;
    mark_ancestors(layers_, used);
    std::vector<LayerId> ids{0};
    std::vector<SceneLayer> kept;
    for (SceneLayer& layer : layers_) {
        layer.parent = ids[layer.parent];
        if (used[ids.size()]) kept.push_back(std::move(layer));
        ids.push_back(static_cast<LayerId>(kept.size()));
    }
    layers_ = std::move(kept);
    for (LayerArt& art : level_.art) art.layer = ids[art.layer];
    return ids;
}

/// In one pass over each file.
void LevelDraft::number_lines() {
    std::vector<SourceShape*> order;
    order.reserve(level_.sources.size());
    for (SourceShape& source : level_.sources) order.push_back(&source);
    std::ranges::sort(order, {},
                      [](const SourceShape* s) { return std::pair{s->file, s->offset}; });
    const SourceShape* last = nullptr;
    for (SourceShape* source : order) {
        const bool goes_on = last != nullptr && last->file == source->file;
        const std::size_t from = goes_on ? last->offset : 0;
        const auto between =
            std::string_view(texts_[source->file]->text).substr(from, source->offset - from);
        source->line = (goes_on ? last->line : 1) +
                       static_cast<std::size_t>(std::ranges::count(between, '\n'));
        last = source;
    }
}

void LevelDraft::finish(Scene& scene, const FilePath& opened) {
    level_.path = opened;
    number_lines();
    for (const ImportedShape& shape : level_.shapes) {
        if (shape.source != 0) ++level_.sources[shape.source - 1].uses;
    }
    scene.layers = std::move(layers_);
    if (has_art() || !level_.shapes.empty() || !level_.offers.empty())
        attach_level(scene, std::move(level_));
}

}  // namespace vecgon::app
