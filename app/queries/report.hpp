#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "canvas/terms.hpp"
#include "canvas/theme.hpp"

// What the library says, in words and numbers.
namespace vecgon::app {

struct Verdict {
    std::string text;
    Tone tone = Tone::plain;
    /// The colour of the path that it is about, if any.
    std::function<Color(const Theme&)> swatch{};
};

struct Row {
    std::string label, value;
};

/// Its first verdict can stand alone.
struct Section {
    struct Push {
        ItemId shape = 0;
        Vec2 by;
    };

    std::string title;
    std::vector<Verdict> verdicts{};
    std::vector<Row> rows{};
    std::string formula{};
    std::vector<Term> terms{};   ///< Its symbols that can be seen on the canvas.
    std::optional<Push> push{};  ///< A push-out that can be applied.
    std::optional<Rect> gap{};   ///< A view that shows the gap, however small it is.
    bool is_pair = false;        ///< Both of its shapes report it.
};

using Report = std::vector<Section>;

}  // namespace vecgon::app
