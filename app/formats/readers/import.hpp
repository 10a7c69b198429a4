#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "base/limits.hpp"
#include "base/notes.hpp"
#include "formats/document.hpp"
#include "formats/readers/level_draft.hpp"
#include "formats/rings.hpp"

namespace vecgon::app {

/// What decides whether a shape of a level collides, and where it belongs.
struct Traits {
    LayerId layer = 0;
    BodyPtr body{};
    Side one_way = Side::none;
    bool trigger = false, visible = true;
    /// It is numbered after the others, which so keep the numbers that programs know them by.
    bool late = false;
    /// If there are any, it is only in the scene while one of them is taken up.
    std::vector<OfferId> offers{};
};

/// A shape of a level, in the world.
struct LevelShape {
    Form form = Form::polygon;
    Rings rings;  ///< Of a circle or a capsule, the polygon that stands for it.
    Ring core{};
    float radius = 0;
    SourceId source = 0;
    Affine frame{};
};

/// Gathers what a reader finds, within the limits. Polygons are built last, so that a file past a
/// limit is refused before any of that work. Failures are thrown as `ReadFailure`.
class Import {
public:
    Import(const Source& main, Progress* watcher, const ReadOptions& options)
        : source(main), progress(watcher), level(options), options_(options) {}

    /// Says where in the main text the reader is: for the progress bar, for stopping when
    /// cancelled, and as the place of the failures that have no better one.
    void reach(std::size_t offset);
    [[noreturn]] void fail(std::string cause) const;

    /// Fails if this many more would pass the limit.
    void allow_vertices(std::size_t count) const;
    /// An empty name is replaced by a numbered one. A shape with no vertices is only noted.
    void add(Form, std::string_view name, Rings);
    void add(LevelShape, std::string_view name, const Traits&);
    /// For an offer with too many shapes. Fails if they were asked for, and otherwise warns.
    void cut_offer_short(OfferId);
    /// Warns of it, unless it was asked to be made solid.
    void skip_tile_layer(const std::string& name);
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

    [[nodiscard]] const ReadOptions& options() const { return options_; }

    const Source& source;
    Progress* const progress;
    Notes notes;
    LevelDraft level;
    bool has_unread_frames = false;

private:
    struct Draft : LevelShape {
        Traits traits;
        std::string name;
        std::vector<bool> holes{};
    };

    bool rounding_shows(const Rings&, const Aabb& bounds);
    void note_changes(const Draft&, const Polygon&);
    Item item_of(Draft&, ItemId);
    void take_up_offers(Scene&) const;

    const ReadOptions& options_;
    std::size_t offered_ = 0;  ///< Of the drafts, those that count against no limit.
    std::size_t offset_ = 0, vertices_ = 0, included_bytes_ = 0;
    std::vector<double> inexact_;  ///< The numbers that were rounded, as they were given.
    bool inexact_sorted_ = false;
    std::vector<Draft> drafts_;
    std::deque<Source> included_;
};

/// Whether a line holds something like "(1, 2" or "[1 2", which no title or label does.
bool holds_bracketed_numbers(std::string_view line);

}  // namespace vecgon::app
