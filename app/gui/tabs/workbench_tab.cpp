#include "gui/canvas.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

class WorkbenchTab final : public Tab {
public:
    std::string_view name() const override { return "Workbench"; }

    void draw(Ui& ui, BoxD area) override {
        if (ui.presenting) return present(ui, area);
        double& left_width = ui.settings.left_width;
        const BoxD left = cut_left(area, min(ui.px(left_width), size_of(area).x * 0.3));
        left_width = std::clamp(
            left_width + splitter("left bar", cut_left(area, ui.px(4))) / ui.look.scale(), 180.0,
            480.0);
        const BoxD right = cut_side_panel(ui, area);
        // First, so that a number being typed lands on its own shape when the canvas is clicked.
        shapes_.draw(ui, left);
        {
            const Panel panel("tools", cut_top(area, toolbar_height(ui) + extra_tool_rows_),
                              Panel::fixed);
            const double first_row = wide(ImGui::GetCursorScreenPos().y);
            draw_canvas_tools(ui);
            extra_tool_rows_ = wide(ImGui::GetItemRectMin().y) - first_row;
        }
        draw_canvas_strips(ui, area);
        canvas_.draw(ui, "canvas", area, ui.bench.camera, [&ui] { return chosen_layers(ui); });
        draw_results(ui, right);
    }

private:
    void present(Ui& ui, BoxD area) {
        const BoxD strip = cut_bottom(area, StageStrip::height(ui, 1));
        draw_canvas_strips(ui, area, false);
        canvas_.draw(ui, "canvas", area, ui.bench.camera, [&ui] { return chosen_layers(ui); });
        const Panel panel("stage", strip, Panel::fixed);
        if (const ActivePair* active = ui.active())
            stage_.draw(ui, active->pair, {&active->chosen().variant, 1}, nullptr);
    }

    void draw_results(Ui& ui, BoxD area) {
        const ActivePair* active = ui.active();
        if (active == nullptr) {
            const Panel panel("results", area);
            return faint(
                "It takes two shapes to collide. Add some on the left, or choose File, Presets.");
        }
        keep_timing(ui, timer_, active->pair, active->running());
        const double height = size_of(area).y;
        double& share = ui.settings.table_share;
        {
            const Panel panel("results", cut_top(area, height * share), Panel::fixed);
            draw_referee(ui, *active);
            ImGui::Separator();
            draw_algorithm_table(ui, *active, timer_);
        }
        share = std::clamp(
            share + splitter("table bar", cut_top(area, ui.px(4))) / max(height, 1.0), 0.15, 0.85);
        const Panel panel("details", area, Panel::fixed);
        details_.draw(ui, *active);
    }

    ShapesPanel shapes_;
    Canvas canvas_;
    DetailsPanel details_;
    StageStrip stage_;
    LiveTimer timer_;
    double extra_tool_rows_ = 0;  ///< Their height, where the tools wrapped in the last frame.
};

}  // namespace

BoxD cut_side_panel(Ui& ui, BoxD& area) {
    double& width = ui.settings.right_width;
    const BoxD panel = cut_right(area, min(ui.px(width), size_of(area).x * 0.62));
    width = std::clamp(width - splitter("right bar", cut_right(area, ui.px(4))) / ui.look.scale(),
                       440.0, 1100.0);
    return panel;
}

std::unique_ptr<Tab> make_workbench_tab() {
    return std::make_unique<WorkbenchTab>();
}

}  // namespace graze::gui
