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
        skip_while(text, end, [](char c) { return is_among(c, " \t=:#\""); });
    FrameMark mark{0, at, skip_while(text, digits, is_digit)};
    const char after = char_at(text, mark.end);
    if (digits == end || mark.end == digits || mark.end - digits > 15 || is_letter(after) ||
        (after == '.' && is_digit(char_at(text, mark.end + 1))))
        return std::nullopt;
    std::from_chars(text.data() + digits, text.data() + mark.end, mark.number);
    while (mark.begin > 0 &&
           (is_letter(text[mark.begin - 1]) || is_among(text[mark.begin - 1], "_\"")))
        --mark.begin;
    if (mark.begin > 0 && is_among(text[mark.begin - 1], "[(") && is_among(after, "])")) {
        --mark.begin;
        ++mark.end;
    }
    if (is_among(char_at(text, mark.end), ",:;")) ++mark.end;
    return mark;
}

/// The first on each line.
std::vector<FrameMark> find_marks(std::string_view text) {
    for (const std::string_view word : frame_words) {
        std::vector<FrameMark> marks;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (lower(text[at]) != word[0] || !starts_with_word(text.substr(at), word)) continue;
            const std::optional<FrameMark> mark = mark_at(text, at, word);
            if (!mark) continue;
            marks.push_back(*mark);
            at = line_end(text, at);
        }
        if (std::ranges::adjacent_find(marks, std::not_equal_to{}, &FrameMark::number) !=
            marks.end())
            return marks;
    }
    return {};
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

/// A line of JSON reads as `name: ball, x: 1, y: 2`, so that its name stays with its position.
void unwrap_json_object(std::span<char> line) {
    const std::string_view inner = trimmed({line.data(), line.size()});
    if (!inner.starts_with('{') || !inner.ends_with('}') || !has_text(inner, "\":")) return;
    const auto first = static_cast<std::size_t>(inner.data() - line.data());
    line[first] = line[first + inner.size() - 1] = ' ';
    std::ranges::replace(line, '"', ' ');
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
        for (const FrameMark& mark : marks)
            text.replace(mark.begin - begin, mark.end - mark.begin, mark.end - mark.begin, ' ');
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
        const std::optional<Document> shapes = read_shapes(source);
        if (shapes) add_shapes(*shapes, PrintedNumbers(text), after_loss);
        return shapes.has_value();
    }

    std::optional<LoggedFrames> finish() { return frames_.finish("log of frames", notes.lines()); }

    Notes notes;

private:
    std::optional<Document> read_shapes(const Source& source) const {
        const ReadOptions options{.one_frame = true};
        Import import(source, nullptr, options);
        try {
            return trimmed(source.text).empty() ? Document{} : read_(import);
        } catch (const ReadFailure&) {
            return std::nullopt;
        }
    }

    void add_shapes(const Document& shapes, const PrintedNumbers& numbers, bool teleport) {
        for (const std::string& warning : shapes.warnings) notes.add("in some frames", warning);
        for (const ItemPtr& item : shapes.scene.items) {
            const std::optional<Vec2> point = point_geometry_of(item->content);
            const Rings rings = point ? Rings{{*point}} : local_rings(item->polygon());
            frames_.add(item->name, rings, numbers.of(rings), {.teleport = teleport});
        }
        frames_.y_up = frames_.y_up || shapes.scene.settings.y_up;
    }

    Import& import_;
    Document (*read_)(Import&);
    LogFrames frames_;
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
            if (next != marks.end()) return std::nullopt;
            reader.notes.add("the shapes of the last frame could not be read", line_at(begin));
        }
        begin = end;
        first = next;
    }
    return reader.finish();
}

}  // namespace vecgon::app
