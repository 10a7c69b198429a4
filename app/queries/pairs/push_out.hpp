#pragma once

#include <vecgon/contact.hpp>

#include "queries/pair.hpp"

namespace vecgon::app {

inline constexpr std::size_t max_push_out_size = 4096;

/// The shortest move of `a` that ends an overlap.
struct PushOutQuery {
    std::optional<Vec2> move;  ///< Empty if it was skipped.

    static std::optional<PushOutQuery> ask(const RelatedPair&);
    void describe(const RelatedPair&, Section&) const;
    void paint(const RelatedPair&, PairEmphasis, const Canvas&) const;
    [[nodiscard]] std::string code(const std::string& arguments) const;
    std::string test(const RelatedPair&, Notes&) const;
};

}  // namespace vecgon::app
