#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "base/limits.hpp"
#include "base/notes.hpp"
#include "formats/document.hpp"
#include "formats/rings.hpp"

namespace vecgon::app {

/// A decoded text and where it is from.
struct Source {
    std::string text;
    FilePath path;

    [[noreturn]] void fail(std::size_t offset, std::string cause) const;
    /// Of a part of `text`.
    [[nodiscard]] std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text.data());
    }
    /// A part of `text` as a float. Fails unless it is one.
    [[nodiscard]] float float_in(std::string_view part) const;
};

/// Why a word is no coordinate: it is not a number, not finite, or too large.
std::string why_no_float(std::string_view word);

/// Gathers what a reader finds, within the limits. Polygons are built last, so that a file past a
/// limit is refused before any of that work. Failures are thrown as `ReadFailure`.
class Import {
public:
    Import(const Source& main, Progress* watcher, std::span<const FilePath> loose)
        : source(main), progress(watcher), loose_(loose) {}

    /// Says where in the main text the reader is: for the progress bar, for stopping when
    /// cancelled, and as the place of the failures that have no better one.
    void reach(std::size_t offset);
    [[noreturn]] void fail(std::string cause) const;

    /// Fails if this many more would pass the limit.
    void allow_vertices(std::size_t count) const;
    /// An empty name is replaced by a numbered one. A shape with no vertices is only noted.
    void add(Form, std::string_view name, Rings, bool visible = true);
    /// For a format that says which rings are holes. Warns where the even-odd rule disagrees.
    void add_polygon(std::string_view name, Rings, std::vector<bool> holes);
    /// For a format in which a ring should end on its first vertex.
    Ring without_closing_vertex(Ring, std::string_view name);
    /// Passes on the float that `digits` were read as, and remembers how much of them it lost.
    float rounded(std::string_view digits, float value);

    /// The file that a text means by this path. Empty if there is none.
    [[nodiscard]] FilePath find(const FilePath&) const;
    /// Another file's text, which lives as long as this. Fails at `offset` of `from`.
    const Source& include(const FilePath&, const Source& from, std::size_t offset);

    Document finish(std::string format, bool y_up);

    const Source& source;
    Progress* const progress;
    Notes notes;

private:
    struct Draft {
        Form form;
        bool visible;
        std::string name;
        Rings rings;
        std::vector<bool> holes{};
    };

    bool rounding_shows(const Rings&, const Aabb& bounds);
    void note_changes(const Draft&, const Polygon&);

    std::span<const FilePath> loose_;
    std::size_t offset_ = 0, vertices_ = 0, included_bytes_ = 0;
    std::vector<double> inexact_;  ///< The numbers that were rounded, as they were given.
    bool inexact_sorted_ = false;
    std::vector<Draft> drafts_;
    std::deque<Source> included_;
};

/// Whether a line holds something like "(1, 2" or "[1 2", which no title or label does.
bool holds_bracketed_numbers(std::string_view line);

}  // namespace vecgon::app
