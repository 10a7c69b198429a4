#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "formats/readers/csv/table.hpp"
#include "formats/readers/csv/unused_columns.hpp"
#include "formats/readers/readers.hpp"
#include "formats/readers/tuples.hpp"

namespace vecgon::app::csv {
namespace {

class TableReader {
public:
    TableReader(Import& import, const Layout& layout)
        : import_(import),
          layout_(layout),
          numbers_(import, layout),
          unused_(layout),
          rows_(import.source.text, layout.separator, layout.start),
          key_column_(layout.shape ? layout.shape : layout.name) {}

    void read() {
        for (start_ = layout_.start; rows_.next(row_); start_ = rows_.offset()) {
            import_.reach(start_);
            read_row();
        }
        for (Outline& outline : outlines_) add_outline(outline);
        unused_.warn(import_.notes);
    }

private:
    struct Outline {
        std::string name;
        Form form = Form::polygon;
        std::string_view ring{};
        std::vector<Tuple> vertices{};
        std::vector<std::size_t> ring_starts{0}, gaps{};
        std::vector<float> indices{};
        Row unused{};
    };

    /// An empty cell, in its place, if the row is shorter.
    [[nodiscard]] std::string_view cell(Column column) const {
        if (column && *column < row_.size()) return row_[*column];
        return row_.back().substr(row_.back().size());
    }

    void read_row() {
        if (is_decoration(row_) && !names_a_vertex()) {
            after_gap_ = after_gap_ || row_.empty();
        } else if (row_ == layout_.header) {
            after_gap_ = true;
        } else if (row_.size() > layout_.width && !is_remark()) {
            import_.source.fail(import_.source.offset_of(row_[layout_.width]),
                                fmt::format("this row has {} cells, but the table has {} columns",
                                            row_.size(), layout_.width));
        } else if (layout_.geometry && !is_row_count()) {
            if (cell(layout_.geometry).empty())
                import_.notes.add("rows with no geometry were skipped", row_[0]);
            read_wkt_cell(import_, cell(layout_.geometry), text_in(cell(layout_.name)));
        } else if (is_row_count() || is_remark()) {
            if (vertices_ > 0)
                import_.notes.add(
                    is_total() ? "rows of totals were skipped" : "rows of text were skipped",
                    row_[0]);
            after_gap_ = true;
        } else {
            read_vertex();
        }
    }

    /// A name may begin with # without making its row a comment.
    [[nodiscard]] bool names_a_vertex() const {
        return !row_.empty() && row_.size() == layout_.width && !row_[0].starts_with("# ") &&
               (layout_.name == 0U || layout_.shape == 0U) && !row_[0].empty() &&
               Numbers::looks_like_one(cell(layout_.x));
    }

    /// Whether so many of the next rows have this row's key.
    [[nodiscard]] bool key_goes_on(int count) const {
        Rows ahead = rows_;
        Row row;
        while (count > 0 && ahead.next(row) && *key_column_ < row.size() &&
               row[*key_column_] == cell(key_column_))
            --count;
        return count == 0;
    }

    /// As psql and pandas end a table: "(3 rows)", "[3 rows x 2 columns]".
    [[nodiscard]] bool is_row_count() const {
        return row_.size() == 1 && is_digit(char_at(row_[0], 1)) && has_text(row_[0], " row");
    }

    /// A shape may be called Total too, but it has three rows or more, or says its kind.
    [[nodiscard]] bool is_total() const {
        const auto says_total = [](std::string_view label) {
            return is_word(label.substr(label.rfind(' ') + 1),
                           {"total", "total:", "totals", "subtotal", "sum", "mean", "average"});
        };
        const std::string_view key = cell(key_column_);
        if (says_total(key))
            return cell(layout_.kind).empty() && key != current_key_ && !key_goes_on(2);
        return layout_.name != 0U && says_total(row_[0]);
    }

