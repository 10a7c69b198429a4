#pragma once

#include <vecgon/contact.hpp>

#include "queries/pair.hpp"

namespace vecgon::app {

/// How far apart two shapes are that do not meet.
struct GapQuery {
    Gap nearest;

    static std::optional<GapQuery> ask(const RelatedPair&);
    void describe(const RelatedPair&, Section&) const;
    void paint(const RelatedPair&, PairEmphasis, const Canvas&) const;
    [[nodiscard]] static std::string code(const std::string& arguments);
    std::string test(const RelatedPair&, Notes&) const;
};

}  // namespace vecgon::app
