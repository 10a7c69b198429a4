#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgon/vec2.hpp>

#include "base/error.hpp"
#include "formats/progress.hpp"

namespace vecgon::app {

class JsonDocument;

/// A value in a `JsonDocument`. It knows its place in the text, and a number is still its digits,
/// so it is rounded only once. Asking for the wrong type throws a `ReadFailure` with that place.
class Json {
public:
    enum class Type : std::uint8_t { null, boolean, number, string, array, object };

    [[nodiscard]] Type type() const;
    [[nodiscard]] bool as_bool() const;
    [[nodiscard]] float as_float() const;
    [[nodiscard]] double as_double() const;
    [[nodiscard]] std::string as_string() const;
    /// Whether it is a string that spells this lower-case word, in any letter case.
    [[nodiscard]] bool is(std::string_view word) const;
    [[nodiscard]] std::vector<Json> elements() const;
    /// The number of a list's elements.
    [[nodiscard]] std::size_t size() const;
    /// A list's first two numbers. Empty if it is shorter.
    [[nodiscard]] std::optional<Vec2> leading_pair() const;
    /// Of a list that is long enough.
    [[nodiscard]] Json element(std::size_t) const;
    /// How a number, a string or a word is spelled.
    [[nodiscard]] std::string_view token() const;
    /// Each key, which is a string, with its value.
    [[nodiscard]] std::vector<std::pair<Json, Json>> members() const;
    [[nodiscard]] std::optional<Json> find(std::string_view key) const;
    /// Throws if the key is missing.
    [[nodiscard]] Json at(std::string_view key) const;

    /// Where it starts in the text.
    [[nodiscard]] std::size_t offset() const;
    [[noreturn]] void fail(std::string cause) const;

private:
    friend class JsonDocument;
    Json(const JsonDocument* document, std::uint32_t index) : document_(document), index_(index) {}
    void expect(Type) const;
    [[nodiscard]] std::vector<Json> children() const;

    const JsonDocument* document_;
    std::uint32_t index_;
};

/// Parsed JSON, at eight bytes a value. It refers to the text, which must outlive it.
/// Comments and trailing commas are passed over.
class JsonDocument {
public:
    /// Several follow each other as in JSON Lines, or with commas as when copied out of a list.
    enum class Values : std::uint8_t { one, several };

    /// Throws a `ReadFailure`.
    explicit JsonDocument(std::string_view text, Progress* = nullptr, Values = Values::one);
    [[nodiscard]] Json root() const { return {this, 0}; }
    /// Each value at the top, with a list's elements in place of the list.
    [[nodiscard]] std::vector<Json> records() const;
    /// Throws a `ReadFailure` at the first comment, if there is one.
    void refuse_comments(std::string cause) const;

private:
    friend class Json;
    class Builder;
    struct Node {
        std::uint32_t offset = 0;
        std::uint32_t next = 0;  ///< The index after this value and all that is in it.
    };

    std::string_view text_;
    std::vector<Node> nodes_;
    std::optional<std::size_t> first_comment_;
};

/// Text as a JSON string, quotes included.
std::string json_string(std::string_view);

}  // namespace vecgon::app
