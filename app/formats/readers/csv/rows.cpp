#include "base/ascii.hpp"
#include "formats/csv_text.hpp"
#include "formats/readers/csv/table.hpp"

namespace vecgon::app::csv {
namespace {

std::string_view without_padding(std::string_view cell) {
    cell = trimmed(cell);
    while (cell.starts_with(no_break_space)) cell = trimmed(cell.substr(no_break_space.size()));
    while (cell.ends_with(no_break_space))
        cell = trimmed(cell.substr(0, cell.size() - no_break_space.size()));
    return cell;
}

}  // namespace

std::string_view Rows::next_cell() {
    const auto pads = [&](char c) { return c == ' ' || (c == '\t' && separator_ != '\t'); };
    const auto in_cell = [&](char c) {
        return c != separator_ && c != '\n' && (c != '\t' || separator_ != ' ');
    };
    const std::size_t begin = skip_while(text_, at_, pads);
    if (char_at(text_, begin) == '"') {
        std::size_t quote = text_.find('"', begin + 1);
        while (quote != std::string_view::npos && char_at(text_, quote + 1) == '"')
            quote = text_.find('"', quote + 2);
        if (quote != std::string_view::npos) {
            at_ = separator_ == ' ' ? quote + 1 : skip_while(text_, quote + 1, pads);
            if (at_ == text_.size() || !in_cell(text_[at_]))
                return text_.substr(begin + 1, quote - begin - 1);
        }
    }
    at_ = skip_while(text_, begin, in_cell);
    return without_padding(text_.substr(begin, at_ - begin));
}

bool Rows::next(Row& row) {
    row.clear();
    if (at_ >= text_.size()) return false;
    for (bool more = true; more;) {
        row.push_back(next_cell());
        if (row.size() == max_columns) at_ = line_end(text_, at_);
        more = at_ < text_.size() && text_[at_] != '\n';
        at_ = std::min(at_ + 1, text_.size());
    }
    while (!row.empty() && row.back().empty()) row.pop_back();
    return true;
}

std::string text_in(std::string_view cell) {
    std::string text;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        text += cell[at];
        if (cell[at] == '"' && char_at(cell, at + 1) == '"') ++at;
    }
    return std::string(without_formula_guard(text));
}

bool is_decoration(const Row& row) {
    const std::string_view first = row.empty() ? "" : row[0];
    // A spreadsheet's error values begin with # too.
    if (is_word(first, {"#ref!", "#n/a", "#value!", "#div/0!", "#num!", "#name?", "#null!"}))
        return false;
    if (first.starts_with("//") || (first.starts_with('#') && !is_digit(char_at(first, 1))))
        return true;
    return std::ranges::all_of(row, [](std::string_view cell) {
        return cell.empty() ||
               (cell.size() > 2 && cell.find_first_not_of("-=:+ ") == std::string_view::npos);
    });
}

}  // namespace vecgon::app::csv