    /// A row of units, a total or a footnote, as opposed to a vertex with a damaged number.
    [[nodiscard]] bool is_remark() const {
        if (is_total()) return true;
        const std::string_view x = cell(layout_.x);
        const std::string_view y = cell(layout_.y);
        const bool missing = is_word(x, {"nan", "inf", "na", "n/a", "null", "none"}) ||
                             x.starts_with('#') || x.starts_with("..") || x.starts_with("…");
        if (vertices_ == 0 && x == y && !x.empty() && !has_digit(x) && !missing) return true;
        const std::string_view first = row_[0].substr(row_[0].starts_with('[') ? 1 : 0);
        const bool prose = is_letter(char_at(first, 0)) || has_text(first, " rows");
        if (layout_.separator == ' ')
            return prose && !missing && !has_digit(x) && !Numbers::looks_like_one(y);
        return row_.size() == 1 && prose && !missing && row_[0] != current_key_;
    }

    [[nodiscard]] Form form_of_row() const {
        const std::string_view kind = cell(layout_.kind);
        if (is_word(kind, {"point"})) return Form::point;
        return is_word(kind, {"chain", "polyline", "line"}) ? Form::chain : Form::polygon;
    }

    /// "WALL" next to "Wall" is another shape only if both have a polygon's worth of rows.
    [[nodiscard]] bool is_respelled(std::string_view key) const {
        return !layout_.kind && key.size() == current_key_.size() &&
               is_word(key, {lowered(current_key_)}) &&
               (outlines_[current_].vertices.size() < 3 || !key_goes_on(2));
    }

    /// An empty cell goes on from the one above, as under a merged cell.
    Outline& outline_of_row() {
        const std::string_view key = cell(key_column_);
        if (key != current_key_ && is_respelled(key)) {
            import_.notes.add("names that differ only in letter case were taken as one", key);
            by_key_.try_emplace(current_key_ = key, current_);
        }
        bool is_new = outlines_.empty() || outlines_[current_].form == Form::point;
        if (!key.empty() && key != current_key_) {
            const auto [entry, unseen] = by_key_.try_emplace(key, outlines_.size());
            // Two shapes may share a name, but not an id.
            is_new = unseen || (!layout_.shape && outlines_[current_].vertices.size() >= 3);
            current_ = entry->second = is_new ? outlines_.size() : entry->second;
            current_key_ = key;
        }
        if (layout_.index && !layout_.shape && !layout_.ring) {
            const std::string_view index = cell(layout_.index);
            if (first_index_.empty()) first_index_ = index;
            is_new = is_new || (index == first_index_ && is_word(index, {"0", "1"}) &&
                                outlines_[current_].vertices.size() >= 3 && index != last_index_);
            last_index_ = index;
        }
        if (is_new) {
            if (outlines_.size() == max_document_items)
                import_.fail(past_limit(max_document_items, "shapes"));
            current_ = outlines_.size();
            outlines_.push_back({text_in(layout_.name ? cell(layout_.name) : key), form_of_row()});
        }
        return outlines_[current_];
    }

    void read_vertex() {
        Tuple tuple{{numbers_.read(cell(layout_.x)), numbers_.read(cell(layout_.y))}};
        if (layout_.third) tuple.third = numbers_.read(cell(layout_.third));
        tuple.offset = static_cast<std::uint32_t>(start_);
        import_.allow_vertices(++vertices_);

        Outline& outline = outline_of_row();
        const std::string_view ring = cell(layout_.ring);
        if (!outline.vertices.empty()) {
            if (!ring.empty() && ring != outline.ring)
                outline.ring_starts.push_back(outline.vertices.size());
            if (after_gap_) outline.gaps.push_back(outline.vertices.size());
        }
        if (!ring.empty()) outline.ring = ring;
        outline.vertices.push_back(tuple);
        after_gap_ = false;
        if (layout_.index) outline.indices.push_back(parse_float(cell(layout_.index)).value_or(0));
        unused_.see(row_, outline.unused);
    }

