#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "formats/readers/frames/logs.hpp"
#include "formats/readers/list/labels.hpp"
#include "formats/readers/list/parts.hpp"
#include "formats/readers/list/tokens.hpp"
#include "formats/readers/readers.hpp"

namespace vecgon::app::list {
namespace {

/// A flat list at the vertex limit has two parts for each vertex, and perhaps a closing one.
constexpr std::size_t max_parts = 2 * max_document_vertices + 1000;

/// Cuts tokens into parts, and hands each bracket's parts to the rules.
class PartReader {
public:
    explicit PartReader(Findings& findings) : findings_(findings), tokens_(findings.text) {}

    void read_text() {
        // Growing by doubling would touch twice the memory, which is most of the cost of a long
        // log.
        stack_.reserve(std::min(findings_.text.size() / 8, max_parts));
        read_parts({}, 0);
        read_statements(findings_, stack_);
    }

private:
    /// The part that is being put together, in one bracket.
    struct Entry {
        std::size_t base = 0;  ///< Where the bracket's parts start on the stack.
        Part part{};
        bool has_key = false, has_words = false;

        [[nodiscard]] bool empty() const { return !has_key && !has_words; }
    };

    [[noreturn]] void fail(const Token& token, std::string cause) const {
        findings_.import.source.fail(token.begin, std::move(cause));
    }

    /// The part before, if nothing at all has come since.
    Part* just_read(const Entry& entry) {
        const bool adjacent = stack_.size() > entry.base && entry.part.follows_closely();
        return adjacent && entry.empty() ? &stack_.back() : nullptr;
    }

    static void add_words(Entry& entry, std::uint32_t begin, std::uint32_t end) {
        if (entry.empty()) entry.part.start = begin;
        if (!entry.has_words) entry.part.lead = begin;
        entry.has_words = true;
        entry.part.end = end;
    }

    Part& push(const Part& part, Part::Kind kind) {
        if (stack_.size() > max_parts)
            findings_.import.fail(past_limit(max_document_vertices, "vertices"));
        if (depth_ == 0 && kind == Part::Kind::point)
            findings_.import.allow_vertices(findings_.vertices + ++loose_points_);
        Part& pushed = stack_.emplace_back(part);
        pushed.kind = kind;
        return pushed;
    }

    /// Completes the entry with a value.
    void add_value(Entry& entry, const Part& value, std::uint32_t begin, std::uint32_t end) {
        Part& part = push(entry.part, value.kind);
        if (entry.empty()) part.start = begin;
        if (!entry.has_words) part.lead = begin;
        part.begin = begin;
        part.end = end;
        part.first = value.first;
        part.last = value.last;
        part.value = value.value;
        part.third = value.third;
        part.bracketed = value.bracketed;
        part.axis = value.axis;
        if (part.start != part.lead) {
            const std::string_view key = findings_.key_of(part);
            const std::string_view word = last_word(key);
            const bool is_index =
                word.data() <= key.data() + 1 && skip_while(word, 0, is_digit) == word.size();
            part.named = !is_index && !key.starts_with("std::");
            part.axis = axis_named_by(key);
            if (part.is(Part::Kind::shapes) && part.named && depth_ > 0)
                findings_.give_name(part, shape_name_in(key));
        }
        entry = {entry.base};
    }

    /// Ends the entry where no value came.
    void add_text(Entry& entry) {
        if (entry.empty()) return;
        add_value(entry, {}, entry.has_words ? entry.part.lead : entry.part.end, entry.part.end);
    }

    void add_assign(Entry& entry, const Token& token) {
        // In `wall 2:` and `[0] =`, what was taken for a value is part of the key.
        const Part* before = just_read(entry);
        if (before != nullptr && before->start == before->lead &&
            (before->is(Part::Kind::number) || before->is(Part::Kind::broken))) {
            entry.part = *before;
            entry.has_words = true;
            stack_.pop_back();
        }
        add_words(entry, token.begin, token.end);
        entry.has_key = true;
        entry.has_words = entry.part.after_operator = false;
    }

