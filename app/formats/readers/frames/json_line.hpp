#pragma once

#include <string>
#include <string_view>

namespace vecgon::app {

/// Takes the values of one line of JSON as they come. A recording has millions of lines, and spells
/// what is not finite as its game's language does, so no general parser will do.
class JsonLine {
public:
    struct Fault {
        std::size_t offset = 0;
        std::string cause;
        bool cut_off = false;  ///< The line ended too soon.
    };

    explicit JsonLine(std::string_view line) : line_(line) {}

    /// The next mark, past white space. Zero at the end.
    char peek();
    [[nodiscard]] std::size_t offset() const { return at_; }
    [[noreturn]] void fail(std::size_t offset, std::string cause) const;

    /// Calls `each` for the elements of a list.
    template <class Each>
    void list(std::string_view what, Each each) {
        for (open('[', what); !close(']'); separate(']')) each();
    }
    /// Calls `each` with the keys of an object, and it takes their values.
    template <class Each>
    void object(Each each) {
        std::string key;
        for (open('{', "an object"); !close('}'); separate('}')) {
            const std::string_view name = string(key);
            open(':', "a colon");
            each(name);
        }
    }

    /// The result is part of the line, or else is kept in `spare`.
    std::string_view string(std::string& spare);
    bool boolean();
    /// NaN, inf, Infinity and null count too, in quotes or not. `token` gets how it was spelled.
    template <class Number>
    Number number(std::string_view* token = nullptr);
    /// A number or a word as it is spelled.
    std::string_view word(std::string_view what);
    /// Passes over any value, and gives its text.
    std::string_view skip(std::size_t depth = 0);
    /// Whether `skip` has passed over a NaN or an infinity.
    [[nodiscard]] bool skipped_non_finite() const { return skipped_non_finite_; }

private:
    [[noreturn]] void expected(std::string_view what);
    void open(char mark, std::string_view what);
    bool close(char mark);
    void separate(char closer);

    std::string_view line_;
    std::size_t at_ = 0;
    bool skipped_non_finite_ = false;
};

}  // namespace vecgon::app
