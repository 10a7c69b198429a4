#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/analysis/analysis.hpp"
#include "model/motion/timeline.hpp"
#include "model/scene.hpp"

// What the library says about a scene, in words and numbers.
namespace vecgon::app {

/// Everything that is known about the scene at this moment.
struct Facts {
    const Scene& scene;
    const Analysis& analysis;
    const Timeline& timeline;
};

enum class Tone : std::uint8_t { plain, clear, touch, hit, wrong };

struct Verdict {
    std::string text;
    Tone tone = Tone::plain;
    const Run* run = nullptr;  ///< The path that it is about, if any.
};

struct Row {
    std::string label, value;
};

struct Section {
    struct Push {
        ItemId shape = 0;
        Vec2 by;
    };

    std::string title;
    std::vector<Verdict> verdicts{};
    std::vector<Row> rows{};
    std::string formula{};
    std::optional<Push> push{};  ///< A push-out that can be applied.
    std::optional<Rect> gap{};   ///< A view that shows the gap, however small it is.
    bool is_pair = false;        ///< Both of its shapes report it.
};

using Report = std::vector<Section>;

/// All that there is to say about one item.
Report report_on(const Item&, const Facts&);
/// The few lines that stand over the canvas.
std::vector<Verdict> headlines(const Facts&, const std::vector<ItemId>& selected);

}  // namespace vecgon::app