    void add_bracket(Entry& entry, const Token& opener) {
        if (++depth_ > max_nesting) fail(opener, past_limit(max_nesting, "levels of nesting"));
        const std::string_view lead =
            findings_.between(entry.has_words ? entry.part.lead : opener.begin, opener.begin);
        const char bracket = findings_.text[opener.begin];
        const std::size_t base = stack_.size();
        const auto first_shape = static_cast<std::uint32_t>(findings_.shapes.size());
        const std::string_view key =
            entry.has_key ? findings_.between(entry.part.start,
                                              entry.has_words ? entry.part.lead : opener.begin)
                          : call_key_;
        const std::string_view outer_key = std::exchange(call_key_, bracket == '(' ? key : "");
        const std::uint32_t end = read_parts(opener, closer_of(bracket));
        call_key_ = outer_key;
        findings_.key = key;
        Part value = reduce_bracket(findings_, Parts(stack_).subspan(base), bracket,
                                    callee_in(lead), first_shape);
        stack_.resize(base);
        --depth_;
        value.bracketed = true;
        if (!value.is(Part::Kind::number)) value.axis = 0;
        if (value.is(Part::Kind::text)) return add_words(entry, opener.begin, end);
        add_value(entry, value, opener.begin, end);
    }

    static char closer_of(char opener) {
        constexpr std::string_view pairs = "()[]{}<>\"\"''";
        return pairs[pairs.find(opener) + 1];
    }

    void add_repeats(Entry& entry, const Token& token) {
        const std::string_view words = findings_.between(token.begin, token.end);
        std::size_t times = 0;
        std::from_chars(words.data() + words.find(' ') + 1, words.data() + words.size(), times);
        const Part* before = just_read(entry);
        if (before == nullptr || times == 0 || before->is(Part::Kind::numbers))
            fail(token, "cannot tell what is repeated here");
        if (!before->is(Part::Kind::number) && !before->is(Part::Kind::point))
            return findings_.import.notes.add("what is repeated was read once", words);
        Part copy = *before;
        copy.after_comma = true;
        copy.after_newline = copy.after_blank_line = copy.after_semicolon = false;
        repeats_ += std::min(times, max_json_values);
        if (repeats_ > 2 * max_document_vertices)
            fail(token, past_limit(max_document_vertices, "vertices"));
        while (--times > 0) push(copy, copy.kind);
    }

    void add_newline(Entry& entry, const Token& token) {
        // In a bracket, a value may follow its key or its type on the next line.
        if (depth_ > 0 && !entry.empty()) return;
        if (!entry.empty() && findings_.text[entry.part.end - 1] == '=') return;
        add_text(entry);
        std::size_t before = token.begin;
        while (before > 0 && is_among(findings_.text[before - 1], " \t")) --before;
        if (before > 0 && findings_.text[before - 1] == '\n') entry.part.after_blank_line = true;
        entry.part.after_newline = true;
    }

    /// Reads up to and including `closer`, and returns where that ends.
    std::uint32_t read_parts(const Token& opener, char closer) {
        using enum Token::Kind;
        Entry entry{stack_.size()};
        while (true) {
            const Token token = tokens_.next(closer);
            const std::string_view text = findings_.between(token.begin, token.end);
            findings_.import.reach(token.begin);
            switch (token.kind) {
                case number: {
                    Part value;
                    value.kind = Part::Kind::number;
                    value.value.x = findings_.import.rounded(text, value_of(text).value_or(NAN));
                    add_value(entry, value, token.begin, token.end);
                    break;
                }
                case open: add_bracket(entry, token); break;
                case assign: add_assign(entry, token); break;
                case repeat: add_repeats(entry, token); break;
                case newline: add_newline(entry, token); break;
                case comma:
                case semicolon:
                    add_text(entry);
                    if (token.kind == comma && entry.part.after_comma && depth_ > 0)
                        fail(token, "a value is missing before this comma");
                    if (token.kind == comma) entry.part.after_comma = true;
                    if (token.kind == semicolon) entry.part.after_semicolon = true;
                    break;
                case ellipsis:
                    // Only prose, as in "loading...", may trail off.
                    if (depth_ > 0 || !entry.has_words) fail(token, "the list is cut off");
                    add_words(entry, token.begin, token.end);
                    break;
                case arithmetic:
                case word:
                case string:
                    if (token.kind == word && hides_numbers(text))
                        fail(token,
                             "these numbers have a full-width bracket or comma; use ( ) and ,");
                    note_operator(entry, token.kind == arithmetic, text);
                    add_words(entry, token.begin, token.end);
                    break;
                case close:
                    if (text[0] != closer && ends_list_number(entry, text)) break;
                    if (text[0] != closer)
                        fail(token,
                             fmt::format("this {} closes no bracket; is the start cut off?", text));
                    add_text(entry);
                    return token.end;
                case end:
                    if (closer != 0) fail(opener, "the list is cut off: this is never closed");
                    add_text(entry);
                    return token.end;
            }
        }
    }

