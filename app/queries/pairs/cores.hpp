#pragma once

#include <vecgon/contact.hpp>

#include "queries/pair.hpp"

namespace vecgon::app {

/// Whether a pair with a round shape meets: the distance between the cores, against the radii.
struct CoresQuery {
    std::optional<Gap> between;  ///< Empty if the cores meet.

    static std::optional<CoresQuery> ask(const RelatedPair&);
    void describe(const RelatedPair&, Section&) const;
    void paint(const RelatedPair&, PairEmphasis, const Canvas&) const;
    [[nodiscard]] static std::string code(const std::string& arguments);
    static std::string test(const RelatedPair&, Notes&);
};

}  // namespace vecgon::app
