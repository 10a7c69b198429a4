#pragma once

#include "canvas/labels.hpp"
#include "canvas/pen.hpp"
#include "canvas/theme.hpp"
#include "canvas/view.hpp"

namespace vecgon::app {

/// What is needed to paint on one layer of a drawing.
struct Canvas {
    const View& view;
    const Theme& theme;
    Pen& pen;
    Labeller& labels;
};

/// In pixels, with the text beyond its tip.
inline void labelled_arrow(const Canvas& canvas, Point from, Point to, const Ink& ink,
                           const std::string& text) {
    canvas.pen.arrow(from, to, ink);
    canvas.labels.beside(to, text, ink.color, to - from, Font::normal);
}

}  // namespace vecgon::app
