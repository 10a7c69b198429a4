#include <fmt/format.h>

#include "base/ascii.hpp"
#include "formats/readers/frames/logs.hpp"
#include "formats/readers/readers.hpp"

namespace vecgon::app {
namespace {

/// The type's name in lower case, without a Z or M that is joined to it. Empty if it is none.
std::string_view wkt_type(std::string_view word) {
    constexpr std::string_view types[] = {
        "point",      "linestring",      "linearring",    "polygon",
        "multipoint", "multilinestring", "multipolygon",  "geometrycollection",
        "triangle",   "circularstring",  "compoundcurve", "curvepolygon",
        "multicurve", "multisurface",    "tin",           "polyhedralsurface"};
    for (const std::string_view type : types) {
        if (is_word(word.substr(0, type.size()), {type}) &&
            is_word(word.substr(type.size()), {"", "z", "m", "zm"}))
            return type;
    }
    return {};
}

/// WKT that is copied from a web page has no-break spaces.
std::size_t after_blanks(std::string_view text, std::size_t at) {
    while (text.substr(at = skip_while(text, at, is_space)).starts_with(no_break_space)) {
        at += no_break_space.size();
    }
    return at;
}

std::string_view word_at(std::string_view text, std::size_t at) {
    std::size_t end = at;
    while (end < text.size() && !is_space(text[end]) && !is_among(text[end], "(),;\"'<>") &&
           !text.substr(end).starts_with(no_break_space)) {
        ++end;
    }
    return text.substr(at, end - at);
}

/// Whether a geometry starts here. `Point(1, 2)` and `Polygon([...])` are source code, not WKT.
bool starts_geometry(std::string_view text, std::size_t at) {
    const auto take = [&](auto test) {
        const std::size_t from = after_blanks(text, at);
        at = skip_while(text, from, test);
        return text.substr(from, at - from);
    };
    const auto take_word = [&] {
        const std::string_view found = word_at(text, at = after_blanks(text, at));
        at += found.size();
        return found;
    };
    if (wkt_type(take(is_letter)).empty()) return false;
    std::string_view word = take(is_letter);
    if (is_word(word, {"z", "m", "zm"})) word = take(is_letter);
    if (!word.empty()) return is_word(word, {"empty"});
    if (take([](char c) { return c == '(' || is_space(c); }).empty()) return false;
    const std::string_view first = take_word();
    if (!wkt_type(first).empty() || is_word(first, {"empty"})) return true;
    const std::string_view second = take_word();
    const auto is_ordinate = [](std::string_view ordinate) {
        return (has_digit(ordinate) || is_word(ordinate, {"nan", "inf", "-inf"})) &&
               ordinate.find_first_of("=:[{") == std::string_view::npos;
    };
    return is_ordinate(first) && is_ordinate(second);
}

/// Where the first geometry on the line at `from` starts, within a label's length of it.
std::optional<std::size_t> find_geometry(std::string_view text, std::size_t from) {
    const std::size_t end = std::min(text.size(), from + max_name_bytes);
    for (std::size_t at = from; at < end && text[at] != '\n'; ++at) {
        if (!is_letter(text[at]) || (at > from && is_letter(text[at - 1]))) continue;
        if (starts_geometry(text, at)) return at;
    }
    return std::nullopt;
}

bool is_wkt_comment(std::string_view rest) {
    return rest.starts_with('#') || rest.starts_with("--") || rest.starts_with("//");
}

/// Whether a line is a rule or a count of rows, as a database prints under a table. Any other text
/// there may be what is left of a geometry or of its label.
bool is_table_foot(std::string_view line) {
    const std::size_t count = line.starts_with('(') ? 1 : 0;
    return line.find_first_not_of("+-=| ") == std::string_view::npos ||
           line.substr(skip_while(line, count, is_digit)).starts_with(" row");
}

class WktParser {
public:
    WktParser(Import& import, std::string_view text) : import_(import), text_(text) {}

    /// Geometries, each perhaps with a label before it on its line. If `titled`, lines of text may
    /// come before the first.
    void read_all(std::string_view fixed_name, bool titled) {
        bool on_new_line = true;
        while (true) {
            for (; is_space(peek()) || is_among(peek(), ",;|\"'<>"); ++at_)
                on_new_line = on_new_line || peek() == '\n';
            if (at_ == text_.size()) return;
            if (is_wkt_comment(text_.substr(at_))) {
                at_ = line_end(text_, at_);
                continue;
            }
            const std::optional<std::size_t> found = find_geometry(text_, at_);
            if (!found && on_new_line) {
                const std::string_view line = text_.substr(at_, line_end(text_, at_) - at_);
                if (titled ? !holds_bracketed_numbers(line.substr(0, max_name_bytes))
                           : at_ > 0 && is_table_foot(line)) {
                    if (!titled) import_.notes.add("lines of text were skipped", line);
                    at_ += line.size();
                    continue;
                }
            }
            const std::size_t start = found.value_or(at_);
            const std::string_view label = name_in(text_.substr(at_, start - at_));
            if ((!on_new_line && !label.empty()) || holds_bracketed_numbers(label))
                fail("expected a geometry, but found " + in_quotes(label));
            name_ = label.empty() ? fixed_name : label;
            at_ = start;
            read_geometry(0);
            on_new_line = titled = false;
        }
    }

private:
    static std::string_view name_in(std::string_view label) {
        for (std::size_t at = 0; at < label.size(); ++at) {
            if (is_word(label.substr(at, 5), {"srid="})) label = label.substr(0, at);
        }
        while (!label.empty() && is_among(label.back(), " \t,;:=|\"'<")) label.remove_suffix(1);
        return label;
    }

