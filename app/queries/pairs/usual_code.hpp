#pragma once

#include "queries/pair.hpp"
#include "queries/usual_code.hpp"

namespace vecgon::app {

/// What the tests that tutorials teach make of the pair.
struct UsualCodeQuery {
    bool vertex_only = false;
    FloatVerdict in_float;

    static std::optional<UsualCodeQuery> ask(const RelatedPair&);
    void describe(const RelatedPair&, Section&) const;
    void paint(const RelatedPair&, PairEmphasis, const Canvas&) const;
    [[nodiscard]] static std::string code(const std::string& arguments);
    static std::string test(const RelatedPair&, Notes&);
};

}  // namespace vecgon::app
