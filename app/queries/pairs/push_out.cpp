#include "queries/pairs/push_out.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {

std::optional<PushOutQuery> PushOutQuery::ask(const RelatedPair& pair) {
    if (!pair.valid || !is_overlap(pair.relation)) return std::nullopt;
    if (!pair.may_push_out || pair.size() > max_push_out_size) return PushOutQuery{};
    const std::optional<Vec2> found = push_out(pair.a.shape(), pair.b.shape());
    return found ? std::optional(PushOutQuery{found}) : std::nullopt;
}

void PushOutQuery::describe(const RelatedPair& pair, Section& section) const {
    if (move) {
        section.verdicts[0].text += ", push out by " + brief(*move);
        section.push = {pair.a.id(), *move};
        return;
    }
    section.verdicts[0].text += "; push-out skipped";
    section.verdicts.push_back(
        {fmt::format("The push-out is worked out for pairs whose vertex counts multiply to at "
                     "most {}, a few at a time.",
                     max_push_out_size)});
}

void PushOutQuery::paint(const RelatedPair& pair, PairEmphasis emphasis,
                         const Canvas& canvas) const {
    if (!emphasis.featured || !move) return;
    const Vec2 from = pivot(pair.a.core());
    // After a short move, a ghost would only double the outline.
    if (length(*move) > 0.2 * norm(pair.a.bounds().size()) || canvas.view.shows_push_out)
        paint_ghost(canvas, pair.a.shape(), *move, canvas.theme.text_dim);
    const Point tip = canvas.view.camera.to_screen(widen(from) + widen(*move));
    canvas.pen.arrow(canvas.pen.at(from), tip, {canvas.theme.text, 2});
    canvas.labels.beside(tip, "push out " + brief(length(*move)), canvas.theme.text);
}

std::string PushOutQuery::code(const std::string& arguments) const {
    if (!move) return {};
    return fmt::format(
        "    if (const auto by = push_out({})) std::printf(\"push out by (%g, %g)\\n\", "
        "by->x, by->y);\n",
        arguments);
}

std::string PushOutQuery::test(const RelatedPair& pair, Notes& notes) const {
    if (!move) {
        notes.add("push-outs of large pairs are not tested",
                  pair.a.item->name + " and " + pair.b.item->name);
        return {};
    }
    return expect_result("push", "push_out(a, b)") + expect_number("push->x", move->x) +
           expect_number("push->y", move->y);
}

}  // namespace vecgon::app
