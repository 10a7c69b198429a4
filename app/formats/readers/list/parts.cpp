#include "formats/readers/list/parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "formats/readers/list/labels.hpp"
#include "formats/readers/list/tokens.hpp"

namespace vecgon::app::list {
namespace {

/// The numbers of a list. A list of two or three has been taken for a point.
std::vector<float> numbers_in(Findings& findings, const Part& part) {
    if (part.is(Part::Kind::numbers)) return std::move(findings.lists[part.first]);
    std::vector<float> numbers{part.value.x, part.value.y};
    if (part.third) numbers.push_back(*part.third);
    return numbers;
}

void join_axes(Findings& findings, Part& earlier, Part& later) {
    const Part x = earlier.axis == 'x' ? earlier : later;
    const Part y = earlier.axis == 'x' ? later : earlier;
    const auto is_list = [](const Part& p) {
        return p.is(Part::Kind::numbers) || p.is(Part::Kind::point);
    };
    if (is_list(x) && is_list(y)) {
        const std::vector<float> xs = numbers_in(findings, x);
        const std::vector<float> ys = numbers_in(findings, y);
        if (xs.size() != ys.size())
            findings.import.source.fail(
                later.begin, fmt::format("there are {} x and {} y values", xs.size(), ys.size()));
        Ring ring;
        for (std::size_t i = 0; i < xs.size(); ++i) ring.push_back({xs[i], ys[i]});
        findings.add_ring(earlier, std::move(ring));
    } else {
        for (const Part& each : {x, y}) {
            if (!is_plain_number(findings, each) || std::isnan(each.value.x)) findings.refuse(each);
        }
        earlier.kind = Part::Kind::point;
        earlier.value = {x.value.x, y.value.x};
    }
    earlier.axis = later.axis = 0;
    earlier.named = false;
    later.kind = Part::Kind::nothing;
}

/// Two lists whose names differ only in an x and a y, as `vertx` and `verty` do, are axes too.
void name_parallel_lists(const Findings& findings, Parts parts) {
    Part* last = nullptr;
    std::string last_name;
    for (Part& part : parts) {
        const bool is_list =
            part.is(Part::Kind::numbers) || (part.is(Part::Kind::point) && part.third);
        if (!is_list || !part.named || part.axis != 0) continue;
        std::string name = lowered(shape_name_in(findings.key_of(part)));
        if (last != nullptr && name.size() == last_name.size()) {
            const auto [before, after] = std::ranges::mismatch(last_name, name);
            if (after != name.end() && is_among(*before, "xy") && is_among(*after, "xy") &&
                std::equal(after + 1, name.end(), before + 1)) {
                std::exchange(last, nullptr)->axis = *before;
                part.axis = *after;
                continue;
            }
        }
        last = &part;
        last_name = std::move(name);
    }
}

Part broken_at(Part whole, std::uint32_t from, std::uint32_t to) {
    whole.kind = Part::Kind::broken;
    whole.first = from;
    whole.last = to;
    return whole;
}

/// How many numbers each row has, if semicolons or lines cut them into equal rows; otherwise zero.
std::size_t row_length(Parts run) {
    std::size_t length = 1;
    while (length < run.size() && !run[length].starts_statement()) ++length;
    for (std::size_t i = 1; i < run.size(); ++i) {
        if (run[i].starts_statement() != (i % length == 0)) return 0;
    }
    return run.size() % length == 0 ? length : 0;
}

}  // namespace

void Findings::add_ring(Part& part, Ring ring) {
    ring = left_open(std::move(ring));
    import.allow_vertices(vertices += ring.size());
    // Rings count here, before some of them turn out to be holes or the segments of one chain.
    if (shapes.size() == 2 * max_document_items)
        import.fail(past_limit(max_document_items, "shapes"));
    part.kind = Part::Kind::shapes;
    part.first = static_cast<std::uint32_t>(shapes.size());
    part.last = part.first + 1;
    Found& found = shapes.emplace_back();
    found.offset = part.begin;
    found.form = ring.size() == 1 ? Form::point : Form::polygon;
    found.rings.push_back(std::move(ring));
}

void Findings::give_name(const Part& part, std::string_view name) {
    for (std::size_t i = part.first; i < part.last && !name.empty(); ++i) {
        if (!is_generic_name(shapes[i].name)) continue;
        if (!shapes[i].name.empty() && is_generic_name(name)) continue;
        shapes[i].name = part.last - part.first == 1
                             ? std::string(name)
                             : fmt::format("{} {}", name, i - part.first + 1);
    }
}

std::pair<std::uint32_t, std::string> Findings::fault_in(const Part& part) const {
    if (part.is(Part::Kind::broken)) {
        const std::string_view fault = trimmed(between(part.first, part.last));
        const bool whole = has_text(fault, ",");
        return {part.first,
                whole ? in_quotes(fault) + " is not a pair of numbers" : why_no_float(fault)};
    }
    if (part.before_operator || part.after_operator) {
        const std::string_view rest = text.substr(part.lead, line_end(text, part.end) - part.lead);
        const std::size_t end = rest.find_first_of(",;)]}", part.end - part.lead);
        return {part.lead,
                in_quotes(trimmed(rest.substr(0, end))) + " is an expression, not a number"};
    }
    const std::string_view all = trimmed(between(part.lead, part.end));
    if (part.is(Part::Kind::number) && std::isnan(part.value.x)) {
        std::string_view literal = between(part.begin, part.end);
        if (part.bracketed) literal = trimmed(literal.substr(1, literal.size() - 2));
        return {part.begin, why_no_float(digits_of(literal))};
    }
    if (part.is(Part::Kind::numbers))
        return {part.begin, "four numbers could be a rectangle, a segment or two decimal commas"};
    if (part.third) return {part.begin, "3 numbers do not make pairs"};
    return {part.lead, in_quotes(all) + (part.axis != 0 ? " is not a number" : " is not a vertex")};
}

void Findings::refuse(const Part& part) const {
    auto [offset, cause] = fault_in(part);
    import.source.fail(offset, std::move(cause));
}

void Findings::skip(const Part& part, bool warn) {
    if (!first_skipped) first_skipped = part;
    if (warn)
        import.notes.add("numbers that are not part of a shape were skipped",
                         between(part.start, part.end));
}

bool is_plain_number(const Findings& findings, const Part& part) {
    return part.is(Part::Kind::number) && !part.after_operator && !part.before_operator &&
           (part.lead == part.begin || is_number_cast(findings.lead_of(part)));
}

const Part* pair_axes(Findings& findings, Parts parts) {
    name_parallel_lists(findings, parts);
    Part* waiting = nullptr;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        Part& part = parts[i];
        if (part.axis == 0) continue;
        if (i + 1 < parts.size() && part.is(Part::Kind::number)) {
            const Part& next = parts[i + 1];
            if (next.is(Part::Kind::number) && next.begin == part.end + 1 && !next.after_newline)
                findings.import.source.fail(
                    part.begin, in_quotes(findings.between(part.begin, next.end)) +
                                    " could be one number or two; write decimals with a point");
        }
        if (part.axis == 'z') {
            if (part.is(Part::Kind::number) && part.value.x != 0)
                findings.import.notes.add("a third coordinate was dropped", exact(part.value.x));
            if (part.is(Part::Kind::number)) part.kind = Part::Kind::nothing;
        } else if (waiting != nullptr && waiting->axis != part.axis) {
            join_axes(findings, *std::exchange(waiting, nullptr), part);
        } else if (waiting != nullptr && waiting->is(Part::Kind::number)) {
            return waiting;
        } else {
            waiting = &part;
        }
    }
    return waiting != nullptr && waiting->is(Part::Kind::number) ? waiting : nullptr;
}

