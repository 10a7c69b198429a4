#include <fmt/format.h>

#include "base/numbers.hpp"
#include "motion/paint_run.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

using Measure = double (*)(const Run&, const Sample&);

double speed_of(const Run& /*run*/, const Sample& sample) { return norm(widen(sample.velocity)); }
double distance_of(const Run& run, const Sample& sample) {
    return norm(widen(sample.position()) - widen(run.target ? sample.target : run.mover.position));
}

/// Every version of the selected movers first, then the other movers as the library moves them.
std::vector<const Run*> plotted_runs(Ui& ui) {
    constexpr std::size_t max_runs = 12;
    std::vector<const Run*> runs;
    for (const Run& run : ui.workspace.timeline.simulation().runs()) {
        if (run.shot == 0 && (!run.variant.for_comparison || ui.selection().holds(run.item)))
            runs.push_back(&run);
    }
    std::ranges::stable_sort(runs, {},
                             [&](const Run* run) { return !ui.selection().holds(run->item); });
    runs.resize(std::min(runs.size(), max_runs));
    return runs;
}

class Plot {
public:
    Plot(Ui& ui, const std::vector<const Run*>& runs, Measure measure, const Rect& box)
        : ui_(ui), runs_(runs), measure_(measure) {
        const Widgets& w = ui.widgets;
        const Timeline& timeline = ui.workspace.timeline;
        area_ = {box.min + Point{w.px(40), w.px(20)}, box.max - Point{w.px(8), w.px(17)}};
        // A window of the scene's look-ahead, which turns a page when the present nears its end.
        const double span = ui.scene().settings.duration;
        const double page =
            std::floor(std::max(timeline.now() - span, -span / 2) / (span / 2) + 1 - 1e-9);
        start_ = std::max(page * span / 2, 0.0);
        end_ = start_ + span;
        for (const Run* run : runs) {
            for (std::size_t i = run->index_at(start_); i <= run->index_at(end_); ++i)
                top_ = std::max(top_, measure(*run, run->samples[i]));
        }
        top_ = top_ < 1e-6 ? 1 : top_ * 1.08;
    }

    void draw(const std::string& title) {
        Widgets& w = ui_.widgets;
        ImDrawList* list = ImGui::GetWindowDrawList();
        if (area_.size().x < w.px(30)) return;
        list->AddRectFilled(im(area_.min), im(area_.max), packed(ui_.theme().canvas));
        write(area_.min - Point{0, w.px(3)}, {0, 1},
              w.fitted(title, narrow(area_.size().x), Font::small));
        draw_axes(*list);
        list->PushClipRect(im(area_.min), im(area_.max + Point{1, 1}), true);
        std::for_each(runs_.rbegin(), runs_.rend(),
                      [&](const Run* run) { draw_curve(*list, *run); });
        const double now = ui_.workspace.timeline.now();
        list->AddLine(im(at(now, 0)), im(at(now, top_)), packed(ui_.theme().text_dim));
        list->PopClipRect();

        ImGui::SetCursorScreenPos(im(area_.min));
        ImGui::InvisibleButton(title.c_str(), im(area_.size()));
        w.describe(title, {});
        const double time =
            start_ +
            (end_ - start_) * std::clamp((ui_.pointer.x - area_.min.x) / area_.size().x, 0.0, 1.0);
        if (ImGui::IsItemHovered() && w.tooltips) draw_readout(*list, time);
        if (ImGui::IsItemActivated()) {
            ui_.deferred.emplace_back([tick = std::llround(time * ui_.scene().settings.hz)](
                                          Ui& later) { later.workspace.timeline.seek(tick); });
        }
    }

private:
    [[nodiscard]] Point at(double time, double value) const {
        return {area_.min.x + area_.size().x * (time - start_) / (end_ - start_),
                area_.max.y - area_.size().y * value / top_};
    }

