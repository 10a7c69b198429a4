#include <cmath>
#include <map>
#include <set>

#include "base/ascii.hpp"
#include "formats/readers/list/families.hpp"
#include "formats/readers/list/labels.hpp"
#include "formats/readers/list/parts.hpp"

namespace vecgon::app::list {
namespace {

bool is_geometry(const Part& part) {
    return part.is(Part::Kind::point) || part.is(Part::Kind::numbers) ||
           part.is(Part::Kind::shapes);
}

/// Numbers with no brackets count only where they end a statement that has nothing better.
void join_bare_numbers(Findings& findings, Parts parts) {
    const auto is_bare = [](const Part& p) { return p.is(Part::Kind::number) && !p.bracketed; };
    const auto index_of = [&](const Part& p) {
        return p.named || p.start == p.lead ? std::nullopt
                                            : read_vertex_label(findings.key_of(p)).index;
    };
    // A dump without brackets lists an array's numbers under indices that count up.
    const auto goes_on = [&](const Part& before, const Part& p) {
        if (!is_bare(p)) return false;
        if (p.start == p.begin) return p.after_comma || !p.starts_statement();
        const std::optional<long> index = index_of(p);
        return index && index_of(before) == *index - 1;
    };
    bool has_geometry = false;
    bool had_plain_row = false;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        has_geometry = (has_geometry && !parts[i].starts_statement()) || is_geometry(parts[i]);
        if (!is_bare(parts[i])) continue;
        std::size_t end = i + 1;
        while (end < parts.size() && goes_on(parts[end - 1], parts[end])) ++end;
        const Parts run = parts.subspan(i, end - i);
        i = end - 1;
        if (run.size() == 1) continue;
        if (has_geometry || (end < parts.size() && !parts[end].starts_statement())) {
            if (run.size() > 3)
                findings.import.source.fail(run[0].begin, "other text runs on after these numbers");
            continue;
        }
        if (run.size() > 3 && run[0].start == run[0].begin && std::exchange(had_plain_row, true))
            findings.import.source.fail(run[0].begin,
                                        "cannot tell what these rows of numbers are; add a header "
                                        "that names x and y, or put each shape in brackets");
        const Part whole = join_numbers(findings, run);
        for (Part& part : run) part.kind = Part::Kind::nothing;
        run[0] = whole;
    }
}

class Statements {
public:
    explicit Statements(Findings& findings) : findings_(findings) {}

    void read(Parts parts) {
        const std::size_t shapes_before = findings_.shapes.size();
        bool had_shapes = false;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            Part& part = parts[i];
            findings_.import.allow_vertices(findings_.vertices + points_);
            if (i == 0 || part.starts_statement()) begin_statement(part);
            had_shapes = had_shapes || part.is(Part::Kind::shapes);
            read_part(part, i + 1 == parts.size() || parts[i + 1].starts_statement());
        }
        for (const auto& [part, family] : suspects_) judge(part, family);
        if (!had_shapes && findings_.shapes.size() == shapes_before && !in_frame_)
            join_named_corners();
        for (Family& family : families_) {
            order_by_index(family);
            add_shapes(family);
        }
    }

private:
    void begin_statement(const Part& part) {
        if (part.after_newline && !part.after_comma) {
            if (part.after_blank_line || points_on_line_ > 2)
                pending_ = std::max(pending_, Break::soft);
            points_on_line_ = 0;
        }
        label_start_ = part.start;
        statement_has_geometry_ = after_list_ = false;
    }

