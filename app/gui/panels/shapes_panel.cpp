#include <fmt/format.h>

#include <utility>
#include <vector>

#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void draw_adders(Ui& ui, const std::vector<view::Button>& adders) {
    // Above the code pane, buttons would leave the list no room.
    if (wide(ImGui::GetContentRegionAvail().y) < ui.px(300))
        return show_in_a_list(ui, "Add a shape…", adders, room_across());
    heading(ui.look, "Add");
    show_in_pairs(ui, adders);
}

void draw_row(Ui& ui, const view::Shapes& shapes, std::size_t index) {
    const view::Shapes::Row row = shapes.row(index);
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const double role_at = room_across() - width_of(row.role);
    if (selectable(fitted(row.name, role_at - ui.px(6)), index == shapes.selected)) {
        ui.send(ImGui::GetIO().KeyShift ? on_bench(&Workbench::toggle_pin, index)
                                        : on_bench(&Workbench::select, index));
    }
    if (ImGui::IsItemHovered()) ui.hint = row.hint;
    ImGui::GetWindowDrawList()->AddText(im(corner + Vec{role_at, 0}),
                                        ui.look.colour(draw::Role::faint), row.role.c_str());
}

}  // namespace

void draw_shapes(Ui& ui, const view::Shapes& shapes) {
    draw_adders(ui, shapes.adders);
    ImGui::Spacing();
    heading(ui.look,
            shapes.count > 9 ? fmt::format("Shapes ({})", count_text(shapes.count)) : "Shapes");
    ImGui::BeginChild("list");
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (std::exchange(ui.layout.shape_scrolled_to, shapes.selected) != shapes.selected &&
        shapes.selected) {
        const float top = static_cast<float>(*shapes.selected) * row_height;
        ImGui::SetScrollY(
            min(top, max(ImGui::GetScrollY(), top + row_height - ImGui::GetWindowHeight())));
    }
    for_rows_in_view(
        shapes.count, [&](std::size_t i) { draw_row(ui, shapes, i); }, row_height);
    ImGui::EndChild();
}

}  // namespace graze::gui
