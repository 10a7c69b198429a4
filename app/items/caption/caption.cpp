#include "items/caption/caption.hpp"

#include "base/cpp_text.hpp"

namespace vecgon::app {
namespace {

Font font_of(const Caption& c) { return c.heading ? Font::strong : Font::normal; }

}  // namespace

Fields fields(Caption& c) {
    return {
        {"text", "Words", Prose{&c.text}, "What it says. It keeps its size as the view zooms"},
        {"heading", "Heading", &c.heading, "Larger and bold"},
        {"position", "Position", &c.position, "Where its top left corner is", "units"},
    };
}

Handles handles(const Caption& c) {
    return {{.at = c.position,
             .hint = "move the text",
             .words = paragraph_size(c.text, font_of(c), estimated_width, 1)}};
}

Rect extent(const Caption& c) { return square_about(c.position, 0); }

Report describe(const Caption& /*caption*/, const ItemContext& /*context*/) { return {}; }

void paint(const Caption& caption, const ItemContext& context, const Canvas& canvas) {
    canvas.labels.paragraph(canvas.pen.at(caption.position), caption.text,
                            canvas.theme.of(context.item.hue()), font_of(caption));
}

void write_code(const Caption& caption, const ItemContext& /*context*/, Snippet& out) {
    out.main += "    std::puts(" + cpp_string(caption.text) + ");\n";
}

}  // namespace vecgon::app