    void read_part(Part& part, bool ends_statement) {
        const std::string_view label =
            findings_.between(std::min(label_start_, part.begin), part.begin);
        if (part.is(Part::Kind::numbers)) {
            settle_list(findings_, part);
            if (!part.is(Part::Kind::shapes)) suspects_.emplace_back(part, family_of(part, label));
        }
        if (is_geometry(part) && is_computed(part, label)) findings_.refuse(part);

        if (part.is(Part::Kind::shapes)) {
            const std::string name = shape_name_in(without_callee(part, label));
            findings_.give_name(
                part, name.empty() && pending_ == Break::heading ? shape_name_in(heading_) : name);
            pending_ = Break::soft;
            after_list_ = true;
        } else if (part.is(Part::Kind::point)) {
            // `.reshape(-1, 2)` after a list is no vertex.
            if (after_list_ && findings_.lead_of(part).starts_with('.')) return;
            // Nor is a compiler's `Player.cs(12,5):`.
            if (char_at(findings_.text, part.end) == ':' && has_text(findings_.lead_of(part), "."))
                return;
            add_point(part, label);
        } else if (could_be_a_vertex(part, label, ends_statement)) {
            suspects_.emplace_back(part, family_of(part, label));
        }
        if (is_geometry(part) || part.is(Part::Kind::nothing)) {
            statement_has_geometry_ = true;
            label_start_ = part.end;
        } else if (ends_statement && !statement_has_geometry_) {
            heading_ = findings_.between(label_start_, part.end);
            pending_ = heading_.ends_with(':') ? Break::heading : std::max(pending_, Break::soft);
        }
    }

    /// In a log, a dash before or after a vertex is only punctuation.
    [[nodiscard]] bool is_computed(const Part& part, std::string_view label) const {
        if (part.after_operator && has_text(findings_.key_of(part), "=")) return true;
        const std::string_view text = findings_.text;
        return part.before_operator &&
               (has_text(label, "=") || char_at(text, skip_while(text, part.end, is_space)) != '-');
    }

    [[nodiscard]] bool could_be_a_vertex(const Part& part, std::string_view label,
                                         bool ends_statement) const {
        if (part.is(Part::Kind::broken)) return true;
        if (statement_has_geometry_ || in_frame_) return false;
        // A lone number before the first vertex may be their count, unless it has an index.
        const bool indexed = !part.named && part.start != part.lead;
        if (part.is(Part::Kind::number))
            return ends_statement ? points_ > 0 || indexed : label.empty() && !part.bracketed;
        return part.is(Part::Kind::text) && part.named && part.begin != part.end &&
               read_vertex_label(label).index.has_value();
    }

    [[nodiscard]] std::string_view callee_of(const Part& part) const {
        return part.bracketed ? callee_in(findings_.lead_of(part)) : std::string_view{};
    }

    /// In `Vec2 hull[]{` and `Vec2 hull{` the word before the bracket is the name, so it stays.
    [[nodiscard]] std::string_view without_callee(const Part& part, std::string_view label) const {
        if (part.is(Part::Kind::shapes) && findings_.text[part.begin] == '{') return label;
        return label.substr(0, label.size() - std::min(label.size(), callee_of(part).size()));
    }

    [[nodiscard]] std::string family_of(const Part& part, std::string_view label) const {
        return read_vertex_label(without_callee(part, label)).family;
    }

    void add_point(const Part& part, std::string_view whole_label) {
        const std::string_view text = without_callee(part, whole_label);
        if (in_frame_ && names_a_direction(text)) return;
        if (in_frame_ && names_a_position(text)) {
            Part point = part;
            findings_.add_ring(point, {part.value});
            return findings_.give_name(point, position_name_in(text));
        }
        if (text != last_label_text_) last_label_ = read_vertex_label(last_label_text_ = text);
        const VertexLabel& label = last_label_;
        // A point with no label of its own goes on from the one before.
        if (!label.family.empty() || families_.empty() || pending_ != Break::none) {
            current_ = family_index_.try_emplace(label.family, families_.size()).first->second;
            if (current_ == families_.size()) families_.emplace_back();
            if (families_.size() > max_document_items)
                findings_.import.fail(past_limit(max_document_items, "shapes"));
        }
        const std::string_view callee = callee_of(part);
        if (is_word(callee, {"rlineto", "rmoveto", "relativelineto", "rel_line_to", "lineby"}))
            findings_.import.source.fail(part.lead,
                                         "this is a step from the last point, not a vertex");
        // In YAML, two dashes start a list inside a list.
        if (is_word(callee, {"moveto", "move_to"}) || trimmed(whole_label).starts_with("- -"))
            pending_ = Break::heading;
        if (!callee.empty()) callees_.insert(callee);
        families_[current_].push_back({&part, text, std::exchange(heading_, {}), label.index,
                                       std::exchange(pending_, Break::none)});
        ++points_on_line_;
        ++points_;
    }

