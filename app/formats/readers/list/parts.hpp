#pragma once

#include <span>

#include "formats/readers/tuples.hpp"

// The grammar of pasted text:
//
//   text  = parts
//   parts = { [key assign] {word} value | words }     with commas, semicolons or lines between
//   value = number | open parts close
//
// It is read from the inside out. The parts in a bracket become one part of the next bracket out:
// two numbers make a point, points make a ring, and rings make shapes. What is left at the top is
// read as statements or lines of a log.
namespace vecgon::app::list {

struct Part {
    enum class Kind : std::uint8_t {
        nothing,  ///< Used up by a neighbour.
        text,
        number,  ///< NaN if it is not finite as a float.
        point,
        numbers,  ///< Four or more: `Findings::lists[first]`.
        broken,   ///< In the place of a point, but not one: `first` to `last` is the text at fault.
        shapes,   ///< `Findings::shapes` from `first` up to `last`.
    };

    Kind kind = Kind::text;
    char axis = 0;  ///< 'x', 'y' or 'z' if its key says so.
    // What stands between it and the part before.
    bool after_comma : 1 = false, after_semicolon : 1 = false, after_newline : 1 = false,
                       after_blank_line : 1 = false;
    bool named : 1 = false;  ///< It has a key that is more than an index.
    bool bracketed : 1 = false;
    bool after_operator : 1 = false, before_operator : 1 = false;
    /// Its text: the key from `start` to `lead`, then words up to `begin`, then the value.
    std::uint32_t start = 0, lead = 0, begin = 0, end = 0;
    std::uint32_t first = 0, last = 0;
    Vec2 value{};  ///< A number is in x.
    std::optional<float> third{};

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool starts_statement() const { return after_semicolon || after_newline; }
    [[nodiscard]] bool follows_closely() const { return !after_comma && !starts_statement(); }
    [[nodiscard]] Tuple tuple() const { return {value, third, begin}; }
};

using Parts = std::span<Part>;

/// What has been made of the text so far.
struct Findings {
    struct Found {
        std::uint32_t offset = 0;
        Form form = Form::polygon;
        std::string name;
        Rings rings;
    };

    explicit Findings(Import& into) : import(into), text(into.source.text) {}

    [[nodiscard]] std::string_view between(std::uint32_t from, std::uint32_t to) const {
        return text.substr(from, to - from);
    }
    [[nodiscard]] std::string_view key_of(const Part& p) const { return between(p.start, p.lead); }
    [[nodiscard]] std::string_view lead_of(const Part& p) const { return between(p.lead, p.begin); }

    /// Makes `part` stand for a new shape.
    void add_ring(Part& part, Ring);
    /// Names those of the part's shapes that have no telling name yet.
    void give_name(const Part&, std::string_view name);

    /// Why a part cannot be, or be in, a vertex.
    [[nodiscard]] std::pair<std::uint32_t, std::string> fault_in(const Part&) const;
    [[noreturn]] void refuse(const Part&) const;
    /// Leaves a part out: with a warning, or as the cause if nothing else is found.
    void skip(const Part&, bool warn);

    Import& import;
    std::string_view text;
    std::vector<Found> shapes;
    std::vector<std::vector<float>> lists;
    std::size_t vertices = 0, listed_numbers = 0;
    std::string_view key;  ///< Of the bracket that is being read, or of the call around it.
    std::optional<Part> first_skipped;
};

/// Joins parts that are named x and y into points, and such lists into rings. Returns the axis that
/// is left without its partner, if any.
const Part* pair_axes(Findings&, Parts);
/// Whether a number part is a literal and no more.
bool is_plain_number(const Findings&, const Part&);
/// A run of number parts as one point, list or broken part.
Part join_numbers(Findings&, Parts run);
/// Whether a list is named as edges or triangles are, and its numbers could count off vertices.
bool holds_indices(const Findings&, std::string_view key, std::span<const float> numbers);
/// Turns a flat list into a ring, or skips it.
void settle_list(Findings&, Part&);

/// What the parts in one bracket add up to. `first_shape` is how many shapes came before it.
Part reduce_bracket(Findings&, Parts, char opener, std::string_view callee,
                    std::uint32_t first_shape);
/// Makes shapes of the points and lists that stand in statements or on the lines of a log.
void read_statements(Findings&, Parts);

}  // namespace vecgon::app::list
