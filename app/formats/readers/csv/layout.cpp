#include "base/ascii.hpp"
#include "formats/readers/csv/table.hpp"
#include "formats/readers/frames/logs.hpp"
#include "formats/readers/list/labels.hpp"

namespace vecgon::app::csv {
namespace {

constexpr std::string_view separators = "\t;|, ";
constexpr int max_title_rows = 100;

/// The lower-case words of a heading: `pos_x`, `posX` and `Pos X (px)` all have `pos` and `x`.
std::vector<std::string> heading_words(std::string_view cell) {
    std::vector<std::string> words;
    for (std::size_t at = 0; at < std::min(cell.size(), max_name_bytes); ++at) {
        if (!is_letter(cell[at])) continue;
        if (at == 0 || !is_letter(cell[at - 1]) || (cell[at] < 'a' && cell[at - 1] >= 'a'))
            words.emplace_back();
        words.back() += lower(cell[at]);
    }
    return words;
}

/// The columns whose heading is one of the names, or else those whose heading has one in it.
std::vector<std::size_t> columns_named(const Row& header,
                                       std::initializer_list<std::string_view> names) {
    std::vector<std::size_t> whole;
    std::vector<std::size_t> partly;
    for (std::size_t i = 0; i < header.size(); ++i) {
        const std::vector<std::string> words = heading_words(header[i]);
        if (std::ranges::any_of(words,
                                [&](const std::string& word) { return is_word(word, names); }))
            (words.size() == 1 ? whole : partly).push_back(i);
    }
    return whole.empty() ? partly : whole;
}

std::vector<std::size_t> x_columns(const Row& header) {
    const auto named = columns_named(header, {"x", "lon", "lng", "long", "longitude", "easting"});
    return named.empty() ? columns_named(header, {"px", "posx", "xpos", "xcoord"}) : named;
}

std::vector<std::size_t> y_columns(const Row& header) {
    const auto named = columns_named(header, {"y", "lat", "latitude", "northing"});
    return named.empty() ? columns_named(header, {"py", "posy", "ypos", "ycoord"}) : named;
}

/// A heading such as `shape`, `shape_id` or `Shape number`.
Column column_called(const Row& header, std::initializer_list<std::string_view> names) {
    for (std::size_t i = 0; i < header.size(); ++i) {
        const std::vector<std::string> words = heading_words(header[i]);
        if (words.empty() || words.size() > 2 || !is_word(words[0], names)) continue;
        if (words.size() == 1 || is_word(words[1], {"id", "index", "no", "number", "name"}))
            return i;
    }
    return std::nullopt;
}

bool is_plain_text(std::string_view cell) {
    return cell.find_first_of("={}") == std::string_view::npos && !cell.ends_with(':') &&
           !holds_bracketed_numbers(cell.substr(0, max_name_bytes));
}

bool is_header(const Row& row) {
    if (row.size() < 2 || !std::ranges::all_of(row, is_plain_text) ||
        std::ranges::any_of(row, Numbers::looks_like_one))
        return false;
    if (column_called(row, {"wkt", "geometry", "geom"})) return true;
    const auto xs = x_columns(row);
    const auto ys = y_columns(row);
    return !xs.empty() && !ys.empty() && xs[0] != ys[0];
}

/// Whether a column's value stays the same from one row to the next, as a shape's name does and a
/// vertex's does not.
bool repeats_in_column(const Source& source, const Layout& layout, std::size_t column) {
    Rows rows(source.text, layout.separator, layout.start);
    std::optional<std::string_view> before;
    Row row;
    for (int i = 0; i < 1000 && rows.next(row); ++i) {
        if (is_decoration(row)) continue;
        const std::string_view cell = column < row.size() ? row[column] : "";
        if (before && (cell.empty() || cell == before)) return true;
        before = cell;
    }
    return false;
}

void assign_named_columns(const Source& source, Layout& layout) {
    const Row& header = layout.header;
    layout.width = header.size();
    layout.geometry = column_called(header, {"wkt", "geometry", "geom"});
    layout.name = column_called(header, {"name", "label", "title"});
    auto xs = x_columns(header);
    auto ys = y_columns(header);
    if (layout.geometry) return;
    for (const std::string_view word : frame_words) {
        if (!layout.frame) layout.frame = column_called(header, {word});
    }
    const auto is_direction = [&](std::size_t column) {
        return std::ranges::any_of(heading_words(header[column]), list::names_a_direction);
    };
    for (std::vector<std::size_t>* columns : {&xs, &ys}) {
        if (layout.frame && !std::ranges::all_of(*columns, is_direction))
            std::erase_if(*columns, is_direction);
    }
    if (xs.size() > 1 || ys.size() > 1) {
        const std::string_view second = header[xs.size() > 1 ? xs[1] : ys[1]];
        source.fail(source.offset_of(second),
                    "more than one column could be x or y; call the two to read just x and y");
    }
    layout.x = xs[0];
    layout.y = ys[0];
    layout.size = column_called(header, {"width", "w", "radius"});
    layout.kind = column_called(header, {"kind"});
    layout.ring = column_called(header, {"ring", "hole", "loop"});
    layout.shape = column_called(header, {"shape", "polygon", "poly", "object", "feature", "group",
                                          "entity", "body", "collider", "contour", "part"});
    layout.index = column_called(header, {"index", "i", "idx", "vertex", "point", "order", "seq"});
    const Column id = column_called(header, {"id", "fid"});
    layout.frame_name = layout.name;
    layout.frame_key = layout.shape ? layout.shape : id ? id : layout.name;
    if (id && !layout.shape)
        (repeats_in_column(source, layout, *id) ? layout.shape : layout.index) = id;
    if (layout.name && !layout.shape && !repeats_in_column(source, layout, *layout.name))
        layout.name.reset();
}

/// What the first row under a header says about it. False if this is no table after all.
bool fit_header_to_row(Layout& layout, const Row& row) {
    if (layout.separator == ' ') {
        // numpy puts a # before its header, and pandas leaves its index column without a heading.
        const auto is_unit = [](std::string_view cell) {
            return is_among(char_at(cell, 0), "([#");
        };
        std::erase_if(layout.header, is_unit);
        if (row.size() == layout.header.size() + 1 && row.size() > 2)
            layout.header.insert(layout.header.begin(), layout.header[0].substr(0, 0));
        if (row.size() != layout.header.size()) return false;
    }
    return column_called(layout.header, {"wkt", "geometry", "geom"}) ||
           ((!is_among(char_at(row[0], 0), "([{") ||
             column_called(layout.header, {"name"}) == 0U) &&
            std::ranges::any_of(row, [](std::string_view cell) {
                return Numbers::looks_like_one(cell) || is_word(cell, {"nan", "inf"});
            }));
}

std::optional<Layout> find_header(const Source& source, char separator) {
    Rows rows(source.text, separator, 0);
    std::optional<Layout> layout;
    Row row;
    for (int i = 0; i < max_title_rows && rows.next(row); ++i) {
        // What follows an open bracket is code, and a header there only a comment.
        if (!layout && !row.empty() && row.back().ends_with('{')) break;
        if (is_header(row)) {
            layout = Layout{separator, rows.offset(), row};
        } else if (!is_decoration(row) && std::ranges::any_of(row, has_digit)) {
            if (layout && fit_header_to_row(*layout, row) && is_header(layout->header))
                return layout;
            if (!std::ranges::all_of(row, is_plain_text)) break;
            layout.reset();
        }
    }
    return std::nullopt;
}

/// With no header, a table is rows of two or three numbers, perhaps beside a name.
std::optional<Layout> find_bare_rows(const Source& source, char separator) {
    const std::string_view text = source.text;
    Rows rows(text, separator, 0);
    Row row;
    Row above;
    for (std::size_t i = 0, start = 0, above_start = 0; i < max_title_rows && rows.next(row); ++i) {
        const std::size_t row_start = std::exchange(start, rows.offset());
        if (is_decoration(row)) continue;
        std::vector<std::size_t> numeric;
        Layout layout{separator, row_start, {}, row.size()};
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (Numbers::looks_like_one(row[column])) {
                numeric.push_back(column);
            } else if (!row[column].empty() && !layout.name) {
                layout.name = column;
            }
        }
        if (numeric.size() < 2 || numeric.size() + 1 < row.size()) {
            if (holds_bracketed_numbers(
                    text.substr(row_start, std::min(start - row_start, max_name_bytes))))
                break;
            above = row;
            above_start = row_start;
            continue;
        }
        const std::string_view rest = text.substr(row_start, std::size_t{1} << 16U);
        const auto is_code = [](char c) { return is_among(c, "()[]{}=:"); };
        const bool unclear = separator == ' ' && has_text(rest, ",");
        const bool spaced = separator == ',' && std::ranges::any_of(numeric, [&](std::size_t c) {
                                return has_text(row[c], " ");
                            });
        if (numeric.size() > 3 || unclear || spaced || std::ranges::any_of(rest, is_code) ||
            has_text(rest, "//") || (separator == ',' && has_text(rest, ";")))
            break;
        // A row above with a number where these have one is a damaged vertex, not a title.
        const auto has_number = [&](std::size_t c) { return Numbers::looks_like_one(above[c]); };
        if (above.size() == row.size() && std::ranges::any_of(numeric, has_number) &&
            (separator != ' ' || has_number(numeric[0]) || is_word(above[0], {"nan", "inf"})))
            layout.start = above_start;
        if (separator != ' ' && above.size() == row.size() && layout.start == row_start) {
            if (x_columns(above).empty() != y_columns(above).empty())
                source.fail(above_start, "this header needs both an x and a y column");
            layout.unknown_heading = above[numeric[0]];
        }
        layout.x = numeric[0];
        layout.y = numeric[1];
        if (numeric.size() == 3) layout.third = numeric[2];
        if (layout.name && !repeats_in_column(source, layout, *layout.name)) layout.name.reset();
        return layout;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Layout> find_layout(const Source& source) {
    for (const char separator : separators) {
        if (std::optional<Layout> layout = find_header(source, separator)) {
            assign_named_columns(source, *layout);
            return layout;
        }
    }
    // The separator that finds vertices soonest is right: another would take some for titles.
    std::optional<Layout> best;
    for (const char separator : separators) {
        std::optional<Layout> layout = find_bare_rows(source, separator);
        if (layout && (!best || layout->start < best->start)) best = std::move(layout);
    }
    return best;
}

}  // namespace vecgon::app::csv