    /// What is written like the vertices around it, but is none, would leave a hole in the
    /// list.
    void judge(const Part& part, const std::string& family) {
        const std::string_view callee = callee_of(part);
        const std::string_view lead = findings_.lead_of(part);
        const bool same_call = callees_.contains(callee);
        const bool method =
            lead.size() > callee.size() && is_among(lead[lead.size() - callee.size() - 1], ".>");
        const auto kin = family_index_.find(family);
        const bool same_label = kin != family_index_.end() &&
                                (part.is(Part::Kind::text) ||
                                 families_[kin->second][0].part->bracketed == part.bracketed) &&
                                (same_call || callee.empty());
        if (same_label || (same_call && !method)) findings_.refuse(part);
        if (!part.is(Part::Kind::broken)) return;
        // `shape.Set(vs, 4)` only hands over the vertices that were read.
        const bool hands_over = family_index_.contains(
            read_vertex_label(findings_.between(part.first, part.last)).family);
        const bool among_vertices =
            callee.empty() && points_ > 0 && has_digit(findings_.between(part.begin, part.end));
        findings_.skip(part, (same_call || among_vertices) && !hands_over);
    }

    void join_named_corners() {
        const auto is_single = [](const Family& family) { return family.size() == 1; };
        if (families_.size() < 3 || !std::ranges::all_of(families_, is_single)) return;
        Family corners;
        for (const Family& family : families_) {
            findings_.import.notes.add("points with different names were joined into one shape",
                                       read_vertex_label(family[0].label).name);
            corners.push_back({family[0].part, {}, {}, {}, Break::none});
        }
        families_ = {std::move(corners)};
    }

    void add_shapes(const Family& family) {
        const Cuts cuts = cuts_of(findings_, family);
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const auto points = std::span(family).subspan(cuts[i - 1], cuts[i] - cuts[i - 1]);
            Part shape = *points[0].part;
            if (points.size() == 1 && shape.third && (*shape.third != 0 || shape.named)) {
                findings_.skip(shape, true);
                continue;
            }
            std::vector<Tuple> tuples;
            for (const LoosePoint& point : points) {
                tuples.push_back(point.part->tuple());
                const std::string_view callee = callee_of(*point.part);
                if (callee.size() > 2 && callee != callee_of(*points.back().part) &&
                    !is_word(callee, {"moveto", "move_to"}))
                    findings_.import.notes.add("unlike calls were read as vertices of one shape",
                                               callee);
            }
            findings_.add_ring(shape, ring_of_tuples(findings_.import, tuples));
            const bool counts_vertices = points[0].index != points.back().index;
            std::string name = counts_vertices ? read_vertex_label(points[0].label).name
                                               : shape_name_in(points[0].label);
            if (in_frame_ && points.size() == 1) name = position_name_in(points[0].label);
            if (name.size() < 2 && points[0].heading.ends_with(':'))
                name = shape_name_in(points[0].heading);
            findings_.give_name(shape, name);
        }
    }

    Findings& findings_;
    const bool in_frame_ = findings_.import.options().one_frame;
    std::vector<Family> families_;
    std::map<std::string, std::size_t> family_index_;
    std::set<std::string_view> callees_;
    std::vector<std::pair<const Part&, std::string>> suspects_;

    std::size_t current_ = 0, points_ = 0, points_on_line_ = 0;
    std::uint32_t label_start_ = 0;
    std::string_view heading_;
    std::string_view last_label_text_;
    VertexLabel last_label_;
    Break pending_ = Break::none;
    bool statement_has_geometry_ = false, after_list_ = false;
};

}  // namespace

void read_statements(Findings& findings, Parts parts) {
    if (const Part* alone = pair_axes(findings, parts))
        findings.import.source.fail(alone->start, "this coordinate has no partner");
    join_bare_numbers(findings, parts);
    Statements(findings).read(parts);
}

}  // namespace vecgon::app::list
