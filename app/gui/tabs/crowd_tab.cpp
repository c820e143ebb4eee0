#include <cmath>

#include "gui/controls.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using view::CrowdSnapshot;

constexpr double most_shapes = 200'000;

void draw_count(Ui& ui, const CrowdSnapshot& tab) {
    auto count = static_cast<double>(tab.count);
    ImGui::BeginDisabled(tab.from_scene.on);
    if (slider("##count", count, 10, most_shapes, "%.0f shapes", room_across(), true)) {
        const double grain = std::pow(10.0, std::floor(std::log10(count)) - 1);
        const auto rounded = static_cast<std::size_t>(std::round(count / grain) * grain);
        ui.send([rounded](Session& session) { session.crowd.recipe.count = rounded; });
    }
    ImGui::EndDisabled();
}

void draw_controls(Ui& ui, const BoxD& area, const CrowdSnapshot& tab) {
    const SmallPanel panel(ui.look, "crowd controls", area, Panel::scrolling);
    heading(ui.look, "Crowd");
    show_checkbox(ui, tab.from_scene);
    draw_count(ui, tab);
    for (const view::Choice& choice : tab.recipe)
        show_choice(ui, ("##" + choice.options.front()).c_str(), choice, room_across());
    show_checkbox(ui, tab.moving);

    heading(ui.look, "Method");
    for (std::size_t i = 0; i < tab.methods.size(); ++i) {
        if (i % 3 != 0) ImGui::SameLine();
        show_toggle(ui, tab.methods[i]);
    }
    for (const view::Phrase& phrase : tab.about) show_phrase(ui, phrase);
    if (double scale = tab.cell_scale.value_or(0); scale > 0) {
        if (slider("##cells", scale, 0.1, 30, "cell size × %.1f", room_across(), true))
            ui.send([scale](Session& session) { session.crowd.cell_scale = scale; });
        tooltip("At 1, a cell is twice as wide as a typical shape.");
    }
    show_checkbox(ui, tab.structure);
}

void draw_counts(Ui& ui, const CrowdSnapshot& tab) {
    ImGui::AlignTextToFramePadding();
    heading(ui.look, tab.heading);
    if (tab.give_up) {
        ImGui::SameLine();
        show_button(ui, *tab.give_up);
    }
    for (const auto& [label, value] : tab.counts) {
        faint(label);
        ImGui::SameLine(narrow(ui.px(140)));
        text(value);
    }
}

void draw_race(Ui& ui, const CrowdSnapshot& tab) {
    ImGui::Separator();
    show_button(ui, tab.race, room_across());
    if (tab.curves.empty()) {
        return faint(
            "Times every method on this crowd, and plots time against the number of shapes. "
            "The crowd holds still meanwhile.");
    }
    for (const auto& [method, time, tests] : tab.standings) {
        faint(method);
        ImGui::SameLine(narrow(ui.px(90)));
        text(time);
        ImGui::SameLine(narrow(ui.px(170)));
        text(tests);
    }
    ImGui::Separator();
    const auto size = static_cast<double>(max<std::size_t>(tab.size, 1));
    const PlotAxis counts{10,
                          max(most_shapes, size),
                          true,
                          {{10, "10"}, {100, "100"}, {1e3, "1k"}, {1e4, "10k"}, {1e5, "100k"}}};
    PlotAxis times{1e-4, 1e4, true};
    times.ticks = {{1e-3, "1 µs"}, {1e-2, "10 µs"}, {0.1, "100 µs"}, {1, "1 ms"},
                   {10, "10 ms"},  {100, "100 ms"}, {1e3, "1 s"}};
    draw_plot(ui, tab.curves, counts, times, size);
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const CrowdSnapshot& tab) {
    BoxD results;
    if (ui.narrow) {
        results = cut_bottom(area, size_of(area).y / 2);
        draw_controls(ui, cut_bottom(results, size_of(results).y / 2), tab);
    } else {
        if (!snapshot.presenting) draw_controls(ui, cut_left(area, ui.px(240)), tab);
        results =
            cut_right(area, min(ui.px(snapshot.presenting ? 290 : 380), size_of(area).x * 0.45));
    }
    draw_strips(ui, area, {.notice = snapshot.strips.notice});
    draw_canvas(ui, "crowd field", area, tab.canvas);
    const SmallPanel panel(ui.look, "crowd results", results);
    draw_counts(ui, tab);
    if (!snapshot.presenting && !ui.narrow) draw_race(ui, tab);
}

}  // namespace graze::gui
