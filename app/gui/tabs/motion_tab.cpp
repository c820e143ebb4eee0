#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"
#include "gui/canvas.hpp"
#include "gui/panels/panels.hpp"
#include "gui/plot.hpp"
#include "gui/tabs/tabs.hpp"
#include "state/editing.hpp"

namespace graze::gui {
namespace {

struct FlightExample {
    const char* name;
    Pair flight;
    const char* algorithm;
    double rate;
};

std::vector<FlightExample> flight_examples() {
    return {
        {"Pong's paddle",
         {CircleD{{150, 384}, 7.5}, BoxD{{10, 334}, {25, 434}}, Vec{-200, 0}},
         "box-circle/paddle-window",
         20},
        {"Bullet and wall",
         {CircleD{{0, 0}, 8}, SegmentD{{230, -120}, {280, 90}}, Vec{480, -60}},
         "swept/end-only",
         6},
        {"Ray cast",
         {PointD{{0, 0}}, PolygonD{{{200, -70}, {270, -90}, {300, 10}, {230, 30}}}, Vec{420, -50}},
         "swept/advancement",
         4}};
}

Curve labelled(MissCurve curve) {
    const std::size_t others = curve.names.size() - 1;
    return {curve.names.front() + (others > 0 ? fmt::format(" and {} more", others) : ""),
            std::move(curve.points), joined_text(curve.names, ", ")};
}

class MotionTab final : public Tab {
public:
    std::string_view name() const override { return "Motion"; }
    bool is_dense() const override { return true; }

    void draw(Ui& ui, BoxD area) override {
        BoxD right = ui.presenting ? BoxD{} : cut_side_panel(ui, area);
        draw_toolbar(ui, cut_top(area, toolbar_height(ui)));
        ui.bench.frames = clock_;
        const BoxD plot = cut_bottom(area, min(ui.px(250), size_of(area).y * 0.45));
        draw_canvas_strips(ui, area);
        canvas_.draw(ui, "motion canvas", area, camera_, [&] {
            Layers layers = chosen_layers(ui);
            layers.map.reset();
            if (flight_of(ui) && !ui.active()->chosen().variant->swept) layers = {};
            if (const std::optional<Pair> flight = flight_of(ui))
                draw_flight(layers.extra, *flight, clock_);
            return layers;
        });
        draw_miss_plot(ui, plot);
        if (ui.presenting) return;

        if (!flight_of(ui)) {
            const Panel panel("no motion", right);
            return draw_invitation(ui);
        }
        const ActivePair& active = *ui.active();
        std::vector<Variant> swept = active.running();
        std::erase_if(swept, [](const Variant& variant) { return !variant->swept; });
        keep_timing(ui, timer_, active.pair, swept);
        {
            const Panel panel("motion results", cut_top(right, ui.px(210)), Panel::fixed);
            heading(ui.look, "The frame of first contact, or else the last");
            text(ui.bench.verdicts_hidden ? "Hidden. R reveals it."
                                          : "Referee: " + impact_text(active.pair));
            ImGui::Separator();
            draw_algorithm_table(ui, active, timer_,
                                 [](const Algorithm& algorithm) { return algorithm.swept; });
        }
        const Panel panel("motion details", right, Panel::fixed);
        if (active.chosen().variant->swept) return details_.draw(ui, active);
        heading(ui.look, active.chosen().variant->name);
        faint(
            "This is a test at rest, so the plot asks it at the end of each frame. Choose a swept "
            "test above to read about it and step through it.");
    }

    void hide(Ui& ui) override { ui.bench.frames.reset(); }

private:
    static std::optional<Pair> flight_of(Ui& ui) {
        const ActivePair* active = ui.active();
        if (active == nullptr || !active->pair.motion) return std::nullopt;
        return ui.bench.scene().pair(active->a, active->b);
    }

    void load(Ui& ui, const FlightExample& example) {
        ui.bench.visit(scene_of(example.flight, example.name));
        ui.bench.choose(example.algorithm);
        clock_ = {example.rate};
    }

