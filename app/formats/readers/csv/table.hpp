#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/readers/import.hpp"
#include "formats/readers/readers.hpp"

// Rows and cells, and finding out what the columns mean.
namespace vecgon::app::csv {

/// The cells are parts of the text, without spaces or quotes around them. Empty cells at the end of
/// a row are left out.
using Row = std::vector<std::string_view>;

class Rows {
public:
    /// A space as the separator stands for any run of spaces and tabs.
    Rows(std::string_view text, char separator, std::size_t start)
        : text_(text), separator_(separator), at_(start) {}

    /// False at the end. Of a row of more than `max_columns`, only that many cells are kept.
    bool next(Row&);
    [[nodiscard]] std::size_t offset() const { return at_; }

    static constexpr std::size_t max_columns = 2000;

private:
    std::string_view next_cell();

    std::string_view text_;
    char separator_;
    std::size_t at_;
};

using Column = std::optional<std::size_t>;

struct Layout {
    char separator = ',';
    std::size_t start = 0;  ///< Of the first row after the titles and the header.
    Row header{};           ///< Empty if there is none.
    std::size_t width = 0;
    std::string_view
        unknown_heading{};  ///< Above the first numbers, where no header names x and y.
    /// Without a header, three numbers in a row are x, y and `third`, for now.
    Column x{}, y{}, third{}, geometry{};
    Column shape{}, name{}, kind{}, ring{}, index{}, size{};
    /// The frame's number. In a frame, what tells shapes apart, and what names them.
    Column frame{}, frame_key{}, frame_name{};
};

/// Empty if the text is no table of vertices.
std::optional<Layout> find_layout(const Source&);

/// Empty unless a column numbers its frames.
std::optional<LoggedFrames> read_table_frames(Import&);

/// A cell without its doubled quotes.
std::string text_in(std::string_view cell);

/// Comments, and rules such as `|---|---|`.
bool is_decoration(const Row&);

/// Reads numbers as spreadsheets write them in any country.
class Numbers {
public:
    /// Learns from the first rows which mark is the decimal one.
    Numbers(Import&, const Layout&);
    /// Fails unless the cell is a number, and one that can be read only one way.
    [[nodiscard]] float read(std::string_view cell) const;

    static bool looks_like_one(std::string_view cell);

private:
    Import& import_;
    bool decimal_point_ = false, decimal_comma_ = false;
};

}  // namespace vecgon::app::csv