    /// Rows that are numbered without a gap, but were sorted by something else, go back in order.
    void order_by_index(Outline& outline) {
        const std::vector<float>& indices = outline.indices;
        if (outline.ring_starts.size() > 1 || std::ranges::is_sorted(indices)) return;
        const float lowest = std::ranges::min(indices);
        std::vector<std::optional<Tuple>> places(indices.size());
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const float place = indices[i] - lowest;
            if (place >= static_cast<float>(places.size())) return;
            if (std::exchange(places[static_cast<std::size_t>(place)], outline.vertices[i])) return;
        }
        for (std::size_t i = 0; i < places.size(); ++i) outline.vertices[i] = *places[i];
        import_.notes.add("rows were put in the order of their numbers",
                          layout_.header[*layout_.index]);
    }

    [[nodiscard]] Rings rings_between(const Outline& outline,
                                      std::vector<std::size_t> starts) const {
        starts.push_back(outline.vertices.size());
        Rings rings;
        for (std::size_t i = 1; i < starts.size(); ++i) {
            Ring ring = ring_of_tuples(
                import_,
                std::span(outline.vertices).subspan(starts[i - 1], starts[i] - starts[i - 1]));
            rings.push_back(layout_.kind ? std::move(ring) : left_open(std::move(ring)));
        }
        return rings;
    }

    /// Whether blank rows cut the vertices into stretches that could each be a polygon.
    static bool gaps_make_polygons(const Outline& outline) {
        std::size_t from = 0;
        for (const std::size_t gap : outline.gaps) {
            if (gap - std::exchange(from, gap) < 3) return false;
        }
        return from > 0 && outline.vertices.size() - from >= 3;
    }

    void add_outline(Outline& outline) {
        order_by_index(outline);
        const bool grouped = layout_.shape || layout_.name || layout_.ring || layout_.index;
        if (!grouped && gaps_make_polygons(outline)) {
            const Error place =
                error_at(import_.source.text, outline.vertices[outline.gaps[0]].offset, {});
            const bool split = layout_.header.empty();
            import_.notes.add(split ? "a gap between rows was taken to start a new shape"
                                    : "rows on both sides of a gap were joined; add a shape column",
                              fmt::format("line {}", place.line));
            if (split) {
                outline.gaps.insert(outline.gaps.begin(), 0);
                for (Ring& ring : rings_between(outline, outline.gaps))
                    import_.add(outline.form, outline.name, {std::move(ring)});
                return;
            }
        }
        if (outline.form == Form::point && outline.vertices.size() > 1) {
            for (const Tuple& point : outline.vertices)
                import_.add(Form::point, outline.name, {{point.first_two}});
            return;
        }
        const bool lone = outline.vertices.size() == 1 && !layout_.kind;
        if (lone && layout_.third)
            import_.source.fail(outline.vertices[0].offset, "3 numbers do not make pairs");
        if (lone && outlines_.size() > 1 && vertices_ > outlines_.size())
            import_.notes.add("rows whose name no other row has became points", outline.name);
        import_.add(lone ? Form::point : outline.form, outline.name,
                    rings_between(outline, outline.ring_starts));
        outline.vertices = {};
    }

    Import& import_;
    const Layout& layout_;
    Numbers numbers_;
    UnusedColumns unused_;
    Rows rows_;
    Column key_column_;
    std::vector<Outline> outlines_;
    std::map<std::string_view, std::size_t> by_key_;

    Row row_;
    std::size_t start_ = 0, current_ = 0, vertices_ = 0;
    std::string_view current_key_, first_index_, last_index_;
    bool after_gap_ = false;
};

bool is_table(const Clues& clues) { return find_layout(clues.source).has_value(); }

Document read_table(Import& import) {
    const Layout layout = find_layout(import.source).value();
    if (!layout.unknown_heading.empty())
        import.notes.add("no column is called x or y, so they were taken in order",
                         layout.unknown_heading);
    TableReader(import, layout).read();
    const bool geographic = layout.geometry || (!layout.header.empty() &&
                                                !has_text(lowered(layout.header[*layout.y]), "y"));
    return import.finish("CSV", geographic);
}

}  // namespace
}  // namespace vecgon::app::csv

namespace vecgon::app {
extern const InputFormat csv_format{csv::is_table, csv::read_table, {}, csv::read_table_frames};
}
