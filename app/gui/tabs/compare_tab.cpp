#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gui/controls.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"

namespace graze::gui {
namespace {

using view::CompareSnapshot;

void draw_toolbar(Ui& ui, const BoxD& area, const view::Snapshot& snapshot,
                  const CompareSnapshot& tab) {
    const SmallPanel panel(ui.look, "compare tools", area);
    show_switch(ui, snapshot.questions, ui.narrow ? room_across() : ui.px(440));
    if (tab.invitation || ui.narrow) return;
    ImGui::SameLine();
    show_fit_button(ui);
    ImGui::SameLine();
    int count = static_cast<int>(tab.panes.size());
    if (slider("##panes", count, 2, Comparison::most_panes, "%d panes", ui.px(110)))
        ui.send([count](Session& session) { session.compare.comparison.count = count; });
    ImGui::SameLine();
    show_toggles(ui, tab.tools);
}

void draw_pane_header(Ui& ui, const CompareSnapshot::Pane& pane, bool presenting) {
    show_choice(ui, "##algorithm", pane.algorithm,
                min(ui.px(260), room_across() - ui.px(presenting ? 0 : 88)));
    if (!presenting) {
        ImGui::SameLine();
        show_choice(ui, "##precision", pane.precision, ui.px(80));
    }
    show_phrase(ui, {fitted(pane.result.text, room_across()), pane.result.role});
    faint(fitted(pane.errors.empty() ? pane.work : pane.errors, room_across()));
    tooltip(pane.work +
            "\nThe time for this pair, and the multiplies, divides, square roots and "
            "comparisons that the real code did on it.");
}

/// It has no lists, and little room across, so its map's figures get two lines.
void draw_embedded_header(const Ui& ui, const CompareSnapshot::Pane& pane) {
    const std::string precision =
        pane.precision.enabled ? ", " + pane.precision.options.at(pane.precision.index) : "";
    text(fitted(pane.algorithm.options.at(pane.algorithm.index),
                room_across() - width_of(precision)) +
         precision);
    show_phrase(ui, {fitted(pane.result.text, room_across()), pane.result.role});
    faint(pane.errors);
}

void draw_bar(const Ui& ui, const view::Time& time, double longest, draw::Role role) {
    ImGui::TableNextColumn();
    if (time.median == 0) return faint(time.text);
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const double height = wide(ImGui::GetTextLineHeight());
    const double per_nanosecond = max(room_across() - ui.px(140), 1.0) / longest;
    const double end = time.median * per_nanosecond;
    const double half_spread = min(time.spread / 2 * per_nanosecond, min(end, ui.px(8)));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(corner + Vec{0, 1}), im(corner + Vec{max(end, 2.0), height - 1}),
                       ui.look.colour(role, 0.8), 2);
    list.AddLine(im(corner + Vec{end - half_spread, height / 2}),
                 im(corner + Vec{end + half_spread, height / 2}), ui.look.colour(draw::Role::text));
    list.AddText(im(corner + Vec{end + ui.px(12), 0}), ui.look.colour(draw::Role::text),
                 fmt::format("{}  {}", time.text, time.ratio).c_str());
    ImGui::Dummy(im({1, height}));
}

void draw_chart(Ui& ui, const BoxD& area, const CompareSnapshot& tab) {
    const SmallPanel panel(ui.look, "chart", area);
    if (!ImGui::BeginTable("times", 3)) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, narrow(ui.px(250)));
    for (const char* title :
         {tab.chart_note.c_str(), "Time on this pair", "Typical time, on varied pairs"}) {
        ImGui::TableNextColumn();
        faint(title);
    }
    double longest = 1;
    for (const CompareSnapshot::Bar& bar : tab.bars)
        longest = max({longest, bar.this_pair.median, bar.mixed.median});
    for (const CompareSnapshot::Bar& bar : tab.bars) {
        ImGui::TableNextRow(0, narrow(ui.px(21)));
        ImGui::TableNextColumn();
        text(fitted(bar.name, room_across()));
        draw_bar(ui, bar.this_pair, longest, draw::Role::first);
        draw_bar(ui, bar.mixed, longest, bar.is_kernel ? draw::Role::right : draw::Role::shape);
    }
    ImGui::EndTable();
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const CompareSnapshot& tab) {
    if (!snapshot.embedded) draw_toolbar(ui, cut_top(area, toolbar_height(ui)), snapshot, tab);
    if (tab.invitation) {
        const Panel panel("nothing to compare", area);
        return show_invitation(ui, *tab.invitation);
    }
    {
        const Panel panel("compare referee", cut_top(area, ui.px(30)), Panel::fixed);
        fitted_heading(ui.look, tab.referee, room_across());
    }
    const std::size_t count = tab.panes.size();
    // Room is kept for the kernel's bar, which comes late.
    if (!tab.bars.empty() && !ui.narrow)
        draw_chart(ui, cut_bottom(area, ui.px(16 + 21 * static_cast<double>(count + 2))), tab);
    draw_strips(ui, area, snapshot.strips);

    const std::size_t most_across = ui.narrow ? 1 : 3;
    const std::size_t columns =
        count == 4 || (ui.narrow && count > 4) ? 2 : min(count, most_across);
    const std::size_t rows = (count + columns - 1) / columns;
    const Vec size{std::floor((size_of(area).x + ui.px(2)) / static_cast<double>(columns)),
                   std::floor(size_of(area).y / static_cast<double>(rows))};
    const bool has_maps = std::ranges::any_of(
        tab.panes, [](const CompareSnapshot::Pane& pane) { return !pane.errors.empty(); });
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / columns;
        const Vec corner = area.min + Vec{size.x * static_cast<double>(i % columns),
                                          size.y * static_cast<double>(row)};
        BoxD place{corner, corner + size - Vec{ui.px(2), 0}};
        const BoxD header = cut_top(place, ui.px(!snapshot.embedded ? 80 : has_maps ? 92 : 56));
        draw_canvas(ui, fmt::format("pane {}", i), place, tab.panes[i].canvas);
        const SmallPanel panel(ui.look, fmt::format("pane header {}", i), header);
        snapshot.embedded ? draw_embedded_header(ui, tab.panes[i])
                          : draw_pane_header(ui, tab.panes[i], snapshot.presenting);
    }
}

}  // namespace graze::gui