    void note_operator(Entry& entry, bool is_operator, std::string_view text) {
        Part* before = just_read(entry);
        // A method such as `.rotated` changes a point as much as a product does.
        const bool method = before != nullptr && before->is(Part::Kind::point) && depth_ > 0 &&
                            text.starts_with('.');
        if (before != nullptr && (is_operator || method)) before->before_operator = true;
        if (is_operator) entry.part.after_operator = true;
    }

    /// The bracket of `1)` at the start of a line.
    bool ends_list_number(const Entry& entry, std::string_view bracket) {
        Part* before = just_read(entry);
        if (depth_ > 0 || bracket != ")" || before == nullptr || !before->is(Part::Kind::number) ||
            (stack_.size() > 1 && !before->after_newline))
            return false;
        before->kind = Part::Kind::text;
        return true;
    }

    Findings& findings_;
    Tokeniser tokens_;
    std::vector<Part> stack_;
    std::string_view call_key_;  ///< In `a = f([...])` the list has the key of the call.
    std::size_t depth_ = 0, repeats_ = 0, loose_points_ = 0;
};

Document read_vertex_lists(Import& import) {
    Findings findings(import);
    PartReader(findings).read_text();
    if (findings.shapes.empty() && !import.options().one_frame) {
        if (findings.first_skipped) findings.refuse(*findings.first_skipped);
        import.source.fail(0,
                           "found no vertices; expected a list such as [(0, 0), (4, 0), (4, 3)], "
                           "CSV, WKT, GeoJSON, or a Tiled, Godot or vecgon file");
    }
    std::ranges::sort(findings.shapes, {}, &Findings::Found::offset);
    for (auto& found : findings.shapes) {
        import.reach(found.offset);
        if (findings.shapes.size() > 1 && is_word(found.name, {"normals", "m_normals", "uvs"})) {
            import.notes.add("lists that hold no positions were skipped", found.name);
            continue;
        }
        import.add(found.form, found.name, std::move(found.rings));
    }
    const std::string_view text = findings.text;
    for (const std::string_view condition : {"#if 0", "#else"}) {
        if (has_text(text, condition))
            import.notes.add("code was read whether or not it is compiled", condition);
    }
    for (const std::string_view round : {"Circle{{", "Capsule{{", "Shape(Polygon::"}) {
        if (has_text(text, round))
            import.notes.add("radii in code are not read; copy round shapes as a scene",
                             round.substr(0, round.find_first_of("{(")));
    }
    // The text does not say which way is up, unless it names an engine's own type.
    const bool y_up = has_text(text, "b2Vec2") || has_text(text, "UnityEngine");
    return import.finish("vertex list", y_up);
}

}  // namespace
}  // namespace vecgon::app::list

namespace vecgon::app {
extern const InputFormat vertex_list_format{
    [](const Clues&) { return true; },
    list::read_vertex_lists,
    {},
    [](Import& import) { return read_log_frames(import, list::read_vertex_lists); }};
}  // namespace vecgon::app
