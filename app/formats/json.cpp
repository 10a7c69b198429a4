#include "formats/json.hpp"

#include <array>
#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/ascii.hpp"
#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "formats/typed_json.hpp"

namespace vecgon::app {
namespace {

/// Of a token that the parser has already accepted.
std::size_t token_end(std::string_view text, std::size_t start) {
    if (text[start] == '"') return closing_quote(text, start) + 1;
    return skip_while(text, start, [](char c) { return c > ' ' && !is_among(c, ",]}/"); });
}

/// The parser's message without its own numbering and position.
std::string plain_cause(std::string message) {
    for (const std::string_view lead : {"] ", " - "}) {
        if (const auto at = message.find(lead); at != std::string::npos)
            message.erase(0, at + lead.size());
    }
    return "bad JSON: " + one_line(message, 160);
}

}  // namespace

/// The parser gives no positions, so this walks the text in step with its events.
class JsonDocument::Builder : public nlohmann::json::json_sax_t {
public:
    Builder(JsonDocument& document, std::string_view strict, Stage stage)
        : typed_(document.text_), text_(strict), nodes_(document.nodes_), stage_(stage) {}

    void parse(Values values) {
        do {
            // RFC 8142 puts a control character before each value.
            if (values == Values::several) skip_separators();
            start_ = cursor_;
            nlohmann::json::sax_parse(text_.substr(start_), this,
                                      nlohmann::json::input_format_t::json, values == Values::one);
            skip_separators();
        } while (cursor_ < text_.size());
    }

