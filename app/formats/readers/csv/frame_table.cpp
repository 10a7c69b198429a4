// A table with a column of frame numbers.
#include <fmt/format.h>
#include <set>

#include "base/ascii.hpp"
#include "base/limits.hpp"
#include "formats/readers/csv/table.hpp"
#include "formats/readers/frames/logs.hpp"
#include "formats/readers/tuples.hpp"

namespace vecgon::app::csv {
namespace {

struct FrameRow {
    std::int64_t frame = 0;
    std::string_view key, name, ring;
    Vec2 vertex;
    Digits digits;
    std::optional<float> radius;
    std::uint32_t begin = 0, end = 0;
};

float number_or_non_finite(const Numbers& numbers, std::string_view cell) {
    const std::optional<float> printed =
        has_digit(cell) ? std::nullopt : parse_printed<float>(cell);
    return printed ? *printed : numbers.read(cell);
}

/// Empty if a row has no whole number for its frame.
std::optional<std::vector<FrameRow>> frame_rows(Import& import, const Layout& layout,
                                                Notes& notes) {
    const std::string_view text = import.source.text;
    const Numbers numbers(import, layout);
    const bool has_radius = layout.size && holds_text(layout.header[*layout.size], "radius");
    if (layout.size && !has_radius)
        notes.add("only x and y were read, not a size", layout.header[*layout.size]);
    std::vector<FrameRow> found;
    std::vector<std::size_t> unnumbered;
    Rows rows(text, layout.separator, layout.start);
    Row row;
    for (std::size_t start = layout.start; rows.next(row); start = rows.offset()) {
        import.reach(start);
        if (is_decoration(row) || row == layout.header) continue;
        const auto cell = [&](Column column) {
            return column && *column < row.size() ? row[*column]
                                                  : row.back().substr(row.back().size());
        };
        const bool is_short =
            cell(layout.y).empty() || (row.size() < layout.header.size() && !text.ends_with('\n'));
        if (is_short && trimmed(text.substr(rows.offset())).empty()) {
            notes.add("the last row is cut off, and was skipped", row[0]);
            break;
        }
        if (!has_digit(cell(layout.frame)) && !has_digit(cell(layout.x)) &&
            !has_digit(cell(layout.y)) && !parse_printed<float>(cell(layout.x))) {
            if (!found.empty()) notes.add("rows of text were skipped", row[0]);
            continue;
        }
        // An empty cell goes on from the one above, as under a merged cell.
        FrameRow next = found.empty() ? FrameRow{} : found.back();
        if (const std::string_view frame = cell(layout.frame); !frame.empty()) {
            const double number = parse_double(frame).value_or(-1);
            if (number < 0 || number > max_frame_number || number != std::floor(number)) {
                unnumbered.push_back(start);
                continue;
            }
            next.frame = static_cast<std::int64_t>(number);
        }
        if (const std::string_view key = cell(layout.frame_key); !key.empty()) {
            next.key = key;
            next.name = cell(layout.frame_name);
        }
        next.ring = cell(layout.ring);
        next.vertex = {number_or_non_finite(numbers, cell(layout.x)),
                       number_or_non_finite(numbers, cell(layout.y))};
        next.digits = {};
        next.digits.see(cell(layout.x));
        next.digits.see(cell(layout.y));
        next.radius.reset();
        if (has_radius && !cell(layout.size).empty())
            next.radius = std::abs(number_or_non_finite(numbers, cell(layout.size)));
        next.begin = static_cast<std::uint32_t>(start);
        next.end = static_cast<std::uint32_t>(rows.offset());
        found.push_back(next);
    }
    if (unnumbered.empty()) return found;
    // Where most are not numbers, they name something else, such as a sprite's frames.
    import.has_unread_frames = unnumbered.size() < found.size();
    if (import.has_unread_frames)
        import.notes.add("it was not read as frames, since a frame is no whole number",
                         fmt::format("line {}", error_at(text, unnumbered[0], {}).line));
    return std::nullopt;
}

/// Among outlines, such a name is most likely a slip.
void note_lone_names(std::span<const FrameRow> rows, Notes& notes) {
    std::map<std::string_view, std::size_t> counts;
    std::size_t further_vertices = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        ++counts[rows[i].key];
        if (i > 0 && rows[i].key == rows[i - 1].key && rows[i].frame == rows[i - 1].frame)
            ++further_vertices;
    }
    if (2 * further_vertices < rows.size()) return;
    for (const auto& [key, count] : counts) {
        if (count == 1) notes.add("rows whose name no other row has became points", key);
    }
}

std::string name_of_rows(const Layout& layout, const FrameRow& row, bool is_point) {
    if (row.key.empty()) return is_point ? "Point 1" : "Polygon 1";
    if (row.name.empty() || layout.frame_name == layout.frame_key) return text_in(row.key);
    return fmt::format("{} {}", text_in(row.name), text_in(row.key));
}

/// In `shape,step,x,y` with one row for each step of a shape, the steps are its vertices.
bool steps_are_vertices(const Layout& layout, std::span<const FrameRow> rows) {
    const auto is_called = [&](Column column, std::string_view word) {
        return column && holds_text(layout.header[*column], word);
    };
    if (!is_called(layout.frame, "step") ||
        !(is_called(layout.shape, "shape") || is_called(layout.shape, "poly") ||
          is_called(layout.shape, "contour")))
        return false;
    std::set<std::pair<std::string_view, std::int64_t>> seen;
    return std::ranges::all_of(rows, [&](const FrameRow& row) {
        return !row.radius && seen.emplace(row.key, row.frame).second;
    });
}

void add_frame(const Import& import, const Layout& layout, std::span<const FrameRow> rows,
               LogFrames& frames) {
    frames.begin_frame(rows[0].frame);
    std::vector<std::vector<const FrameRow*>> shapes;
    std::map<std::string_view, std::size_t> by_key;
    for (const FrameRow& row : rows) {
        // Each row with a radius is a circle of its own.
        const std::size_t index = row.radius > 0.F
                                      ? shapes.size()
                                      : by_key.try_emplace(row.key, shapes.size()).first->second;
        shapes.resize(std::max(shapes.size(), index + 1));
        shapes[index].push_back(&row);
    }
    for (const std::vector<const FrameRow*>& own : shapes) {
        Rings rings;
        Digits digits;
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (i == 0 || own[i]->ring != own[i - 1]->ring) rings.emplace_back();
            rings.back().push_back(own[i]->vertex);
            digits.see(own[i]->digits);
        }
        for (Ring& ring : rings) ring = left_open(std::move(ring));
        frames.add(name_of_rows(layout, *own[0], own.size() == 1), rings, digits,
                   {.radius = own[0]->radius});
        // Its other columns are the game's state.
        if (own.size() == 1)
            frames.builder().text(trimmed(std::string_view(import.source.text)
                                              .substr(own[0]->begin, own[0]->end - own[0]->begin)));
    }
}

}  // namespace

std::optional<LoggedFrames> read_table_frames(Import& import) {
    const Layout layout = find_layout(import.source).value();
    if (!layout.frame || layout.geometry) return std::nullopt;
    Notes notes;
    std::optional<std::vector<FrameRow>> rows = frame_rows(import, layout, notes);
    if (!rows || steps_are_vertices(layout, *rows)) return std::nullopt;
    std::ranges::stable_sort(*rows, {}, &FrameRow::frame);
    note_lone_names(*rows, notes);
    LogFrames frames;
    for (auto first = rows->begin(); first != rows->end();) {
        const auto next =
            std::ranges::upper_bound(first, rows->end(), first->frame, {}, &FrameRow::frame);
        add_frame(import, layout, {first, next}, frames);
        first = next;
    }
    return frames.finish("table of frames", notes.lines());
}

}  // namespace vecgon::app::csv
