#include "formats/readers/import.hpp"

#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "formats/text.hpp"
#include "platform/files.hpp"
#include "scene/offers.hpp"
#include "scene/short_names.hpp"

namespace vecgon::app {

void Import::reach(std::size_t offset) {
    offset_ = offset;
    reading_stage(progress).report(offset, source.text.size());
}

void Import::fail(std::string cause) const { source.fail(offset_, std::move(cause)); }

void Import::allow_vertices(std::size_t count) const {
    if (vertices_ + count > max_document_vertices)
        fail(past_limit(max_document_vertices, "vertices"));
    reading_stage(progress).report(offset_, source.text.size());
}

void Import::add(Form form, std::string_view name, Rings rings) {
    add({form, std::move(rings)}, name, {});
}

void Import::add(LevelShape shape, std::string_view name, const Traits& traits) {
    std::erase_if(shape.rings, [](const Ring& ring) { return ring.empty(); });
    if (shape.rings.empty()) return notes.add("shapes with no vertices were skipped", name);
    std::size_t count = 0;
    for (const Ring& ring : shape.rings) {
        // A chain's inner vertices count twice, as they do in the scene that it is saved to.
        count += shape.form == Form::chain && ring.size() > 1 ? 2 * ring.size() - 2 : ring.size();
        if (!std::ranges::all_of(ring, [](Vec2 v) { return is_finite(v); }))
            fail("a vertex of " + in_quotes(name) + " does not fit a float");
    }
    // What is merely offered must not keep a level from opening.
    if (!traits.offers.empty() && options_.solid.empty()) {
        if (offered_ == max_document_items) return cut_offer_short(traits.offers[0]);
        ++offered_;
    } else {
        if (drafts_.size() - offered_ == max_document_items)
            fail(past_limit(max_document_items, "shapes"));
        allow_vertices(count);
        vertices_ += count;
    }
    const bool fits = name.size() <= max_name_bytes && valid_utf8_length(name) == name.size();
    drafts_.push_back(
        {std::move(shape), traits, fits ? std::string(name) : one_line(name, max_name_bytes / 4)});
}

void Import::cut_offer_short(OfferId offer) {
    if (!options_.solid.empty()) fail(past_limit(max_document_items, "shapes"));
    notes.add("only some of these tiles can be made solid, as there are too many",
              level.offers()[offer].name);
}

void Import::skip_tile_layer(const std::string& name) {
    if (std::ranges::count(options_.solid, name) == 0)
        notes.add("tile layers with no collision shapes were skipped", name);
}

void Import::add_polygon(std::string_view name, Rings rings, std::vector<bool> holes) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (!rings[i].empty()) holes[kept++] = holes[i];
    }
    add(Form::polygon, name, std::move(rings));
    holes.resize(kept);
    if (kept > 1) drafts_.back().holes = std::move(holes);
}

Ring Import::without_closing_vertex(Ring ring, std::string_view name) {
    if (ring.size() > 1 && ring.front() == ring.back())
        ring.pop_back();
    else if (!ring.empty())
        notes.add("rings that did not end where they began were closed", name);
    return ring;
}

float Import::rounded(std::string_view digits, float value) {
    if (digits.size() <= std::numeric_limits<float>::digits10 + 1) return value;
    const double given = parse_double(digits).value_or(value);
    if (std::isfinite(value) && given != value) inexact_.push_back(given);
    return value;
}

bool Import::rounding_shows(const Rings& rings, const Aabb& bounds) {
    // About a pixel, when the shape fills the window.
    constexpr double visible_share = 1e-3;
    const auto [min, max] = bounds;
    const double visible = visible_share * norm(widen(max) - widen(min));
    const double step = float_spacing(std::max({-min.x, -min.y, max.x, max.y}));
    if (visible == 0 || step / 2 <= visible) return false;
    if (!std::exchange(inexact_sorted_, true)) std::ranges::sort(inexact_);
    const auto moved = [&](float value) {
        const auto givens = std::ranges::equal_range(
            inexact_, value, {}, [](double given) { return static_cast<float>(given); });
        // A float that was printed briefly has lost nothing.
        const auto lost = [&](double given) {
            return std::abs(given - value) > visible && parse_double(exact(value)) != given;
        };
        return !givens.empty() && (lost(givens.front()) || lost(givens.back()));
    };
    return std::ranges::any_of(rings | std::views::join,
                               [&](Vec2 v) { return moved(v.x) || moved(v.y); });
}

void Import::note_changes(const Draft& draft, const Polygon& polygon) {
    if (rounding_shows(draft.rings, polygon.bounds()))
        notes.add(
            "floats are too coarse this far from the origin: rounding moved vertices, and "
            "may have closed gaps",
            draft.name);
    if (const auto ring = first_inverted_ring(polygon, draft.rings, draft.holes))
        notes.add(draft.holes[*ring] ? "a hole that lies outside its shell became solid"
                                     : "a part that lies inside another became a hole",
                  draft.name);
}

FilePath Import::find(const FilePath& path) const {
    if (file_info(path)) return path;
    const std::string name = path.filename();
    const auto named = std::ranges::find_if(options_.loose, [&](const FilePath& file) {
        return file != source.path && file.filename() == name;
    });
    return named != options_.loose.end() ? *named : FilePath{};
}

