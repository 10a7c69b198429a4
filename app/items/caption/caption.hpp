#pragma once

#include "items/kind.hpp"

namespace vecgon::app {

struct Caption {
    static constexpr Kind kind{
        "text", "Text", "Words on the canvas, for a lesson or a bug report", {.remark = true}, 2};

    Vec2 position;
    std::string text = "Type here";
    bool heading = false;
};

Fields fields(Caption&);
Handles handles(const Caption&);
Rect extent(const Caption&);
Report describe(const Caption&, const ItemContext&);
void paint(const Caption&, const ItemContext&, const Canvas&);
void write_code(const Caption&, const ItemContext&, Snippet&);

}  // namespace vecgon::app
