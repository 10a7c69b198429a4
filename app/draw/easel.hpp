#pragma once

#include "draw/labels.hpp"
#include "draw/pen.hpp"
#include "draw/theme.hpp"
#include "model/report/report.hpp"
#include "model/view.hpp"

// The parts of the painter.
namespace vecgon::app {

struct Easel {
    const Facts& facts;
    const View& view;
    const Theme& theme;
    Pen& pen;
    Labeller& labels;
};

void paint_grid(const Easel&);
void label_axes(const Easel&);

/// The common area is tinted for pairs with up to `tint_limit` vertices between them.
void paint_shapes(const Easel&, std::size_t tint_limit);
void label_shapes(const Easel&);
/// Invalid places, what proves each pair's relation, and moves.
void paint_findings(const Easel&);
/// Handles, the selection box and the polygon being drawn.
void paint_editing(const Easel&);

// The overlay of each kind of item but shapes.
void paint_item(const Probe&, const Item&, const Easel&);
void paint_item(const Ray&, const Item&, const Easel&);
void paint_item(const Vectors&, const Item&, const Easel&);
void paint_item(const PolarPoint&, const Item&, const Easel&);
void paint_item(const Stick&, const Item&, const Easel&);
void paint_item(const Disc&, const Item&, const Easel&);
void paint_item(const Mover&, const Item&, const Easel&);
void paint_item(const Target&, const Item&, const Easel&);
void paint_item(const Launcher&, const Item&, const Easel&);
void paint_item(const Crowd&, const Item&, const Easel&);

}  // namespace vecgon::app