    void write(Point where, Point anchor, const std::string& text) const {
        const Fonts& fonts = ui_.widgets.fonts;
        const Point corner{std::round(where.x - anchor.x * fonts.width(text, Font::small)),
                           std::round(where.y - anchor.y * fonts.size(Font::small))};
        ImGui::GetWindowDrawList()->AddText(fonts.face(Font::small), fonts.size(Font::small),
                                            im(corner), packed(ui_.theme().text_dim), text.c_str());
    }

    void draw_axes(ImDrawList& list) const {
        const Widgets& w = ui_.widgets;
        const ImU32 grid = packed(ui_.theme().grid_major);
        const double value_step = round_step(top_ * std::min(w.px(26) / area_.size().y, 0.38));
        for (int i = 0; i * value_step <= top_; ++i) {
            const double value = i * value_step;
            list.AddLine(im(at(start_, value)), im(at(end_, value)), grid);
            write(at(start_, value) - Point{w.px(4), 0}, {1, 0.5}, fmt::format("{:.4g}", value));
        }
        const double time_step = round_step((end_ - start_) * w.px(44) / area_.size().x);
        for (int i = 0; (std::ceil(start_ / time_step) + i) * time_step <= end_ + same_instant;
             ++i) {
            const double time = (std::ceil(start_ / time_step) + i) * time_step;
            list.AddLine(im(at(time, 0)), im(at(time, top_)), grid);
            write(at(time, 0) + Point{0, w.px(2)}, {0.5, 0}, brief(time) + " s");
        }
    }

    void draw_curve(ImDrawList& list, const Run& run) const {
        const std::size_t first = run.index_at(start_);
        const std::size_t last = std::min(run.index_at(end_) + 1, run.samples.size() - 1);
        // Odd, so that a run which alternates between two values still shows both.
        const std::size_t stride = (last - first) / 400 | 1U;
        const auto point = [&](std::size_t i) {
            return im(at(run.samples[i].time, measure_(run, run.samples[i])));
        };
        for (std::size_t i = first; i < last; i += stride) {
            list.AddLine(point(i), point(std::min(i + stride, last)),
                         packed(color_of(run, ui_.theme())),
                         ui_.widgets.scale * (run.variant.for_comparison ? 1.F : 2.F));
        }
    }

    void draw_readout(ImDrawList& list, double time) const {
        list.AddLine(im(at(time, 0)), im(at(time, top_)), packed(ui_.theme().axis));
        ImGui::BeginTooltip();
        ui_.widgets.text(fmt::format("{:.2f} s; click to go there", time), ui_.theme().text_dim);
        for (const Run* run : runs_) {
            const ItemPtr item = find_item(ui_.scene(), run->item);
            if (!item || time > run->samples.back().time + 0.1) continue;
            const std::string label = run->label();
            Color color = color_of(*run, ui_.theme());
            color.a = 255;
            ui_.widgets.text(fmt::format("{}{}: {}", item->name, label.empty() ? "" : ", " + label,
                                         brief(measure_(*run, run->at(time)))),
                             color);
        }
        ImGui::EndTooltip();
    }

    Ui& ui_;
    const std::vector<const Run*>& runs_;
    Measure measure_;
    Rect area_;
    double start_ = 0, end_ = 0, top_ = 0;
};

}  // namespace

void draw_plots(Ui& ui) {
    const std::vector<const Run*> runs = plotted_runs(ui);
    const Point corner = point_of(ImGui::GetCursorScreenPos());
    const Point room = point_of(ImGui::GetContentRegionAvail());
    const Point half{std::floor(room.x / 2), room.y};
    const auto with_target = static_cast<std::size_t>(
        std::ranges::count_if(runs, [](const Run* run) { return run->target != nullptr; }));
    const bool roomy = half.x > ui.widgets.px(250);
    std::string distance = "Distance, units";
    if (roomy && with_target == runs.size()) distance = "Distance to the target, units";
    if (roomy && with_target == 0) distance = "Distance from the start, units";
    Plot(ui, runs, speed_of, {corner, corner + half})
        .draw(roomy ? "Speed, units a second" : "Speed, units/s");
    Plot(ui, runs, distance_of, {corner + Point{half.x, 0}, corner + room}).draw(distance);
}

}  // namespace vecgon::app
