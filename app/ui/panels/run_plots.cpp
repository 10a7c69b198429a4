#include <fmt/format.h>

#include "base/numbers.hpp"
#include "motion/paint_run.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/plot.hpp"

namespace vecgon::app {
namespace {

using Measure = double (*)(const Run&, const Sample&);

double speed_of(const Run& /*run*/, const Sample& sample) { return norm(widen(sample.velocity)); }
double distance_of(const Run& run, const Sample& sample) {
    return norm(widen(sample.position()) - widen(run.target ? sample.target : run.mover.position));
}

/// Every version of the selected movers first, and then the other movers.
std::vector<const Run*> plotted_runs(Ui& ui) {
    constexpr std::size_t max_runs = 12;
    std::vector<const Run*> runs;
    for (const Run& run : ui.workspace.timeline.simulation().runs()) {
        if (run.shot == 0 && (!run.variant.for_comparison || ui.selection().holds(run.item)))
            runs.push_back(&run);
    }
    const auto is_selected = [&](const Run* run) { return ui.selection().holds(run->item); };
    // Versions are there to be compared with each other, and the other movers would hide that.
    if (std::ranges::any_of(runs, [](const Run* run) { return run->variant.for_comparison; }))
        std::erase_if(runs, std::not_fn(is_selected));
    std::ranges::stable_sort(runs, {}, std::not_fn(is_selected));
    runs.resize(std::min(runs.size(), max_runs));
    return runs;
}

PlotCurve curve_of(const Run& run, Measure measure, const Plot& plot, const Theme& theme) {
    const std::size_t first = run.index_at(plot.start);
    const std::size_t last = std::min(run.index_at(plot.end) + 1, run.samples.size() - 1);
    // Odd, so that a run which alternates between two values still shows both.
    const std::size_t stride = (last - first) / 400 | 1U;
    PlotCurve curve{{}, color_of(run, theme), run.variant.for_comparison ? 1.F : 2.F};
    for (std::size_t i = first; i < last + stride; i += stride) {
        const Sample& sample = run.samples[std::min(i, last)];
        curve.points.push_back({sample.time, measure(run, sample)});
    }
    return curve;
}

void plot_runs(Ui& ui, const std::vector<const Run*>& runs, Measure measure, std::string title,
               const Rect& box) {
    // A window of the scene's look-ahead, which turns a page when the present nears its end.
    const double span = ui.scene().settings.duration, now = ui.workspace.timeline.now();
    const double page = std::floor(std::max(now - span, -span / 2) / (span / 2) + 1 - 1e-9);
    const double start = std::max(page * span / 2, 0.0);
    Plot plot{std::move(title), start, start + span, now};
    for (const Run* run : runs) {
        plot.curves.push_back(curve_of(*run, measure, plot, ui.theme()));
        if (const ItemPtr item = find_item(ui.scene(), run->item); item && run->variant.primary())
            plot.curves.back().name = item->label();
    }
    plot.readout = [&](double time) {
        ui.widgets.text(fmt::format("{:.2f} s; click to go there", time), ui.theme().text_dim);
        for (const Run* run : runs) {
            const ItemPtr item = find_item(ui.scene(), run->item);
            if (!item || time > run->samples.back().time + 0.1) continue;
            const std::string label = run->label();
            Color color = color_of(*run, ui.theme());
            color.a = 255;
            ui.widgets.text(fmt::format("{}{}: {}", item->name, label.empty() ? "" : ", " + label,
                                        brief(measure(*run, run->at(time)))),
                            color);
        }
    };
    if (const std::optional<double> time = draw_plot(ui, plot, box))
        ui.deferred.emplace_back([tick = std::llround(*time * ui.scene().settings.hz)](Ui& later) {
            later.workspace.timeline.seek(tick);
        });
}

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
    plot_runs(ui, runs, speed_of, roomy ? "Speed, units a second" : "Speed, units/s",
              {corner, corner + half});
    plot_runs(ui, runs, distance_of, distance, {corner + Point{half.x, 0}, corner + room});
}

}  // namespace vecgon::app
