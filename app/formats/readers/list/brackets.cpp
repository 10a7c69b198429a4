#include <cmath>

#include <vecgon/query.hpp>

#include "base/ascii.hpp"
#include "formats/readers/list/labels.hpp"
#include "formats/readers/list/parts.hpp"

namespace vecgon::app::list {
namespace {

/// The parts of one bracket, and the rules that make one part of them.
class Bracket {
public:
    Bracket(Findings& findings, Parts parts, std::uint32_t first_shape)
        : findings_(findings), parts_(parts), first_shape_(first_shape) {}

    Part reduce(std::string_view callee) {
        if (const Part* alone = pair_axes(findings_, parts_)) {
            if (count(Kind::point, false) > 0)
                findings_.import.source.fail(alone->start, "this coordinate has no partner");
            // glm prints each coordinate in a bracket of its own, under three names.
            if (!has_shapes()) return *alone;
        }
        const std::size_t lists = count(Kind::numbers, false) + count(Kind::numbers, true);
        const std::size_t points = count(Kind::point, false);
        const std::size_t numbers = count(Kind::number, false);
        if (points > 1) return ring_of_points();
        if (lists == 1 && points == 0 && !has_shapes() && count(Kind::numbers, false) == 1)
            return first_of(Kind::numbers, false);
        if (lists > 0 || has_shapes()) return shapes_in(callee);
        if (points == 1) return lone_point();
        if (count(Kind::point, true) > 0) return named_points();
        if (const Part* broken = broken_list()) findings_.refuse(*broken);
        if (numbers > 0) return numbers_only();
        if (count(Kind::broken, false) > 0) return first_of(Kind::broken, false);
        return count(Kind::text, false) > 1 ? broken(first_of(Kind::text, false)) : Part{};
    }

    [[nodiscard]] Part all_shapes() const {
        Part result;
        if (has_shapes()) result.kind = Kind::shapes;
        result.first = first_shape_;
        result.last = static_cast<std::uint32_t>(findings_.shapes.size());
        return result;
    }

private:
    using Kind = Part::Kind;

    [[nodiscard]] bool has_shapes() const { return findings_.shapes.size() > first_shape_; }

    [[nodiscard]] std::size_t count(Kind kind, bool named) const {
        std::size_t found = 0;
        for (const Part& part : parts_) found += part.is(kind) && part.named == named ? 1U : 0U;
        return found;
    }

    [[nodiscard]] Part& first_of(Kind kind, bool named) const {
        return *std::ranges::find_if(
            parts_, [&](const Part& part) { return part.is(kind) && part.named == named; });
    }

    [[nodiscard]] bool is_string(const Part& part) const {
        return part.is(Kind::text) && is_among(char_at(findings_.text, part.lead), "\"'");
    }

    /// Whether it holds an entry's place, and is not a named setting or words that trail a value.
    [[nodiscard]] bool is_entry(const Part& part) const {
        if (part.named || part.is(Kind::nothing)) return false;
        return !part.is(Kind::text) || &part == parts_.data() || !part.follows_closely();
    }

    /// A broken part that points at the whole entry around `culprit`.
    [[nodiscard]] Part broken(const Part& culprit) const {
        if (culprit.is(Kind::broken)) return culprit;
        const Part* last = &culprit;
        const Part* first = &culprit;
        while (last != &parts_.back() && last[1].follows_closely()) ++last;
        while (first != parts_.data() && first->follows_closely()) --first;
        Part result;
        result.kind = Kind::broken;
        result.first = first->lead;
        result.last = last->end;
        return result;
    }

    /// The first of several entries that all failed to be points, if numbers are among them.
    [[nodiscard]] const Part* broken_list() const {
        if (count(Kind::broken, false) < 3) return nullptr;
        const bool numeric = std::ranges::any_of(parts_, [&](const Part& part) {
            return part.is(Kind::broken) && has_digit(findings_.between(part.begin, part.end));
        });
        return numeric ? &first_of(Kind::broken, false) : nullptr;
    }

    Part ring_of_points() {
        std::vector<Tuple> tuples;
        for (Part& part : parts_) {
            if (part.named && part.is(Kind::numbers)) settle_list(findings_, part);
            if (part.named && part.is(Kind::point)) findings_.skip(part, true);
            if (!is_entry(part) || (tuples.empty() && is_string(part))) continue;
            if (!part.is(Kind::point) || part.after_operator || part.before_operator)
                findings_.refuse(part);
            tuples.push_back(part.tuple());
        }
        if (are_indices(tuples)) {
            findings_.import.notes.add("lists that hold no positions were skipped",
                                       shape_name_in(findings_.key));
            return {};
        }
        Part ring = first_of(Kind::point, false);
        findings_.add_ring(ring, ring_of_tuples(findings_.import, tuples));
        return with_name(all_shapes());
    }

