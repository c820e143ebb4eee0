#pragma once

#include "gui/ui.hpp"

namespace graze::gui {

/// Bars of each variant's times, with their spread, in the current panel.
void draw_time_chart(Ui& ui, const LiveTimer& timer, std::span<const Variant> variants);

}  // namespace graze::gui
