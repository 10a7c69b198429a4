#include "formats/readers/list/labels.hpp"

#include <charconv>
#include <vector>

#include "base/ascii.hpp"
#include "base/limits.hpp"

namespace vecgon::app::list {
namespace {

bool in_label_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

std::string_view without_number(std::string_view word) {
    while (!word.empty() && (is_digit(word.back()) || word.back() == '_')) word.remove_suffix(1);
    return word;
}

std::string_view label_tail(std::string_view label) {
    return label.substr(label.size() - std::min(label.size(), max_name_bytes));
}

/// Its words and whole numbers, without times, log levels and the keywords of declarations.
std::vector<std::string_view> telling_words(std::string_view label) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; at < label.size(); ++at) {
        if (label.substr(at).starts_with(no_break_space)) {
            ++at;
            continue;
        }
        if (!in_label_word(label[at])) continue;
        std::size_t end = skip_while(label, at, in_label_word);
        if (const auto space = label.substr(0, end).find(no_break_space, at);
            space != std::string_view::npos)
            end = space;
        bool is_time = false;
        while (is_digit(label[at]) && is_among(char_at(label, end), ":.,-/") &&
               is_digit(char_at(label, end + 1))) {
            end = skip_while(label, end + 1, in_label_word);
            is_time = true;
        }
        const std::string_view word = label.substr(at, end - at);
        if (!is_time && !is_word(word, {"info", "debug", "trace", "warn", "warning", "error", "new",
                                        "const", "let", "var", "local", "auto", "x", "y"}))
            words.push_back(word);
        at = end - 1;
    }
    return words;
}

std::string joined_words(const std::vector<std::string_view>& words) {
    std::string text;
    for (const std::string_view word : words) text.append(text.empty() ? "" : " ").append(word);
    return text;
}

bool says_whose(std::string_view key) {
    return is_word(key, {"id", "name", "entity", "body", "object"});
}

bool is_position_word(std::string_view word) {
    const std::string plain = lowered(word);
    return plain.ends_with("pos") || plain.ends_with("position") ||
           is_word(word, {"at", "loc", "location", "origin", "center", "centre", "translation"});
}

/// The first colon that is neither half of `::` nor inside a time.
std::size_t find_label_colon(std::string_view label) {
    for (std::size_t at = 0; at < label.size(); ++at) {
        if (label[at] != ':') continue;
        const char next = char_at(label, at + 1);
        if (next != ':' && !is_digit(next)) return at;
        ++at;
    }
    return std::string_view::npos;
}

}  // namespace

std::string_view last_word(std::string_view text) {
    while (!text.empty() && !in_label_word(text.back())) text.remove_suffix(1);
    std::size_t begin = text.size();
    while (begin > 0 && in_label_word(text[begin - 1])) --begin;
    return text.substr(begin);
}

std::string_view callee_in(std::string_view lead) {
    if (lead.empty() || !in_label_word(lead.back())) return lead.substr(lead.size());
    return last_word(lead);
}

bool is_number_cast(std::string_view lead) {
    return is_word(without_number(last_word(lead)),
                   {"float", "double", "int", "f", "real", "real_t", "scalar", "number", "cgfloat",
                    "glfloat", "single", "decimal"});
}

bool is_vertex_count(std::string_view key) {
    return is_word(last_word(key), {"count", "m_count", "vertexcount", "m_vertexcount",
                                    "vertex_count", "numvertices", "num_vertices"});
}

bool names_other_data(std::string_view name) {
    const std::string words = lowered(name);
    const auto mentions = [&](std::string_view word) { return has_text(words, word); };
    return mentions("indices") || mentions("triangles") || mentions("color") ||
           mentions("normals") || mentions("matrix") || mentions("transform") ||
           is_word(name, {"uv", "uvs"});
}

char axis_named_by(std::string_view key) {
    const std::string_view word = last_word(key);
    if (is_word(word, {"first", "item1", "lon", "lng", "longitude"})) return 'x';
    if (is_word(word, {"second", "item2", "lat", "latitude"})) return 'y';
    std::string_view stem = without_number(word);
    if (is_word(stem, {"xs", "ys"})) stem.remove_suffix(1);
    if (stem.empty() || !is_among(lower(stem.back()), "xyz")) return 0;
    const bool plain = is_word(stem.substr(0, stem.size() - 1),
                               {"", "_", "m", "m_", "f", "p", "pos", "pos_", "position_"});
    return plain ? lower(stem.back()) : '\0';
}