    /// No edge or triangle names a vertex twice, while many a ring has (0, 0) in it.
    [[nodiscard]] bool are_indices(std::span<const Tuple> tuples) const {
        std::vector<float> numbers;
        for (const auto& [pair, third, offset] : tuples) {
            if (pair.x == pair.y || findings_.key.empty()) return false;
            numbers.insert(numbers.end(), {pair.x, pair.y, third.value_or(0)});
        }
        return holds_indices(findings_, findings_.key, numbers);
    }

    Part lone_point() {
        const Part& point = first_of(Kind::point, false);
        for (const Part& part : parts_) {
            const bool index = &part == parts_.data() && part.is(Kind::number);
            if (&part == &point || !is_entry(part) || is_string(part) || index) continue;
            if (part.is(Kind::broken) && count(Kind::broken, false) > 1) findings_.refuse(part);
            return broken(part);
        }
        for (const Part& part : parts_) {
            if (part.named && is_word(last_word(findings_.key_of(part)), {"w", "width", "radius"}))
                findings_.import.notes.add("only x and y were read, not a size",
                                           findings_.between(part.start, part.end));
        }
        return point.after_operator || point.before_operator ? broken(point) : point;
    }

    /// A record such as `{position: (1, 2), uv: (0, 1)}`, or corners that each have a name.
    Part named_points() {
        const auto is_position = [&](const Part& part) {
            return part.is(Kind::point) && is_word(last_word(findings_.key_of(part)),
                                                   {"pos", "position", "point", "vertex"});
        };
        const auto position = std::ranges::find_if(parts_, is_position);
        if (position == parts_.end() && count(Kind::point, true) > 1) {
            read_statements(findings_, parts_);
            return all_shapes();
        }
        const Part& chosen = position != parts_.end() ? *position : first_of(Kind::point, true);
        for (const Part& part : parts_) {
            if (part.is(Kind::point) && &part != &chosen) findings_.skip(part, true);
        }
        return chosen.after_operator || chosen.before_operator ? broken(chosen) : chosen;
    }

    Part numbers_only() {
        std::size_t kept = 0;
        for (const Part& part : parts_) {
            if (part.named || (is_string(part) && &part == parts_.data())) continue;
            if (is_plain_number(findings_, part)) continue;
            // Mostly numbers make a list of them, which must not be passed over as a call would be.
            if (count(Kind::number, false) > 4) {
                const Part fault = broken(part);
                findings_.import.source.fail(
                    fault.first, why_no_float(trimmed(findings_.between(fault.first, fault.last))));
            }
            return broken(part);
        }
        for (const Part& part : parts_) {
            if (part.is(Kind::number) && !part.named) parts_[kept++] = part;
        }
        return kept == 1 ? parts_[0] : join_numbers(findings_, parts_.first(kept));
    }

    Part shapes_in(std::string_view callee) {
        read_two_lists();
        const bool all_lists = std::ranges::none_of(parts_, &Bracket::is_named);
        for (Part& part : parts_) {
            if (part.is(Kind::numbers)) {
                settle_list(findings_, part);
                if (!part.named && !part.is(Kind::shapes)) findings_.refuse(part);
            } else if (part.is(Kind::point) && callee == "from_rings") {
                findings_.add_ring(part, {part.value});
            } else if (part.is(Kind::point)) {
                // numpy prints the array's own size under this name.
                findings_.skip(part, last_word(findings_.key_of(part)) != "shape");
            } else if (part.is(Kind::broken)) {
                findings_.skip(part, has_digit(findings_.between(part.begin, part.end)));
            }
            if (part.is(Kind::shapes) && part.before_operator) findings_.refuse(part);
        }
        drop_unused_slots();
        const std::size_t rings = findings_.shapes.size() - first_shape_;
        if (rings > 1 && (callee == "from_rings" ||
                          (all_lists && rings == count(Kind::shapes, false) && are_holes())))
            merge_rings();
        return with_name(all_shapes());
    }

