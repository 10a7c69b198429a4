#include "formats/readers/frames/logs.hpp"

#include <charconv>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/limits.hpp"

namespace vecgon::app {
namespace {

struct FrameMark {
    std::int64_t number = 0;
    std::size_t begin = 0, end = 0;  ///< In the text.
    std::string_view label{};        ///< Such as "frame", "anim_frame" or "sprite frame".
};

bool starts_with_word(std::string_view text, std::string_view word) {
    return is_word(text.substr(0, word.size()), {word});
}

/// Such as `frame 12`, `[Tick #12]`, `frame_id=12` or `"step": 12,`. `at` is where the word starts.
std::optional<FrameMark> mark_at(std::string_view text, std::size_t at, std::string_view word) {
    if (at > 0 && is_letter(text[at - 1]) && text[at] >= 'a') return std::nullopt;
    std::size_t end = at + word.size();
    const std::size_t suffix = end + (is_among(char_at(text, end), "_ ") ? 1 : 0);
    if (const std::size_t stop = skip_while(text, suffix, is_letter); is_word(
            text.substr(suffix, stop - suffix), {"no", "num", "number", "id", "index", "count"}))
        end = stop;
    const std::size_t digits =
        skip_while(text, end, [](char c) { return is_among(c, " \t=:#\"'"); });
    FrameMark mark{0, at, skip_while(text, digits, is_digit)};
    const char after = char_at(text, mark.end);
    if (digits == end || mark.end == digits || mark.end - digits > 15 || is_letter(after) ||
        (after == '.' && is_digit(char_at(text, mark.end + 1))))
        return std::nullopt;
    // In `step 1 = [...]` it is a shape's name.
    if (const std::size_t next = skip_while(text, mark.end, [](char c) { return c == ' '; });
        char_at(text, next) == '=' && !is_among(char_at(text, next + 1), "=>"))
        return std::nullopt;
    std::from_chars(text.data() + digits, text.data() + mark.end, mark.number);
    while (mark.begin > 0 &&
           (is_letter(text[mark.begin - 1]) || is_among(text[mark.begin - 1], "_\"'")))
        --mark.begin;
    std::size_t label = mark.begin;
    if (label > 1 && text[label - 1] == ' ' && is_letter(text[label - 2])) {
        for (--label; label > 0 && is_letter(text[label - 1]);) --label;
    }
    mark.label = text.substr(label, end - label);
    if (mark.begin > 0 && is_among(text[mark.begin - 1], "[(") && is_among(after, "])")) {
        --mark.begin;
        ++mark.end;
    }
    if (is_among(char_at(text, mark.end), ",:;")) ++mark.end;
    return mark;
}

/// Of all of them, and of those with each label: the first on each line.
std::vector<std::vector<FrameMark>> candidate_marks(std::string_view text, std::string_view word) {
    constexpr std::size_t max_labels = 16;
    std::vector<std::vector<FrameMark>> lists(1);
    std::vector<std::size_t> line_ends(1);
    std::size_t end_of_line = 0;
    const auto add = [&](std::size_t list, const FrameMark& mark) {
        if (std::exchange(line_ends[list], end_of_line) != end_of_line) lists[list].push_back(mark);
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (lower(text[at]) != word[0] || !starts_with_word(text.substr(at), word)) continue;
        const std::optional<FrameMark> mark = mark_at(text, at, word);
        if (!mark) continue;
        if (at >= end_of_line) end_of_line = line_end(text, at);
        add(0, *mark);
        std::size_t own = 1;
        while (own < lists.size() && lists[own][0].label != mark->label) ++own;
        if (own > max_labels) continue;
        lists.resize(std::max(lists.size(), own + 1));
        line_ends.resize(lists.size());
        add(own, *mark);
    }
    return lists;
}

/// An animation's frames are numbered too. The game's never go back, and change the most often.
std::vector<FrameMark> find_marks(std::string_view text) {
    std::vector<FrameMark> best;
    std::pair<bool, std::size_t> best_rank;
    for (const std::string_view word : frame_words) {
        for (std::vector<FrameMark>& marks : candidate_marks(text, word)) {
            std::size_t changes = 0;
            for (std::size_t i = 1; i < marks.size(); ++i)
                changes += marks[i].number != marks[i - 1].number ? 1U : 0U;
            const std::pair rank{std::ranges::is_sorted(marks, {}, &FrameMark::number), changes};
            if (changes == 0 || rank <= best_rank) continue;
            best_rank = rank;
            best = std::move(marks);
        }
    }
    return best;
}

/// Past the times that follow a mark, as in `frame 1 dt=0.016 player:`, which name no shape.
std::size_t skip_times(std::string_view text, std::size_t at) {
    for (;;) {
        const std::size_t key = skip_while(text, at, [](char c) { return is_among(c, " ,"); });
        const std::size_t sign = skip_while(text, key, is_letter);
        const std::size_t end =
            skip_while(text, sign + 1, [](char c) { return is_digit(c) || is_among(c, ".ms"); });
        if (!is_word(text.substr(key, sign - key), {"t", "dt", "time", "delta", "ms", "fps"}) ||
            char_at(text, sign) != '=' || !is_digit(char_at(text, sign + 1)))
            return at;
        at = end;
    }
}

std::size_t line_start(std::string_view text, std::size_t at) {
    return text.substr(0, at).rfind('\n') + 1;
}

/// Calls `each` with what could be a number or a word, and its offset.
template <class Each>
void each_log_token(std::string_view text, Each each) {
    const auto in_token = [](char c) { return is_letter(c) || is_digit(c) || is_among(c, ".+-_"); };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = skip_while(text, at, in_token);
        if (end > at) each(text.substr(at, end - at), at);
        at = end;
    }
}

struct NonFinite {
    bool anywhere = false, in_a_point = false;
};

NonFinite non_finite_in(std::string_view line) {
    NonFinite found;
    each_log_token(line, [&](std::string_view token, std::size_t at) {
        if (is_digit(token.back()) || std::isfinite(parse_printed<float>(token).value_or(0)))
            return;
        const std::string_view before = trimmed(line.substr(0, at));
        // "[INF]" is how some loggers say "information".
        if (before.ends_with('[') && char_at(line, at + token.size()) == ']') return;
        const bool is_value = is_among(before.empty() ? ' ' : before.back(), "=:,([{");
        const std::string_view key = trimmed(before.substr(0, before.size() - 1));
        found.anywhere = found.anywhere || is_value;
        found.in_a_point = found.in_a_point ||
                           (is_value && (!is_among(before.back(), "=:") ||
                                         is_among(key.empty() ? ' ' : lower(key.back()), "xy")));
    });
    return found;
}

/// How finely a frame's text gives each of its numbers.
class PrintedNumbers {
public:
    explicit PrintedNumbers(std::string_view text) {
        each_log_token(text, [&](std::string_view token, std::size_t /*at*/) {
            if (!has_digit(token)) return;
            if (const std::optional<float> value = parse_float(token)) digits_[*value].see(token);
        });
    }

