#pragma once

#include "ui/ui.hpp"

namespace vecgon::app {

struct PlotCurve {
    std::vector<Point> points;  ///< Time and value. One that is not finite breaks the line.
    Color color;
    float width = 2;
    std::string name{};  ///< For the legend, if it is to be in it.
};

/// Values that are not negative, against time.
struct Plot {
    std::string title;
    double start = 0, end = 1, now = 0;
    bool in_frames = false;  ///< Otherwise time is in seconds.
    std::vector<PlotCurve> curves{};
    /// Fills the tooltip for a time that is pointed at.
    std::function<void(double)> readout{};
};

/// Gives the time that was clicked, if any.
std::optional<double> draw_plot(Ui&, const Plot&, const Rect& box);

}  // namespace vecgon::app