const Source& Import::include(const FilePath& path, const Source& from, std::size_t offset) {
    if (included_.size() == max_included_files)
        from.fail(offset, past_limit(max_included_files, "included files"));
    Result<std::string> text = read_file(path).and_then(decode_text);
    if (!text)
        from.fail(offset,
                  fmt::format("cannot use {}: {}", in_quotes(path.filename()), text.error().cause));
    included_bytes_ += text->size();
    if (source.text.size() + included_bytes_ > max_file_bytes)
        from.fail(offset,
                  past_limit(max_file_bytes >> 20U, "MiB in it and the files that it includes"));
    return included_.emplace_back(Source{std::move(*text), path});
}

Item Import::item_of(Draft& draft, ItemId id) {
    const Rings& rings = draft.rings;
    const Traits& traits = draft.traits;
    const bool chain = draft.form == Form::chain;
    if (draft.name.empty()) {
        const char* kind = draft.form == Form::point ? "Point" : chain ? "Chain" : "Polygon";
        draft.name = fmt::format("{} {}", kind, id);
    }
    Content content = Probe{rings[0][0]};
    if (draft.form != Form::point) {
        auto polygon = draft.radius > 0 ? Polygon::create(draft.core)
                       : chain          ? Polygon::from_rings(segments_of(rings))
                                        : Polygon::from_rings(rings);
        if (!polygon) fail("a vertex of " + in_quotes(draft.name) + " does not fit a float");
        if (draft.radius == 0) note_changes(draft, *polygon);
        content = PolygonItem{.polygon = std::move(*polygon),
                              .open = chain,
                              .radius = draft.radius,
                              .one_way = traits.one_way,
                              .trigger = traits.trigger};
    }
    return {{id, std::move(draft.name), traits.visible, traits.layer, traits.body},
            std::move(content)};
}

void Import::take_up_offers(Scene& scene) const {
    const std::span<const Offer> offers = offers_of(scene);
    for (const std::string& name : options_.solid) {
        const auto offer = std::ranges::find(offers, name, &Offer::name);
        if (offer == offers.end())
            source.fail(
                0, fmt::format("no layer or property {} can be made solid; {}", in_quotes(name),
                               offers.empty() ? "it has none" : "it has " + listed(offers)));
        set_solid(scene, *offer, true);
    }
}

Document Import::finish(std::string format, bool y_up) {
    if (drafts_.empty() && !level.has_art() && options_.solid.empty() && !options_.one_frame) {
        std::string cause = "read as " + format + ", it has no shapes";
        for (const std::string& warning : notes.lines()) cause += "; " + warning;
        if (!level.offers().empty()) cause += "; " + solid_hint(level.offers());
        source.fail(0, std::move(cause));
    }
    const auto rank = [](const Draft& draft) {
        return draft.traits.offers.empty() ? static_cast<int>(draft.traits.late) : 2;
    };
    if (!std::ranges::is_sorted(drafts_, {}, rank)) std::ranges::stable_sort(drafts_, {}, rank);
    std::vector<bool> used(max_layers + 1);
    for (const Draft& draft : drafts_) used[draft.traits.layer] = true;
    const std::vector<LayerId> layer_ids = level.keep_layers(std::move(used));

    Document document{{}, std::move(format)};
    Scene& scene = document.scene;
    scene.settings.y_up = y_up;
    for (Draft& kept : drafts_) {
        building_stage(progress).report(scene.items.size(), drafts_.size());
        Draft draft = std::move(kept);
        draft.traits.layer = layer_ids[draft.traits.layer];
        const ItemId id = add_item(scene, item_of(draft, scene.last_id + 1));
        for (const OfferId offer : draft.traits.offers) {
            std::vector<ItemId>& items = level.offers()[offer].items;
            if (items.empty() || items.back() != id) items.push_back(id);
        }
        if (draft.source == 0 && draft.radius == 0 && draft.traits.offers.empty()) continue;
        level.shapes().resize(id);
        level.shapes().back() = {nullptr, draft.source, draft.frame,
                                 draft.radius > 0 ? std::move(draft.rings[0]) : Ring{}};
    }
    shorten_names(scene);
    level.finish(scene, source.path);
    take_up_offers(scene);
    document.warnings = notes.lines();
    document.has_unread_frames = has_unread_frames;
    for (const Source& included : included_) document.sources.push_back(included.path);
    return document;
}

bool holds_bracketed_numbers(std::string_view line) {
    const auto in_number = [](char c) { return is_digit(c) || is_among(c, "+-.efF"); };
    const auto between = [](char c) { return is_among(c, " \t,;"); };
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (!is_among(line[at], "([{")) continue;
        const std::size_t first = skip_while(line, at + 1, is_space);
        const std::size_t first_end = skip_while(line, first, in_number);
        const std::size_t second = skip_while(line, first_end, between);
        const std::size_t second_end = skip_while(line, second, in_number);
        if (parse_double(line.substr(first, first_end - first)) &&
            parse_double(line.substr(second, second_end - second)) &&
            char_at(line, second_end) != ':')
            return true;
    }
    return false;
}

}  // namespace vecgon::app