    void draw_toolbar(Ui& ui, const BoxD& area) {
        const Panel panel("motion tools", area, Panel::fixed);
        const UseFace face(ui.look, Face::small);
        if (button("Fit")) ++ui.bench.fit_requests;
        const double width = min(ui.px(190), (room_across() - ui.px(190)) / 3);
        ImGui::SameLine();
        slider("##rate", clock_.rate, lowest_frame_rate, highest_frame_rate, "%.0f frames a second",
               width, true);
        ImGui::SameLine();
        slider("##phase", clock_.phase, 0, 0.99, "phase %.2f", width);
        tooltip("How far into a frame the flight begins. It decides where the ghosts fall.");
        ImGui::SameLine();
        slider("##substeps", ui.bench.lineup.substeps, 1, 32, "%d substeps", width);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(narrow(ui.px(110)));
        if (!ImGui::BeginCombo("##examples", "Examples")) return;
        for (const FlightExample& example : flight_examples()) {
            if (ImGui::Selectable(example.name)) load(ui, example);
        }
        ImGui::EndCombo();
    }

    void draw_invitation(Ui& ui) {
        heading(ui.look, "Nothing is moving yet");
        text(
            "A game tests once a frame, so a fast shape can step over a slow one. Here the arrow "
            "is a velocity per second, and each ghost is a frame.");
        const ActivePair* active = ui.active();
        if (button("Give the selected shape a velocity", active != nullptr, ui.px(280)) &&
            active != nullptr) {
            Body body = ui.bench.scene().bodies[active->a];
            const Vec towards = (anchor_of(active->pair.b) - anchor_of(body.shape)) * 2;
            body.motion = towards == Vec{} ? Vec{100, 0} : towards;
            ui.bench.pinned = active->b;
            amend_selected(ui.bench, std::move(body));
            ui.bench.document.commit();
            ++ui.bench.fit_requests;
        }
        faint("Or start from an example:");
        for (const FlightExample& example : flight_examples()) {
            if (button(example.name, true, ui.px(280))) load(ui, example);
        }
    }

    void draw_miss_plot(Ui& ui, const BoxD& area) {
        const Panel panel("miss plot", area, Panel::fixed);
        if (ui.presenting && !flight_of(ui)) return draw_invitation(ui);
        heading(ui.look, "Contacts missed, against frames a second");
        const std::optional<Pair> flight = flight_of(ui);
        if (!flight) return;
        if (ui.bench.verdicts_hidden) return faint("R reveals the plot.");
        std::vector<Variant> variants = ui.active()->running();
        std::stable_partition(variants.begin(), variants.end(),
                              [&](const Variant& v) { return v == ui.active()->chosen().variant; });
        if (plotted_ != std::pair(*flight, variants)) {
            plotted_ = {*flight, variants};
            worker_.start([job = *plotted_](const auto& cancelled, const auto& publish) {
                std::vector<Curve> curves;
                for (MissCurve& curve : miss_curves(job.second, job.first, cancelled))
                    curves.push_back(labelled(std::move(curve)));
                publish(std::move(curves));
            });
        }
        if (auto curves = worker_.take()) curves_ = std::move(*curves);
        if (const auto failure = worker_.take_failure()) ui.bench.notice = {*failure, true};
        ui.busy = ui.busy || worker_.busy();
        if (curves_.empty()) {
            return faint(
                worker_.busy()
                    ? "Measuring…"
                    : "They do not meet within the second. Aim the arrow at the other shape.");
        }
        PlotAxis rates{lowest_frame_rate, highest_frame_rate, true};
        for (const double rate : {2, 5, 10, 20, 30, 40, 60, 120})
            rates.ticks.emplace_back(rate, brief_text(rate));
        draw_plot(
            ui, curves_, rates,
            {0, 1, false, {{0, "0%"}, {0.25, "25%"}, {0.5, "50%"}, {0.75, "75%"}, {1, "100%"}}},
            clock_.rate);
    }

    FrameClock clock_;
    draw::Camera camera_;
    Canvas canvas_;
    DetailsPanel details_;
    LiveTimer timer_;
    std::optional<std::pair<Pair, std::vector<Variant>>> plotted_;
    std::vector<Curve> curves_;
    Worker<std::vector<Curve>> worker_;
};

}  // namespace

std::unique_ptr<Tab> make_motion_tab() {
    return std::make_unique<MotionTab>();
}

}  // namespace graze::gui