    [[nodiscard]] char peek() const { return char_at(text_, at_); }
    [[nodiscard]] std::size_t offset() const { return import_.source.offset_of(text_) + at_; }
    [[noreturn]] void fail(std::string cause) const {
        import_.source.fail(offset(), std::move(cause));
    }
    [[noreturn]] void fail_expecting(std::string_view wanted) {
        const std::string_view word = next_word();
        if (at_ == text_.size() || word.starts_with("..."))
            fail(fmt::format("the text is cut off: expected {}", wanted));
        fail(fmt::format("expected {}, but found {}", wanted,
                         in_quotes(word.empty() ? text_.substr(at_, 1) : word)));
    }

    std::string_view next_word() {
        at_ = after_blanks(text_, at_);
        return word_at(text_, at_);
    }
    bool accept_word(std::initializer_list<std::string_view> words) {
        const std::string_view word = next_word();
        const bool found = is_word(word, words);
        if (found) at_ += word.size();
        return found;
    }
    bool accept(char wanted) {
        at_ = after_blanks(text_, at_);
        const bool found = peek() == wanted;
        if (found) ++at_;
        return found;
    }

    /// EMPTY, or members in brackets with commas between them.
    template <class ReadMember>
    void read_list(ReadMember read_member) {
        if (accept_word({"empty"})) return;
        if (!accept('(')) fail_expecting("( or EMPTY");
        do {
            read_member();
        } while (accept(','));
        if (!accept(')')) fail_expecting("a comma or )");
    }

    Vec2 read_vertex() {
        float ordinates[2] = {};
        std::size_t count = 0;
        for (std::string_view word; count < 4 && !(word = next_word()).empty(); ++count) {
            if (word.starts_with("...")) fail_expecting("a number");
            if (count < 2) {
                ordinates[count] = import_.rounded(word, import_.source.float_in(word));
            } else if (!parse_double(word) && !is_word(word, {"nan"})) {
                fail(why_no_float(word));
            }
            at_ += word.size();
        }
        if (count < 2) fail_expecting("a number");
        // A lost comma would otherwise drop a vertex as if it were a Z and an M.
        if (dimensions_ != 0 && count != dimensions_)
            fail(fmt::format("this vertex has {} numbers, but the one before has {}", count,
                             dimensions_));
        dimensions_ = count;
        import_.reach(offset());
        return {ordinates[0], ordinates[1]};
    }

    Ring read_line() {
        Ring line;
        read_list([&] {
            import_.allow_vertices(vertices_ + line.size());
            line.push_back(read_vertex());
        });
        // The last vertex may only close the ring, and an empty ring takes room too.
        vertices_ += std::max<std::size_t>(line.size(), 2) - 1;
        import_.allow_vertices(vertices_);
        return line;
    }

    void read_polygons(bool multi) {
        Rings rings;
        std::vector<bool> holes;
        const auto read_polygon = [&] {
            const std::size_t shell = rings.size();
            read_list([&] {
                holes.push_back(rings.size() > shell);
                rings.push_back(import_.without_closing_vertex(read_line(), name_));
            });
        };
        multi ? read_list(read_polygon) : read_polygon();
        import_.add_polygon(name_, std::move(rings), std::move(holes));
    }

    void read_point() {
        Ring point;
        read_list([&] {
            if (!point.empty()) fail("a point has only one vertex");
            point.push_back(read_vertex());
        });
        import_.add(Form::point, name_, {std::move(point)});
    }

    void read_geometry(std::size_t depth) {
        if (depth > max_nesting) fail(past_limit(max_nesting, "levels of nesting"));
        const std::string_view type = wkt_type(next_word());
        if (type.empty()) fail_expecting("a geometry such as POLYGON");
        import_.reach(offset());
        at_ += next_word().size();
        accept_word({"z", "m", "zm"});
        dimensions_ = vertices_ = 0;

        if (type == "geometrycollection") return read_list([&] { read_geometry(depth + 1); });
        if (type == "point") return read_point();
        if (type == "multipoint") {
            return read_list([&] {
                const std::string_view word = next_word();
                if (word.empty() || is_word(word, {"empty"})) return read_point();
                import_.add(Form::point, name_, {{read_vertex()}});
            });
        }
        if (is_word(type, {"polygon", "triangle", "multipolygon"}))
            return read_polygons(type == "multipolygon");
        Rings rings;
        if (type == "linestring" || type == "linearring") {
            rings.push_back(read_line());
        } else if (type == "multilinestring") {
            read_list([&] { rings.push_back(read_line()); });
        } else {
            import_.fail(fmt::format("the type {} is not read; convert it to polygons", type));
        }
        import_.add(Form::chain, name_, std::move(rings));
    }

    Import& import_;
    std::string_view text_, name_;
    std::size_t at_ = 0;
    std::size_t dimensions_ = 0, vertices_ = 0;  ///< Of the current geometry.
};

bool is_wkt(const Clues& clues) {
    constexpr int max_title_lines = 100;
    const std::string_view text = clues.source.text;
    std::size_t at = skip_while(text, 0, is_space);
    for (int line = 0; line < max_title_lines && at < text.size(); ++line) {
        if (!is_wkt_comment(text.substr(at)) && find_geometry(text, at)) return true;
        at = skip_while(text, line_end(text, at), is_space);
    }
    return false;
}

Document read_wkt(Import& import) {
    WktParser(import, import.source.text).read_all({}, true);
    return import.finish("WKT", true);
}

}  // namespace

extern const InputFormat wkt_format{
    is_wkt, read_wkt, {}, [](Import& import) { return read_log_frames(import, read_wkt); }};

void read_wkt_cell(Import& import, std::string_view cell, std::string_view name) {
    WktParser(import, cell).read_all(name, false);
}

}  // namespace vecgon::app
