#include "items/caption/caption.hpp"

#include "base/cpp_text.hpp"

namespace vecgon::app {

Fields fields(Caption& c) {
    return {
        {"text", "Words", Prose{&c.text}, "What it says. It keeps its size as the view zooms"},
        {"heading", "Heading", &c.heading, "Larger and bold"},
        {"position", "Position", &c.position, "Where its top left corner is", "units"},
    };
}

Handles handles(const Caption& c) { return {{c.position, "move the text"}}; }

Rect extent(const Caption& c) { return square_about(c.position, 0); }

Report describe(const Caption& /*caption*/, const ItemContext& /*context*/) { return {}; }

void paint(const Caption& caption, const ItemContext& context, const Canvas& canvas) {
    const bool plain = context.item.color == 0;
    canvas.labels.paragraph(canvas.pen.at(caption.position) + Point{1, 1} * canvas.pen.px(5),
                            caption.text,
                            plain ? canvas.theme.text : canvas.theme.of(context.item.hue()),
                            caption.heading ? Font::strong : Font::normal);
}

void write_code(const Caption& caption, const ItemContext& /*context*/, Snippet& out) {
    out.main += "    std::puts(" + cpp_string(caption.text) + ");\n";
}

}  // namespace vecgon::app