    [[nodiscard]] Digits of(const Rings& rings) const {
        Digits all;
        for (const Ring& ring : rings) {
            for (const Vec2 vertex : ring) {
                for (const float number : {vertex.x, vertex.y}) {
                    if (const auto found = digits_.find(number); found != digits_.end())
                        all.see(found->second);
                }
            }
        }
        return all;
    }

private:
    std::map<float, Digits> digits_;
};

/// A line of JSON, or a printed object or dict, reads as `name: ball, x: 1, y: 2`, so that its name
/// stays with its position.
void unwrap_json_object(std::span<char> line) {
    const std::string_view inner = trimmed({line.data(), line.size()});
    if (!inner.starts_with('{') || !inner.ends_with('}') ||
        !(has_text(inner, "\":") || has_text(inner, "':") || has_text(inner, ": '")))
        return;
    const auto first = static_cast<std::size_t>(inner.data() - line.data());
    line[first] = line[first + inner.size() - 1] = ' ';
    std::ranges::replace_if(line, [](char c) { return is_among(c, "\"'"); }, ' ');
}

/// Blanks the brackets of prose that are never closed or never opened, as in "(retrying" or ":)".
void blank_stray_brackets(std::string& text) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_among(text[at], "([{"))
            open.push_back(at);
        else if (is_among(text[at], ")]}") && open.empty())
            text[at] = ' ';
        else if (is_among(text[at], ")]}"))
            open.pop_back();
    }
    for (std::size_t end = 0; const std::size_t at : open) {
        // A list of vertices that was cut off stays an error.
        if (at < end) continue;
        end = line_end(text, at);
        const std::size_t next = skip_while(text, at + 1, is_space);
        if ((next == text.size() || is_letter(text[next])) &&
            !holds_bracketed_numbers(std::string_view(text).substr(at, end - at)))
            text.replace(at, end - at, end - at, ' ');
    }
}

/// Empty if the reader had to make one up.
std::string given_name(const Item& item) {
    const auto is_made_up = [&](const char* kind) {
        return item.name == fmt::format("{} {}", kind, item.id);
    };
    return is_made_up("Polygon") || is_made_up("Point") || is_made_up("Chain") ? "" : item.name;
}

class LogReader {
public:
    LogReader(Import& import, Document (*read)(Import&)) : import_(import), read_(read) {}

    /// False if its shapes cannot be read.
    bool read_frame(std::size_t begin, std::size_t end, std::span<const FrameMark> marks) {
        const std::string_view lines =
            std::string_view(import_.source.text).substr(begin, end - begin);
        Source source{std::string(lines), {}};
        std::string& text = source.text;
        for (const FrameMark& mark : marks) {
            const std::size_t length = skip_times(lines, mark.end - begin) - (mark.begin - begin);
            text.replace(mark.begin - begin, length, length, ' ');
        }
        frames_.begin_frame(marks[0].number);
        const bool after_loss = std::exchange(lost_a_point_, false);
        for (std::size_t at = 0; at < lines.size(); at = line_end(lines, at) + 1) {
            const std::string_view line = lines.substr(at, line_end(lines, at) - at);
            const NonFinite found = non_finite_in(line);
            if (!trimmed(line).empty()) frames_.builder().text(trimmed(line), found.anywhere);
            if (found.in_a_point) text.replace(at, line.size(), line.size(), ' ');
            lost_a_point_ = lost_a_point_ || found.in_a_point;
            unwrap_json_object(std::span(text).subspan(at, line.size()));
        }
        std::optional<Document> shapes = read_shapes(source);
        if (!shapes) {
            blank_stray_brackets(text);
            shapes = read_shapes(source);
        }
        if (shapes) add_shapes(*shapes, PrintedNumbers(text), after_loss);
        return shapes.has_value();
    }

