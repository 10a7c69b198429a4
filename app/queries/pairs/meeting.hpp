#pragma once

#include <vector>

#include "queries/pair.hpp"

namespace vecgon::app {

/// Whether two polygons meet, and what proves that they do.
struct MeetingQuery {
    std::vector<EdgePair> edges;  ///< The first few that meet.
    std::vector<Vec2> contained;  ///< Vertices of either that lie in the other; for small shapes.

    static std::optional<MeetingQuery> ask(const RelatedPair&);
    void describe(const RelatedPair&, Section&) const;
    void paint(const RelatedPair&, PairEmphasis, const Canvas&) const;
    [[nodiscard]] static std::string code(const std::string& arguments);
    static std::string test(const RelatedPair&, Notes&);
};

}  // namespace vecgon::app