std::string shape_name_in(std::string_view label) {
    label = trimmed(label_tail(label));
    if (label.size() > 1 && is_among(label[0], "\"'")) {
        const std::size_t end = label.find(label[0], 1);
        if (end != std::string_view::npos) return std::string(label.substr(1, end - 1));
    }
    const std::size_t equals = label.find('=');
    if (equals == std::string_view::npos && find_label_colon(label) != std::string_view::npos)
        return joined_words(telling_words(label));

    std::string_view declared = trimmed(label.substr(0, equals));
    // In `hull: Array[Vec2]` the name comes first, and in `INFO: hull` it comes last.
    if (const std::size_t colon = find_label_colon(declared); colon != std::string_view::npos) {
        const std::string_view after = trimmed(declared.substr(colon + 1));
        if (after.empty() || after != lowered(after) || has_text(after, "["))
            declared = declared.substr(0, colon);
    }
    while (declared.ends_with(']') && has_text(declared, "["))
        declared = declared.substr(0, declared.rfind('['));
    const std::string_view word = last_word(declared);
    return without_number(word).empty() ? joined_words(telling_words(declared)) : std::string(word);
}

bool names_a_direction(std::string_view label) {
    const std::string_view word = last_word(label_tail(label));
    const std::string end = lowered(word.substr(word.rfind('_') + 1));
    return end.ends_with("velocity") || end.ends_with("normal") || word.ends_with("Vel") ||
           is_word(end,
                   {"vel", "speed", "acc", "accel", "acceleration", "dir", "direction", "size",
                    "scale", "force", "impulse", "input", "motion", "move", "delta", "gravity"});
}

bool names_a_position(std::string_view label) {
    const std::vector<std::string_view> words = telling_words(label_tail(label));
    if (words.empty() || is_position_word(words.back())) return !words.empty();
    return is_word(last_word(label), {"x", "y"}) && std::ranges::any_of(words, says_whose);
}

std::string position_name_in(std::string_view label) {
    label = label_tail(label);
    const std::vector<std::string_view> words = telling_words(label);
    const auto offset_of = [&](std::string_view word) {
        return static_cast<std::size_t>(word.data() - label.data());
    };
    std::vector<std::string_view> kept;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::size_t sign = skip_while(label, offset_of(words[i]) + words[i].size(), is_space);
        const std::size_t value =
            skip_while(label, sign + 1, [](char c) { return is_space(c) || is_among(c, "\"'-"); });
        const bool is_last = i + 1 == words.size();
        const bool has_word = !is_last && offset_of(words[i + 1]) == value;
        const bool is_number = is_digit(char_at(label, value));
        const bool is_key = char_at(label, sign) == '=' ||
                            (char_at(label, sign) == ':' && (is_number || says_whose(words[i])));
        if (!is_key || value >= label.size() || (says_whose(words[i]) && is_number)) {
            kept.push_back(words[i]);
        } else if (has_word && !says_whose(words[i])) {
            ++i;
        }
    }
    if (kept.size() > 1 && is_word(kept.back(), {"pos", "position", "at"})) kept.pop_back();
    return joined_words(kept);
}

bool is_generic_name(std::string_view name) {
    return is_word(without_number(name), {"", "points", "pts", "vertices", "verts", "coords",
                                          "coordinates", "polygon", "outline", "data", "_m_elems"});
}

VertexLabel read_vertex_label(std::string_view text) {
    VertexLabel label;
    std::vector<std::string_view> words = telling_words(label_tail(text));
    std::size_t numbered = words.size();
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view stem = without_number(words[i]);
        // The digit of a type such as Vec2 counts nothing.
        const std::string lower_stem = lowered(stem);
        label.family += lower_stem;
        if (lower_stem.ends_with("vec") || lower_stem.ends_with("vector")) continue;
        const std::size_t digits = words[i].find_first_of("0123456789", stem.size());
        if (digits == std::string_view::npos) continue;
        long index = 0;
        std::from_chars(words[i].data() + digits, words[i].data() + words[i].size(), index);
        label.index = index;
        numbered = i;
    }
    if (numbered < words.size()) {
        words.resize(numbered + 1);
        words.back() = without_number(words.back());
        if (words.back().empty() || (numbered > 0 && words.back().size() == 1)) words.pop_back();
    }
    label.name = joined_words(words);
    return label;
}

}  // namespace vecgon::app::list
