#include "items/backdrop/backdrop.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "queries/tracing.hpp"

namespace vecgon::app {

Fields fields(Backdrop& b) {
    return {
        {"origin", "Origin", choice(b.origin, image_origins),
         "The point of the image that is at its position, and so the origin of what is traced"},
        {"position", "Position", &b.position, "Where its origin is", "units"},
        {"pixel_size",
         "Pixel size",
         &b.pixel_size,
         "The side of one pixel in the world",
         "units",
         {0.01, 10},
         {1e-6, 1e6}},
        {"opacity",
         "Opacity",
         &b.opacity,
         "A fainter image makes outlines easier to see",
         "share",
         {0, 1},
         {0, 1}},
        {"y_up", "Its top is toward +y", &b.y_up, "Stands it upright where y points up"},
    };
}

Handles handles(const Backdrop& b) { return {{b.position, "move the image", true}}; }

PlacedImage placed_image(const Backdrop& b) {
    const Point size = b.image->size();
    const Point origin = b.origin == ImageOrigin::top_left ? Point{}
                         : b.origin == ImageOrigin::centre ? size * 0.5
                                                           : Point{size.x / 2, size.y};
    return {b.image,
            widen(b.position),
            origin,
            {b.pixel_size, b.y_up ? -b.pixel_size : b.pixel_size},
            b.opacity};
}

Rect extent(const Backdrop& b) { return placed_image(b).bounds(); }

Report describe(const Backdrop& backdrop, const ItemContext& context) {
    const Image& image = *backdrop.image;
    Section section{
        context.item.name,
        {{fmt::format("{} is {} × {} pixels{}", context.item.label(), image.width, image.height,
                      context.colliders.all().empty() ? ": press T to trace it" : "")}}};
    const Rect box = extent(backdrop);
    section.rows = {{"Bounds", brief(narrow(box.min)) + " to " + brief(narrow(box.max))},
                    {"Traced by", image.has_transparency ? "its transparency"
                                                         : "the colour of its top left corner"}};
    return {section};
}

void paint(const Backdrop& backdrop, const ItemContext& context, const Canvas& canvas) {
    if (canvas.view.selection.holds(context.item.id))
        canvas.pen.box(canvas.view.camera.to_screen(extent(backdrop)),
                       {canvas.theme.of(context.item.hue()).faded(0.7), 1, true});
}

void write_code(const Backdrop& backdrop, const ItemContext& /*context*/, Snippet& out) {
    write_tracing_code(usual_threshold(*backdrop.image), {}, out);
}

}  // namespace vecgon::app
