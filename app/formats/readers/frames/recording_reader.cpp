#include "formats/readers/frames/recording_reader.hpp"

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/limits.hpp"
#include "formats/readers/readers.hpp"

namespace vecgon::app {
namespace {

/// Without a byte-order mark, or the zeros that a crash can leave at the end of a file.
std::string_view bare_line(std::string_view line) {
    while (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    while (!line.empty() && (line.back() == '\0' || is_space(line.back()))) line.remove_suffix(1);
    return line;
}

Vec2 read_line_point(JsonLine& json, Digits* digits = nullptr) {
    json.peek();
    const std::size_t start = json.offset();
    std::array<float, 2> numbers{};
    std::size_t count = 0;
    json.list("a point, as [x, y]", [&] {
        std::string_view token;
        numbers[count++ % 2] = json.number<float>(&token);
        if (digits != nullptr) digits->see(token);
    });
    if (count != 2) throw JsonLine::Fault{start, "expected a point, as [x, y]"};
    return {numbers[0], numbers[1]};
}

/// Fails unless the next value is a whole number in this range.
double read_whole(JsonLine& json, std::string_view key, double low, double high) {
    json.peek();
    const std::size_t start = json.offset();
    const auto value = json.number<double>();
    if (!(value >= low && value <= high) || value != std::floor(value))
        json.fail(start,
                  fmt::format(R"("{}" must be a whole number from {} to {})", key, low, high));
    return value;
}

/// An engine's ids serve as names.
std::string_view read_name(JsonLine& json, std::string& spare) {
    if (is_digit(json.peek())) return json.word("a name");
    const std::size_t start = json.offset();
    const std::string_view name = json.string(spare);
    if (name.empty()) json.fail(start, "a name cannot be empty");
    return name;
}

/// Reads a value that is seldom there as a scene file would have it.
template <class Read>
void read_as_in_scene(JsonLine& json, Read read) {
    json.peek();
    const std::size_t start = json.offset();
    const std::string_view text = json.skip();
    try {
        read(JsonDocument(text).root());
    } catch (const ReadFailure& failure) {
        json.fail(start, failure.error.cause);
    }
}

}  // namespace

struct RecordingReader::Line {
    std::optional<std::int64_t> frame;
    std::string_view name, a, b;
    std::optional<std::string_view> text;
    std::optional<bool> hit;
    TrackChange change;
    bool is_header = false, has_shape_key = false;
};

bool is_recording(std::string_view head) {
    head = head.substr(0, head_bytes);
    bool first = true;
    for (std::size_t at = 0; at < head.size(); at = line_end(head, at) + 1) {
        const std::string_view line = trimmed(bare_line(head.substr(at, line_end(head, at) - at)));
        if (!line.starts_with('{') || (!first && !has_text(line, "vecgon_recording"))) continue;
        if (has_text(line, "\r")) return false;
        const JsonKeys keys(line);
        if (keys.has({"vecgon_recording"})) return true;
        if (std::exchange(first, false) && keys.has({"frame", "name", "rings"}) &&
            !keys.has({"items"}))
            return true;
        // A logger's own JSON may come before the header, but a document of many lines may not.
        if (!line.ends_with('}')) return false;
    }
    return false;
}

bool RecordingReader::read_header_key(JsonLine& json, std::string_view key) {
    if (key == "vecgon_recording") {
        const std::size_t start = json.offset();
        if (const double version = read_whole(json, key, 1, 1e9); version > recording_version)
            json.fail(start, fmt::format("this recording is in format version {}, from a newer "
                                         "vecgon; this one reads up to version {}",
                                         version, recording_version));
    } else if (key == "hz") {
        recording_.hz = static_cast<int>(read_whole(json, key, 1, 1000));
    } else if (key == "y_up") {
        recording_.y_up = json.boolean();
    } else if (key == "title" || key == "notes") {
        (key == "title" ? recording_.title : recording_.notes) = json.string(spares_[0]);
    } else {
        return false;
    }
    return true;
}

void RecordingReader::read_rings(JsonLine& json, TrackChange& change) {
    constexpr std::string_view what = "a list of rings, as [[[x, y], [x, y], [x, y]]]";
    vertices_.clear();
    ring_ends_.clear();
    const std::size_t start = json.offset();
    json.list(what, [&] {
        json.list(what, [&] {
            if (json.peek() != '[') json.fail(json.offset(), fmt::format("expected {}", what));
            vertices_.push_back(read_line_point(json, &change.digits));
        });
        if (vertices_.size() == (ring_ends_.empty() ? 0 : ring_ends_.back()))
            json.fail(start, "a ring needs at least one vertex");
        ring_ends_.push_back(static_cast<std::uint32_t>(vertices_.size()));
    });
    if (ring_ends_.empty()) json.fail(start, "a shape needs at least one ring");
    change.vertices = vertices_;
    change.ring_ends = ring_ends_;
}

bool RecordingReader::read_shape_key(JsonLine& json, std::string_view key, Line& line) {
    TrackChange& change = line.change;
    if (key == "translation" || key == "position") {
        change.translation = read_line_point(json);
    } else if (key == "rotation") {
        change.rotation = Angle::from_degrees(json.number<double>());
    } else if (key == "rings") {
        read_rings(json, change);
    } else if (key == "radius") {
        const std::size_t start = json.offset();
        change.radius = json.number<float>();
        if (*change.radius < 0 && std::isfinite(*change.radius))
            json.fail(start, R"("radius" cannot be negative)");
    } else if (key == "scale" || key == "from" || key == "to") {
        (key == "scale"  ? change.scale
         : key == "from" ? change.from
                         : change.to) = read_line_point(json);
    } else if (key == "teleport" || key == "gone") {
        (key == "gone" ? change.gone : change.teleport) = json.boolean();
    } else if (key == "open" || key == "trigger" || key == "visible") {
        (key == "open"      ? change.open
         : key == "trigger" ? change.trigger
                            : change.visible) = json.boolean();
    } else if (key == "one_way") {
        read_as_in_scene(json, [&](const Json& value) {
            read_field(value, one_way_field(change.one_way.emplace()));
        });
    } else if (key == "body") {
        read_as_in_scene(json, [&](const Json& value) { body_ = read_body(value); });
        change.body = &body_;
    } else {
        return false;
    }
    return true;
}

void RecordingReader::read_key(JsonLine& json, std::string_view key, Line& line) {
    json.peek();
    if (key == "frame") {
        line.frame = static_cast<std::int64_t>(read_whole(json, key, 0, max_frame_number));
    } else if (key == "name") {
        line.name = read_name(json, spares_[0]);
    } else if (read_shape_key(json, key, line)) {
        line.has_shape_key = true;
    } else if (key == "a" || key == "b") {
        (key == "a" ? line.a : line.b) = read_name(json, spares_[key == "a" ? 1 : 2]);
    } else if (key == "hit") {
        line.hit = json.boolean();
    } else if (key == "text") {
        line.text = json.string(spares_[3]);
    } else if (!line.is_header || !read_header_key(json, key)) {
        json.skip();
        // Its other keys say what kind it is.
        if (key != "kind") builder_.notes.add("unknown keys were skipped", key);
    }
}

void RecordingReader::apply(const Line& line, std::string_view text, bool non_finite) {
    const auto need = [](bool has, const char* cause) {
        if (!has) throw JsonLine::Fault{0, cause};
    };
    need(line.frame.has_value(), R"("frame" is missing)");
    need(!line.has_shape_key || !line.name.empty(), R"("name" is missing)");
    const std::string_view a = line.a.empty() ? line.name : line.a;
    need(line.hit ? !a.empty() : line.a.empty() && line.b.empty(),
         R"(a verdict needs "a" and "hit")");
    builder_.begin_frame(*line.frame);
    if (line.has_shape_key) builder_.change(line.name, line.change);
    if (line.hit) builder_.verdict(a, line.b, *line.hit);
    if (line.text) builder_.text(*line.text);
    if (non_finite) builder_.text(text, true);
}

void RecordingReader::read_line(std::string_view text) {
    JsonLine json(text);
    const char first = json.peek();
    const std::string_view rest = text.substr(json.offset());
    if (rest.empty() || rest.starts_with("//") || is_among(first, "#`")) return;
    bool& is_console = recording_.read.has_other_lines;
    if (is_console || !started_) {
        const bool is_ours =
            has_text(rest, "vecgon_recording") ? first == '{' : has_text(rest, R"("frame")");
        is_console = is_console || !is_ours;
        if (!is_ours && !recording_.numbers.empty()) builder_.text(rest);
        if (!is_ours) return;
    }
    if (first != '{')
        json.fail(json.offset(),
                  R"(expected a line such as {"frame": 1, "name": "ball", "translation": [4, 3]})");
    Line line;
    line.is_header = !text.starts_with(R"({"frame")") && JsonKeys(text).has({"vecgon_recording"});
    json.object([&](std::string_view key) { read_key(json, key, line); });
    const std::string_view after = trimmed(text.substr(json.offset()));
    if (!after.empty() && after != "," && !after.starts_with("//"))
        throw JsonLine::Fault{json.offset(), "a line holds one object, and nothing after it"};
    started_ = true;
    if (!line.is_header) apply(line, text, json.skipped_non_finite());
}

std::size_t RecordingReader::read(std::string_view bytes, bool is_all) {
    ReadSoFar& so_far = recording_.read;
    std::size_t taken = 0;
    while (taken < bytes.size()) {
        const std::size_t end = line_end(bytes, taken);
        const bool ended = end < bytes.size();
        const std::string_view line = bare_line(bytes.substr(taken, end - taken));
        if (!ended && (!is_all || !trimmed(line).starts_with('{'))) break;
        const auto refuse = [&](std::size_t offset, std::string cause) {
            Error error = error_at(line, offset, std::move(cause));
            error.line = so_far.lines + 1;
            throw ReadFailure{std::move(error)};
        };
        try {
            read_line(line);
        } catch (JsonLine::Fault& fault) {
            if (fault.cut_off && bare_line(bytes.substr(end)).empty()) break;
            refuse(fault.offset, std::move(fault.cause));
        } catch (ReadFailure& failure) {
            refuse(0, std::move(failure.error.cause));
        }
        so_far.lines += ended ? 1 : 0;
        taken = ended ? end + 1 : end;
    }
    constexpr std::size_t ending_bytes = 256;
    so_far.bytes += taken;
    so_far.ending += bytes.substr(0, taken).substr(taken - std::min(taken, ending_bytes));
    so_far.ending.erase(0, so_far.ending.size() - std::min(so_far.ending.size(), ending_bytes));
    return taken;
}

std::vector<std::string> RecordingReader::finish(std::string_view rest) {
    std::vector<std::string> warnings = builder_.notes.lines();
    const std::string_view last = trimmed(bare_line(rest));
    if (last.starts_with('{')) {
        warnings.push_back(
            fmt::format("line {} is cut off, and was skipped", recording_.read.lines + 1));
    } else if (!last.empty()) {
        const ReadSoFar before = recording_.read;
        read(std::string(last) + '\n', true);
        recording_.read = before;
    }
    if (recording_.numbers.empty()) {
        builder_.begin_frame(0);
        warnings.emplace_back("it has no frames yet");
        // That frame is made up, so the file is read afresh once it has its own.
        recording_.read.ending.clear();
    }
    return warnings;
}

}  // namespace vecgon::app
