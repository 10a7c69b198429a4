#include "base/ascii.hpp"
#include "formats/readers/csv/table.hpp"

namespace vecgon::app::csv {
namespace {

struct Spelling {
    std::string plain;  ///< With no grouping, and a decimal point.
    char decimal_mark = 0;
    /// In "1,234" and "1.234" the one mark could be either.
    bool ambiguous = false;
};

/// Takes out the marks between groups of digits, if every group after one has three digits.
std::string without_grouping(std::string_view text, std::string_view mark) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t after = at + mark.size();
        const bool groups = text.substr(at).starts_with(mark) && at > 0 && is_digit(text[at - 1]) &&
                            skip_while(text, after, is_digit) == after + 3;
        if (groups) at = after;
        plain += text[at];
    }
    return plain;
}

Spelling spelling_of(std::string_view cell) {
    Spelling spelling{std::string(trimmed(cell))};
    std::string& text = spelling.plain;
    for (const std::string_view mark : {" ", "'", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x99"}) {
        if (has_text(text, mark)) text = without_grouping(text, mark);
    }
    const std::size_t last = text.find_last_of(".,");
    if (last == std::string::npos) return spelling;
    const char mark = text[last];
    const char other = mark == '.' ? ',' : '.';
    if (text.find(mark) != last) {
        text = without_grouping(text, {&mark, 1});
        if (has_text(text, {&mark, 1})) text.clear();
        spelling.decimal_mark = other;
        return spelling;
    }
    const std::size_t first_digit = text.find_first_of("0123456789");
    spelling.decimal_mark = mark;
    spelling.ambiguous = first_digit < last && last - first_digit <= 3 &&
                         text[first_digit] != '0' && text.size() - last == 4 &&
                         skip_while(text, last + 1, is_digit) == text.size();
    text = without_grouping(text.substr(0, last), {&other, 1}) + '.' + text.substr(last + 1);
    return spelling;
}

}  // namespace

bool Numbers::looks_like_one(std::string_view cell) {
    constexpr std::size_t longest = 400;
    return cell.size() < longest && has_digit(cell) && parse_double(spelling_of(cell).plain);
}

Numbers::Numbers(Import& import, const Layout& layout) : import_(import) {
    constexpr int studied_rows = 2000;
    Rows rows(import.source.text, layout.separator, layout.start);
    Row row;
    for (int i = 0; i < studied_rows && rows.next(row); ++i) {
        for (const Column column : {layout.x, layout.y, layout.third}) {
            if (!column || *column >= row.size() || !looks_like_one(row[*column])) continue;
            const Spelling spelling = spelling_of(row[*column]);
            if (spelling.ambiguous) continue;
            decimal_point_ = decimal_point_ || spelling.decimal_mark == '.';
            decimal_comma_ = decimal_comma_ || spelling.decimal_mark == ',';
        }
    }
}

float Numbers::read(std::string_view cell) const {
    const Source& source = import_.source;
    if (!has_text(cell, ",") && (!decimal_comma_ || !has_text(cell, "."))) {
        if (const auto value = parse_float(cell)) return import_.rounded(cell, *value);
    }
    Spelling spelling = spelling_of(cell);
    if (spelling.ambiguous) {
        const bool comma = spelling.decimal_mark == ',';
        if (decimal_point_ == decimal_comma_ && (comma || decimal_comma_))
            source.fail(source.offset_of(cell),
                        in_quotes(cell) +
                            " could have decimals or thousands; write numbers as 1.5 and 1500");
        if (comma ? decimal_point_ : decimal_comma_) {
            std::erase(spelling.plain, '.');
            import_.notes.add("numbers were read as having a thousands separator", cell);
        }
    }
    const auto value = parse_float(spelling.plain);
    if (!value) source.fail(source.offset_of(cell), why_no_float(cell));
    return import_.rounded(spelling.plain, *value);
}

}  // namespace vecgon::app::csv
