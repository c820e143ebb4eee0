#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"
#include "state/editing.hpp"

namespace graze::gui {
namespace {

/// Covers a field's clipped digits with a rounded form. Every digit shows on hover and on edit.
void cover_with_rounded(double value, double room) {
    int digits = 8;
    while (digits > 1 && width_of("≈" + brief_text(value, digits)) > room) --digits;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                       ImGui::GetColorU32(ImGuiCol_FrameBg), ImGui::GetStyle().FrameRounding);
    list.AddText(im(vec(ImGui::GetItemRectMin()) + vec(ImGui::GetStyle().FramePadding)),
                 ImGui::GetColorU32(ImGuiCol_Text),
                 fitted("≈" + brief_text(value, digits), room).c_str());
    tooltip(exact_text(value));
}

void number_field(Ui& ui, std::size_t body, NumberId id, double value, double width) {
    const std::string full = exact_text(value);
    std::string typed = full;
    text_field(fmt::format("##{}{}", id.key, id.index).c_str(), typed, width);
    if (ImGui::IsItemEdited() && ImGui::IsItemActive())
        ui.send(on_bench(type_number, body, id, typed));
    if (ImGui::IsItemDeactivated())
        ui.send(on_bench(ui.keys.pressed(key::escape) ? cancel_typing : finish_typing));
    const double room = width - 2 * wide(ImGui::GetStyle().FramePadding.x);
    if (!ImGui::IsItemActive() && width_of(full) > room) cover_with_rounded(value, room);
}

void row_label(const Ui& ui, const std::string& label) {
    ImGui::AlignTextToFramePadding();
    faint(label);
    ImGui::SameLine(narrow(ui.px(60)));
}

void draw_row(Ui& ui, const view::Inspector& inspector, const NumberRow& row) {
    if (row.is_a_vertex) {
        const auto vertices = std::ranges::count(inspector.numbers, true, &NumberRow::is_a_vertex);
        if (button(fmt::format("×##{}", row.label), vertices > 3))
            ui.send(on_bench(remove_vertex, inspector.body, row.first.index / 2));
        tooltip("Remove this vertex");
        ImGui::SameLine(0, narrow(ui.px(4)));
    }
    row_label(ui, row.label);
    const double width =
        row.values.size() == 1 ? room_across() : std::floor((room_across() - ui.px(3)) / 2);
    for (std::size_t i = 0; i < row.values.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, narrow(ui.px(3)));
        number_field(ui, inspector.body, {row.first.key, row.first.index + i}, row.values[i],
                     width);
    }
}

}  // namespace

void draw_inspector(Ui& ui, const view::Inspector& inspector) {
    heading(ui.look, inspector.title);
    const UseFace face(ui.look, Face::small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({ui.px(4), ui.px(4)}));
    ImGui::PushID(static_cast<int>(inspector.body));
    row_label(ui, "name");
    std::string name = inspector.name;
    if (text_field("##name", name, room_across()))
        ui.send(on_bench(type_name, inspector.body, name));
    if (ImGui::IsItemDeactivated()) ui.send(on_bench(finish_typing));
    if (!inspector.brushes.empty()) show_toggles(ui, inspector.brushes);
    const auto row = [&](std::size_t i) { draw_row(ui, inspector, inspector.numbers[i]); };
    for_rows_in_view(inspector.numbers.size(), row, ImGui::GetFrameHeightWithSpacing());
    for (const view::Button& option : inspector.options) {
        if (&option != &inspector.options.front())
            same_line_if_fits(width_of(option.label) + ui.px(30));
        show_checkbox(ui, option);
    }
    ImGui::PopID();
    ImGui::PopStyleVar();

    show_in_pairs(ui, inspector.actions);
}

}  // namespace graze::gui