    /// Two lists of one length may be all x and all y. With that length after them, they are.
    void read_two_lists() {
        if (parts_.size() > 3 || count(Kind::numbers, false) != 2 ||
            parts_[0].kind != parts_[1].kind)
            return;
        const std::size_t length = findings_.lists[parts_[0].first].size();
        if (length != findings_.lists[parts_[1].first].size()) return;
        if (parts_.back().is(Kind::number) && parts_.back().value.x == static_cast<float>(length)) {
            parts_[0].axis = 'x';
            parts_[1].axis = 'y';
            pair_axes(findings_, parts_);
        } else {
            findings_.import.notes.add("two lists were read as two shapes, not as all x and all y",
                                       findings_.between(parts_[0].start, parts_[1].end));
        }
    }

    /// A record such as Box2D's polygon has arrays of a fixed size, and says how much is in use.
    void drop_unused_slots() {
        const auto used = std::ranges::find_if(parts_, [&](const Part& part) {
            return part.is(Kind::number) && part.value.x >= 2 &&
                   is_vertex_count(findings_.key_of(part));
        });
        if (used == parts_.end()) return;
        for (const Part& part : parts_) {
            if (!part.named || !part.is(Kind::shapes) || part.last - part.first != 1) continue;
            Ring& ring = findings_.shapes[part.first].rings[0];
            if (static_cast<float>(ring.size()) <= used->value.x) continue;
            ring.resize(static_cast<std::size_t>(used->value.x));
            findings_.import.notes.add("lists were cut to the count beside them",
                                       findings_.between(used->start, used->end));
        }
    }

    static bool is_named(const Part& part) { return part.named; }

    /// Whether the first ring holds all the others.
    bool are_holes() {
        const auto found = std::span(findings_.shapes).subspan(first_shape_);
        const Polygon shell = Polygon::create(found[0].rings[0]).value_or(Polygon{});
        const auto is_held = [&](const Findings::Found& other) {
            return other.name.empty() && other.rings.size() == 1 && other.rings[0].size() > 2 &&
                   std::ranges::all_of(other.rings[0], [&](Vec2 v) { return contains(shell, v); });
        };
        const auto reaches_inside = [&](const Findings::Found& other) {
            return std::ranges::any_of(
                other.rings[0], [&](Vec2 v) { return locate(shell, v) == Location::inside; });
        };
        if (found[0].rings.size() > 1 || !std::ranges::all_of(found.subspan(1), is_held))
            return false;
        const bool holes = std::ranges::all_of(found.subspan(1), reaches_inside);
        findings_.import.notes.add(
            holes ? "rings inside the first of a list were read as its holes"
                  : "these may be a shell and its hole, but were read as two shapes",
            findings_.between(parts_[0].begin, parts_[0].end));
        return holes;
    }

    void merge_rings() {
        Findings::Found& whole = findings_.shapes[first_shape_];
        for (std::size_t i = first_shape_ + 1; i < findings_.shapes.size(); ++i) {
            for (Ring& ring : findings_.shapes[i].rings) whole.rings.push_back(std::move(ring));
        }
        const auto is_segment = [](const Ring& ring) { return ring.size() == 2; };
        whole.form = std::ranges::all_of(whole.rings, is_segment) ? Form::chain : Form::polygon;
        findings_.shapes.resize(first_shape_ + 1);
    }

    /// A string beside a list names it: `("wall", [...])` or `{name: "wall", points: [...]}`.
    [[nodiscard]] Part with_name(Part shapes) const {
        for (const Part& part : parts_) {
            const bool names = part.named ? is_word(last_word(findings_.key_of(part)),
                                                    {"name", "label", "id", "title"})
                                          : &part == parts_.data();
            if (names && is_string(part))
                findings_.give_name(shapes, shape_name_in(findings_.between(part.lead, part.end)));
        }
        return shapes;
    }

    Findings& findings_;
    Parts parts_;
    std::uint32_t first_shape_;
};

}  // namespace

Part reduce_bracket(Findings& findings, Parts parts, char opener, std::string_view callee,
                    std::uint32_t first_shape) {
    // Nearly every bracket is a plain pair, which needs none of the rules.
    const auto is_literal = [&](const Part& p) {
        return p.start == p.begin && p.axis == 0 && is_plain_number(findings, p);
    };
    if (parts.size() == 2 && is_literal(parts[0]) && is_literal(parts[1]))
        return join_numbers(findings, parts);
    Bracket bracket(findings, parts, first_shape);
    const bool is_block =
        opener == '{' && std::ranges::any_of(parts, [](const Part& part) {
            return part.after_semicolon && part.start != part.begin && part.axis == 0;
        });
    if (!is_block) return bracket.reduce(callee);
    read_statements(findings, parts);
    return bracket.all_shapes();
}

}  // namespace vecgon::app::list
