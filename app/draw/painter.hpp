#pragma once

#include "draw/drawing.hpp"
#include "draw/hot_outline.hpp"
#include "draw/labels.hpp"
#include "draw/theme.hpp"
#include "model/report/report.hpp"
#include "model/view.hpp"

namespace vecgon::app {

/// Paints a scene frame after frame. It remembers the last frame, and repaints the base layer only
/// where an edit has changed it. A new painter paints everything.
class Painter {
public:
    const Drawing& paint(const Facts&, const View&, const Theme&,
                         const TextWidth& = estimated_width);
    [[nodiscard]] const Drawing& drawing() const { return drawing_; }

private:
    /// What all of the base layer depends on.
    struct Look {
        Camera camera;
        double ui_scale = 0;
        const Theme* theme = nullptr;
        bool show_bounds = false;
        std::size_t tint_limit = 0;
        friend bool operator==(const Look&, const Look&) = default;
    };

    Rect changed_area(const Scene&, const View&, const Look&);

    Drawing drawing_;
    Look look_;
    HotOutline hot_;
    std::vector<ItemPtr> items_;
    std::vector<ItemId> selected_;
};

}  // namespace vecgon::app
