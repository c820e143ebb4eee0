#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

using view::Curve;

struct PlotAxis {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    std::vector<std::pair<double, std::string>> ticks;
};

/// Fills the rest of the current panel. Curves differ by marker as well as by colour, and
/// `cursor` draws an upright line at that x.
void draw_plot(const Ui& ui, const std::vector<Curve>& curves, const PlotAxis& x, const PlotAxis& y,
               std::optional<double> cursor = std::nullopt);

}  // namespace graze::gui
