#include <fmt/format.h>

#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"
#include "state/editing.hpp"

namespace graze::gui {
namespace {

void draw_add_buttons(Ui& ui) {
    heading(ui.look, "Add");
    const double width = std::floor((room_across() - wide(ImGui::GetStyle().ItemSpacing.x)) / 2);
    bool left = true;
    for (const Kind kind :
         {Kind::box, Kind::circle, Kind::segment, Kind::point, Kind::capsule, Kind::polygon}) {
        if (!std::exchange(left, !left)) ImGui::SameLine();
        std::string label(name_of(kind));
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
        if (button(label, true, width))
            ui.dialogs.attempt("Not added", [&] { add_shape(ui.bench, kind); });
    }
}

void draw_shape_row(Ui& ui, std::size_t index) {
    const ActivePair* active = ui.findings.active();
    const bool meets = ui.findings.neighbours().meets_something(index) && !ui.bench.verdicts_hidden;
    std::string role;
    if (active != nullptr && index == active->a) role = "a";
    if (active != nullptr && index == active->b) role = ui.bench.pinned ? "b pinned" : "b";
    const double right = wide(ImGui::GetCursorScreenPos().x) + room_across();
    const float top = ImGui::GetCursorScreenPos().y;
    const std::string name = fitted((meets ? "● " : "○ ") + ui.bench.scene().label(index),
                                    room_across() - width_of(role) - ui.px(6));
    if (selectable(name, index == ui.bench.selected)) {
        if (ImGui::GetIO().KeyShift) {
            ui.bench.toggle_pin(index);
        } else {
            ui.bench.select(index);
        }
    }
    if (ImGui::IsItemHovered()) {
        ui.hint = fmt::format(
            "A {}. A filled dot means that it meets another shape. Shift+click pins it.",
            name_of(kind_of(ui.bench.scene().bodies[index].shape)));
    }
    ImGui::GetWindowDrawList()->AddText({narrow(right - width_of(role)), top},
                                        ui.look.colour(draw::Role::faint), role.c_str());
}

}  // namespace

void ShapesPanel::draw(Ui& ui, BoxD area) {
    {
        const Panel panel("numbers", cut_bottom(area, min(ui.px(310), size_of(area).y / 2)));
        draw_inspector(ui);
    }
    const Panel panel("shapes", area, Panel::fixed);
    draw_add_buttons(ui);
    ui.active();
    const std::size_t count = ui.bench.scene().bodies.size();
    ImGui::Spacing();
    heading(ui.look, count > 9 ? fmt::format("Shapes ({})", count_text(count)) : "Shapes");
    ImGui::BeginChild("list");
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (std::exchange(scrolled_to_, ui.bench.selected) != ui.bench.selected && ui.bench.selected) {
        const float top = static_cast<float>(*ui.bench.selected) * row_height;
        ImGui::SetScrollY(
            min(top, max(ImGui::GetScrollY(), top + row_height - ImGui::GetWindowHeight())));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), row_height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            draw_shape_row(ui, static_cast<std::size_t>(i));
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

}  // namespace graze::gui