    bool null() override { return scalar(); }
    bool boolean(bool /*value*/) override { return scalar(); }
    bool number_integer(number_integer_t /*value*/) override { return scalar(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return scalar(); }
    bool number_float(number_float_t /*value*/, const string_t& /*digits*/) override {
        return scalar();
    }
    bool string(string_t& /*value*/) override { return scalar(); }
    bool binary(binary_t& /*value*/) override { return scalar(); }
    bool key(string_t& /*value*/) override { return scalar(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        throw ReadFailure{error_at(typed_, start_ + std::max<std::size_t>(position, 1) - 1,
                                   plain_cause(error.what()))};
    }

private:
    void skip_separators() {
        cursor_ =
            skip_while(text_, cursor_, [](char c) { return c <= ' ' || c == ',' || c == ':'; });
    }
    void add_node() {
        skip_separators();
        if (nodes_.size() % 1024 == 0) stage_.report(cursor_, text_.size());
        nodes_.push_back(
            {static_cast<std::uint32_t>(cursor_), static_cast<std::uint32_t>(nodes_.size() + 1)});
    }
    bool scalar() {
        add_node();
        cursor_ = token_end(text_, cursor_);
        return true;
    }
    bool open() {
        open_.push_back(nodes_.size());
        add_node();
        if (open_.size() > max_nesting)
            throw ReadFailure{
                error_at(typed_, cursor_, past_limit(max_nesting, "levels of nesting"))};
        ++cursor_;
        return true;
    }
    bool close() {
        skip_separators();
        ++cursor_;
        nodes_[open_.back()].next = static_cast<std::uint32_t>(nodes_.size());
        open_.pop_back();
        return true;
    }

    std::string_view typed_;
    std::string_view text_;
    std::vector<Node>& nodes_;
    Stage stage_;
    std::vector<std::size_t> open_;
    std::size_t start_ = 0, cursor_ = 0;
};

JsonDocument::JsonDocument(std::string_view text, Progress* progress, Values at_top) : text_(text) {
    // Every value but the root follows one of these marks, and counting them is quick.
    std::size_t values = 1;
    for (const char c : text) values += c == ',' || c == ':' || c == '[' || c == '{' ? 1U : 0U;
    if (values > max_json_values)
        throw ReadFailure{{past_limit(max_json_values, "JSON values"), 1, 1}};
    nodes_.reserve(values);
    const StrictJson strict = make_strict(text);
    first_comment_ = strict.first_comment;
    if (!strict.text.empty()) text = strict.text;
    Builder(*this, text, parsing_stage(progress)).parse(at_top);
}

std::vector<Json> JsonDocument::records() const {
    std::vector<Json> found;
    for (std::uint32_t at = 0; at < nodes_.size(); at = nodes_[at].next) {
        const Json value(this, at);
        if (value.type() != Json::Type::array)
            found.push_back(value);
        else
            std::ranges::copy(value.children(), std::back_inserter(found));
    }
    return found;
}

void JsonDocument::refuse_comments(std::string cause) const {
    if (first_comment_) throw ReadFailure{error_at(text_, *first_comment_, std::move(cause))};
}

Json::Type Json::type() const {
    switch (document_->text_[document_->nodes_[index_].offset]) {
        case '{': return Type::object;
        case '[': return Type::array;
        case '"': return Type::string;
        case 'n': return Type::null;
        case 't':
        case 'f': return Type::boolean;
        default: return Type::number;
    }
}

std::size_t Json::offset() const { return document_->nodes_[index_].offset; }

void Json::fail(std::string cause) const {
    throw ReadFailure{error_at(document_->text_, offset(), std::move(cause))};
}

void Json::expect(Type wanted) const {
    constexpr std::array names{"null",     "true or false", "a number",
                               "a string", "a list",        "an object"};
    if (type() == wanted) return;
    fail(fmt::format("expected {}, but found {}", names[static_cast<std::size_t>(wanted)],
                     names[static_cast<std::size_t>(type())]));
}

std::string_view Json::token() const {
    const std::size_t start = document_->nodes_[index_].offset;
    return document_->text_.substr(start, token_end(document_->text_, start) - start);
}

bool Json::as_bool() const {
    expect(Type::boolean);
    return token() == "true";
}

float Json::as_float() const {
    expect(Type::number);
    const auto value = parse_float(token());
    if (!value) fail(one_line(token(), 40) + " is out of a float's range");
    return *value;
}

double Json::as_double() const {
    expect(Type::number);
    const auto value = parse_double(token());
    if (!value) fail(one_line(token(), 40) + " is out of range");
    return *value;
}

std::string Json::as_string() const {
    expect(Type::string);
    const std::string_view quoted = token();
    if (quoted.find('\\') == std::string_view::npos)
        return std::string(quoted.substr(1, quoted.size() - 2));
    return nlohmann::json::parse(quoted).get<std::string>();
}

bool Json::is(std::string_view word) const {
    return type() == Type::string && is_word(token().substr(1, token().size() - 2), {word});
}

std::size_t Json::size() const {
    expect(Type::array);
    const auto& nodes = document_->nodes_;
    std::size_t count = 0;
    for (std::uint32_t at = index_ + 1; at < nodes[index_].next; at = nodes[at].next) ++count;
    return count;
}

std::optional<Vec2> Json::leading_pair() const {
    if (size() < 2) return std::nullopt;
    return Vec2{element(0).as_float(), element(1).as_float()};
}

Json Json::element(std::size_t place) const {
    std::uint32_t at = index_ + 1;
    while (place-- > 0) at = document_->nodes_[at].next;
    return {document_, at};
}

std::vector<Json> Json::children() const {
    const auto& nodes = document_->nodes_;
    std::vector<Json> found;
    for (std::uint32_t at = index_ + 1; at < nodes[index_].next; at = nodes[at].next)
        found.push_back({document_, at});
    return found;
}

std::vector<Json> Json::elements() const {
    expect(Type::array);
    return children();
}

std::vector<std::pair<Json, Json>> Json::members() const {
    expect(Type::object);
    const std::vector<Json> flat = children();
    std::vector<std::pair<Json, Json>> pairs;
    for (std::size_t i = 0; i < flat.size(); i += 2) pairs.emplace_back(flat[i], flat[i + 1]);
    return pairs;
}

std::optional<Json> Json::find(std::string_view key) const {
    expect(Type::object);
    const auto& nodes = document_->nodes_;
    for (std::uint32_t at = index_ + 1; at < nodes[index_].next; at = nodes[at + 1].next) {
        const Json name(document_, at);
        const std::string_view quoted = name.token();
        const bool same = has_text(quoted, "\\") ? name.as_string() == key
                                                 : quoted.substr(1, quoted.size() - 2) == key;
        if (same) return Json(document_, at + 1);
    }
    return std::nullopt;
}

Json Json::at(std::string_view key) const {
    const auto value = find(key);
    if (!value) fail(fmt::format("\"{}\" is missing", key));
    return *value;
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace vecgon::app
