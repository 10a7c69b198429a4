#include "ui/panels/plot.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "ui/style.hpp"

namespace vecgon::app {
namespace {

class PlotArea {
public:
    PlotArea(Ui& ui, const Plot& plot, const Rect& box)
        : ui_(ui),
          plot_(plot),
          area_{box.min + Point{ui.widgets.px(40), ui.widgets.px(20)},
                box.max - Point{ui.widgets.px(8), ui.widgets.px(17)}} {
        for (const PlotCurve& curve : plot.curves) {
            for (const Point point : curve.points) {
                if (std::isfinite(point.y)) top_ = std::max(top_, point.y);
            }
        }
        top_ = top_ < 1e-6 ? 1 : top_ * 1.08;
    }

    std::optional<double> draw() {
        Widgets& w = ui_.widgets;
        if (area_.size().x < w.px(30) || area_.size().y < w.px(10)) return std::nullopt;
        list_.AddRectFilled(im(area_.min), im(area_.max), packed(ui_.theme().canvas));
        write(area_.min - Point{0, w.px(3)}, {0, 1},
              w.fitted(plot_.title, narrow(area_.size().x), Font::small));
        draw_legend();
        draw_axes();
        list_.PushClipRect(im(area_.min), im(area_.max + Point{1, 1}), true);
        std::for_each(plot_.curves.rbegin(), plot_.curves.rend(),
                      [&](const PlotCurve& curve) { draw_curve(curve); });
        draw_upright(plot_.now, ui_.theme().text_dim);
        list_.PopClipRect();

        ImGui::SetCursorScreenPos(im(area_.min));
        ImGui::InvisibleButton(plot_.title.c_str(), im(area_.size()));
        w.describe(plot_.title, {}, Control::pointer_only);
        const double share = std::clamp((ui_.pointer.x - area_.min.x) / area_.size().x, 0.0, 1.0);
        const double time = std::lerp(plot_.start, plot_.end, share);
        const bool clicked = ImGui::IsItemActivated();
        if (ImGui::IsItemHovered() && w.tooltips) {
            draw_upright(time, ui_.theme().axis);
            ImGui::BeginTooltip();
            plot_.readout(time);
            ImGui::EndTooltip();
        }
        return clicked ? std::optional(time) : std::nullopt;
    }

private:
    [[nodiscard]] Point at(double time, double value) const {
        return {area_.min.x + area_.size().x * (time - plot_.start) / (plot_.end - plot_.start),
                area_.max.y - area_.size().y * value / top_};
    }

    /// From the right, as far as the title leaves room.
    void draw_legend() const {
        const Widgets& w = ui_.widgets;
        const double left = area_.min.x + w.fonts.width(plot_.title, Font::small) + w.px(12);
        double right = area_.max.x;
        for (const PlotCurve& curve : plot_.curves) {
            if (curve.name.empty()) continue;
            const std::string name = w.fitted(curve.name, w.px(80), Font::small);
            if (right - w.fonts.width(name, Font::small) < left) break;
            write({right, area_.min.y - w.px(3)}, {1, 1}, name, curve.color);
            right -= w.fonts.width(name, Font::small) + w.px(8);
        }
    }

    void write(Point where, Point anchor, const std::string& text,
               std::optional<Color> color = {}) const {
        const Fonts& fonts = ui_.widgets.fonts;
        const Point corner{std::round(where.x - anchor.x * fonts.width(text, Font::small)),
                           std::round(where.y - anchor.y * fonts.size(Font::small))};
        list_.AddText(fonts.face(Font::small), fonts.size(Font::small), im(corner),
                      packed(color.value_or(ui_.theme().text_dim)), text.c_str());
    }

    void draw_upright(double time, Color color) const {
        list_.AddLine(im(at(time, 0)), im(at(time, top_)), packed(color));
    }

    void draw_axes() const {
        const Widgets& w = ui_.widgets;
        const Color grid = ui_.theme().grid_major;
        const double value_step = round_step(top_ * std::min(w.px(26) / area_.size().y, 0.38));
        for (int i = 0; i * value_step <= top_; ++i) {
            const double value = i * value_step;
            list_.AddLine(im(at(plot_.start, value)), im(at(plot_.end, value)), packed(grid));
            write(at(plot_.start, value) - Point{w.px(4), 0}, {1, 0.5},
                  fmt::format("{:.4g}", value));
        }
        const auto spelled = [&](double time) {
            return plot_.in_frames ? fmt::format("{:.0f}", time) : brief(time) + " s";
        };
        const double room =
            std::max(w.px(44), w.fonts.width(spelled(plot_.end), Font::small) + w.px(14));
        const double least = (plot_.end - plot_.start) * room / area_.size().x;
        const double step = round_step(plot_.in_frames ? std::max(least, 1.0) : least);
        const double first = std::ceil(plot_.start / step);
        for (int i = 0; (first + i) * step <= plot_.end + same_instant; ++i) {
            const double time = (first + i) * step;
            draw_upright(time, grid);
            write(at(time, 0) + Point{0, w.px(2)}, {0.5, 0}, spelled(time));
        }
    }

    void draw_curve(const PlotCurve& curve) const {
        for (std::size_t i = 1; i < curve.points.size(); ++i) {
            const Point from = curve.points[i - 1], to = curve.points[i];
            if (std::isfinite(from.y) && std::isfinite(to.y))
                list_.AddLine(im(at(from.x, from.y)), im(at(to.x, to.y)), packed(curve.color),
                              ui_.widgets.scale * curve.width);
        }
    }

    Ui& ui_;
    const Plot& plot_;
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    Rect area_;
    double top_ = 0;
};

}  // namespace

std::optional<double> draw_plot(Ui& ui, const Plot& plot, const Rect& box) {
    return PlotArea(ui, plot, box).draw();
}

}  // namespace vecgon::app
