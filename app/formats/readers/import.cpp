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

namespace vecgon::app {

void Source::fail(std::size_t offset, std::string cause) const {
    Error error = error_at(text, offset, std::move(cause));
    error.file = path.text();
    throw ReadFailure{std::move(error)};
}

float Source::float_in(std::string_view part) const {
    const std::optional<float> value = parse_float(part);
    if (!value) fail(offset_of(part), why_no_float(part));
    return *value;
}

std::string why_no_float(std::string_view word) {
    if (word.empty()) return "a number is missing";
    const std::string_view bare = word.substr(is_among(word[0], "+-") ? 1 : 0);
    if (is_word(bare.substr(0, 3), {"nan"}) || is_word(bare, {"inf", "infinity"}))
        return in_quotes(word) + " is not finite";
    const std::size_t exponent = word.find_first_of("eE");
    const bool too_large = parse_double(word) || (exponent != std::string_view::npos &&
                                                  parse_double(word.substr(0, exponent)) &&
                                                  parse_double(word.substr(exponent + 1)));
    return in_quotes(word) + (too_large ? " does not fit a float" : " is not a number");
}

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

void Import::add(Form form, std::string_view name, Rings rings, bool visible) {
    std::erase_if(rings, [](const Ring& ring) { return ring.empty(); });
    if (rings.empty()) return notes.add("shapes with no vertices were skipped", name);
    if (drafts_.size() == max_document_items) fail(past_limit(max_document_items, "shapes"));
    for (const Ring& ring : rings) {
        // A chain's inner vertices count twice, as they do in the scene that it is saved to.
        const std::size_t count =
            form == Form::chain && ring.size() > 1 ? 2 * ring.size() - 2 : ring.size();
        allow_vertices(count);
        vertices_ += count;
        if (!std::ranges::all_of(ring, [](Vec2 v) { return is_finite(v); }))
            fail("a vertex of " + in_quotes(name) + " does not fit a float");
    }
    const bool fits = name.size() <= max_name_bytes && valid_utf8_length(name) == name.size();
    drafts_.push_back({form, visible, fits ? std::string(name) : one_line(name, max_name_bytes / 4),
                       std::move(rings)});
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
    const auto named = std::ranges::find_if(loose_, [&](const FilePath& file) {
        return file != source.path && file.filename() == name;
    });
    return named != loose_.end() ? *named : FilePath{};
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

Document Import::finish(std::string format, bool y_up) {
    if (drafts_.empty()) {
        std::string cause = "read as " + format + ", it has no shapes";
        for (const std::string& warning : notes.lines()) cause += "; " + warning;
        source.fail(0, std::move(cause));
    }
    Document document{{}, std::move(format)};
    Scene& scene = document.scene;
    scene.settings.y_up = y_up;
    for (Draft& kept : drafts_) {
        building_stage(progress).report(scene.items.size(), drafts_.size());
        Draft draft = std::move(kept);
        const Rings& rings = draft.rings;
        const bool chain = draft.form == Form::chain;
        if (draft.name.empty()) {
            const char* kind = draft.form == Form::point ? "Point" : chain ? "Chain" : "Polygon";
            draft.name = fmt::format("{} {}", kind, scene.items.size() + 1);
        }
        Content content = Probe{rings[0][0]};
        if (draft.form != Form::point) {
            auto polygon =
                chain ? Polygon::from_rings(segments_of(rings)) : Polygon::from_rings(rings);
            if (!polygon) fail("a vertex of " + in_quotes(draft.name) + " does not fit a float");
            note_changes(draft, *polygon);
            content = PolygonItem{std::move(*polygon), chain};
        }
        add_item(scene, std::move(draft.name), std::move(content), draft.visible);
    }
    document.warnings = notes.lines();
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