Part join_numbers(Findings& findings, Parts run) {
    Part whole = run.front();
    whole.end = run.back().end;
    whole.before_operator = run.back().before_operator;
    for (const Part& number : run) {
        if (std::isnan(number.value.x)) findings.refuse(number);
    }
    // `4 -1, 2` is a difference, not three numbers.
    if (run.size() == 3 && run[1].after_comma != run[2].after_comma &&
        findings.text[run[run[1].after_comma ? 2 : 1].begin] == '-')
        return broken_at(whole, whole.begin, whole.end);
    if (run.size() <= 3) {
        whole.kind = Part::Kind::point;
        whole.value.y = run[1].value.x;
        if (run.size() == 3) whole.third = run[2].value.x;
        return whole;
    }

    std::vector<float> numbers;
    const std::size_t row = row_length(run);
    // Wider rows are a long list that was wrapped, unless semicolons make a matrix of them.
    if (row > 3 && row < run.size() && (row < 6 || run[row].after_semicolon))
        findings.import.notes.add("rows of more than three numbers were read as x, y pairs",
                                  findings.between(run[0].begin, run[row - 1].end));
    if (row == 3) {
        std::vector<Tuple> rows;
        for (std::size_t i = 0; i < run.size(); i += 3)
            rows.push_back(
                {{run[i].value.x, run[i + 1].value.x}, run[i + 2].value.x, run[i].begin});
        for (const Vec2 v : ring_of_tuples(findings.import, rows))
            numbers.insert(numbers.end(), {v.x, v.y});
    } else {
        numbers.reserve(run.size());
        for (const Part& number : run) numbers.push_back(number.value.x);
    }
    findings.listed_numbers += numbers.size();
    if (findings.listed_numbers > 3 * max_document_vertices)
        findings.import.fail(past_limit(max_document_vertices, "vertices"));
    whole.kind = Part::Kind::numbers;
    whole.first = static_cast<std::uint32_t>(findings.lists.size());
    findings.lists.push_back(std::move(numbers));
    return whole;
}

bool holds_indices(const Findings& findings, std::string_view key, std::span<const float> numbers) {
    const std::string name = lowered(shape_name_in(key));
    if (name.ends_with("indices") || name.ends_with("indexes")) return true;
    const auto is_index = [&](float n) {
        return n >= 0 && n <= static_cast<float>(findings.vertices) && n == std::floor(n);
    };
    return is_word(name, {"idx", "edges", "segments", "faces", "tris", "triangles"}) &&
           std::ranges::all_of(numbers, is_index);
}

void settle_list(Findings& findings, Part& part) {
    const std::vector<float> numbers = std::move(findings.lists[part.first]);
    const std::string name = shape_name_in(findings.key_of(part));
    const bool other_data = holds_indices(findings, findings.key_of(part), numbers) ||
                            names_other_data(name) ||
                            names_other_data(callee_in(findings.lead_of(part)));
    if (other_data) part = broken_at(part, part.begin, part.end);
    if (other_data || numbers.size() == 4) return findings.skip(part, true);
    if (numbers.size() % 2 != 0)
        findings.import.source.fail(part.begin,
                                    fmt::format("{} numbers do not make pairs", numbers.size()));
    bool could_be_3d = numbers.size() % 3 == 0 && numbers.size() > 6;
    Ring ring;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i % 2 == 1) ring.push_back({numbers[i - 1], numbers[i]});
        if (i % 3 == 2 && numbers[i] != numbers[2]) could_be_3d = false;
    }
    if (could_be_3d)
        findings.import.notes.add(
            "every third number is the same, but they were read as x, y pairs",
            findings.between(part.start, part.end));
    findings.add_ring(part, std::move(ring));
    findings.give_name(part, name);
}

}  // namespace vecgon::app::list