    std::optional<LoggedFrames> finish() { return frames_.finish("log of frames", notes.lines()); }

    Notes notes;

private:
    /// Of the shapes that have each given name.
    using Counts = std::map<std::string, int>;

    std::optional<Document> read_shapes(const Source& source) const {
        const ReadOptions options{.one_frame = true};
        Import import(source, nullptr, options);
        try {
            return trimmed(source.text).empty() ? Document{} : read_(import);
        } catch (const ReadFailure&) {
            return std::nullopt;
        }
    }

    void add_shapes(const Document& shapes, const PrintedNumbers& numbers, bool after_loss) {
        for (const std::string& warning : shapes.warnings) notes.add("in some frames", warning);
        Counts counts, added;
        for (const ItemPtr& item : shapes.scene.items) ++counts[given_name(*item)];
        for (const ItemPtr& item : shapes.scene.items) {
            const std::optional<Vec2> point = point_geometry_of(item->content);
            const Rings rings = point ? Rings{{*point}} : local_rings(item->polygon());
            const std::string name = given_name(*item);
            // Shapes of one name are told apart by their order, which says nothing once one is
            // gone.
            const bool reordered = counts[name] < last_seen_[name];
            const bool is_new = ++added[name] > last_seen_[name];
            const bool was_lost = after_loss && counts[name] != frame_before_[name];
            frames_.add(item->name, rings, numbers.of(rings),
                        {.teleport = reordered || is_new || was_lost});
        }
        for (const auto& [name, count] : counts) last_seen_[name] = count;
        frame_before_ = std::move(counts);
        frames_.y_up = frames_.y_up || shapes.scene.settings.y_up;
    }

    Import& import_;
    Document (*read_)(Import&);
    LogFrames frames_;
    Counts last_seen_, frame_before_;
    bool lost_a_point_ = false;
};

}  // namespace

void LogFrames::begin_frame(std::int64_t number) {
    builder_.begin_frame(number);
    uses_.clear();
}

void LogFrames::add(std::string_view name, const Rings& rings, Digits digits, TrackChange change) {
    Ring vertices;
    std::vector<std::uint32_t> ends;
    for (const Ring& ring : rings) {
        vertices.insert(vertices.end(), ring.begin(), ring.end());
        ends.push_back(static_cast<std::uint32_t>(vertices.size()));
    }
    change.translation = vertices.size() == 1 ? std::exchange(vertices[0], {}) : Vec2{};
    change.vertices = vertices;
    change.ring_ends = ends;
    change.digits = digits;
    const int use = ++uses_[std::string(name)];
    builder_.change(use == 1 ? std::string(name) : fmt::format("{} {}", name, use), change);
    ++found_.shapes_given;
}

std::optional<LoggedFrames> LogFrames::finish(std::string format,
                                              std::vector<std::string> warnings) {
    if (found_.shapes_given == found_.recording->tracks.size()) return std::nullopt;
    found_.recording->y_up = y_up;
    found_.format = std::move(format);
    found_.warnings = std::move(warnings);
    return found_;
}

std::optional<LoggedFrames> read_log_frames(Import& import, Document (*read)(Import&)) {
    const std::string_view text = import.source.text;
    const std::vector<FrameMark> marks = find_marks(text);
    if (marks.empty()) return std::nullopt;
    const auto line_at = [&](std::size_t offset) {
        return fmt::format("line {}", error_at(text, offset, {}).line);
    };
    if (const auto back = std::ranges::is_sorted_until(marks, {}, &FrameMark::number);
        back != marks.end()) {
        import.notes.add("it was not read as frames, since their numbers go back",
                         line_at(back->begin));
        import.has_unread_frames = true;
        return std::nullopt;
    }

    LogReader reader(import, read);
    std::size_t begin = 0;
    for (auto first = marks.begin(); first != marks.end();) {
        const auto next =
            std::ranges::upper_bound(first, marks.end(), first->number, {}, &FrameMark::number);
        const std::size_t end = next == marks.end() ? text.size() : line_start(text, next->begin);
        import.reach(begin);
        if (!reader.read_frame(begin, end, {first, next})) {
            // A crash cuts off the last.
            import.has_unread_frames = next != marks.end();
            if (import.has_unread_frames) return std::nullopt;
            reader.notes.add("the shapes of the last frame could not be read", line_at(begin));
        }
        begin = end;
        first = next;
    }
    return reader.finish();
}

}  // namespace vecgon::app
