#include "gui/panels/panels.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>
#include <variant>

#include "graze/figures/figures.hpp"
#include "graze/text/format.hpp"
#include "session/files.hpp"

namespace graze::gui {
namespace {

void send_pointer(Ui& ui, const BoxD& area, const view::Canvas& canvas) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec pixel = vec(io.MousePos) - area.min;
    ui.pointer_origin = area.min;
    if (ui.gesture) {
        ui.send(command(pan_canvas, ui.gesture->pan));
        ui.send(command(zoom_canvas, pixel, ui.gesture->zoom));
    } else if (io.MouseWheel != 0) {
        ui.send(
            command(zoom_canvas, pixel, std::pow(io.KeyCtrl ? 4.0 : 1.25, wide(io.MouseWheel))));
    }
    if (is_panning(ui)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        if (ImGui::IsItemActive()) ui.send(command(pan_canvas, vec(io.MouseDelta)));
        return;
    }
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        ui.send(command(press_pointer, pixel, io.KeyShift));
    constexpr std::array cursors{ImGuiMouseCursor_Arrow, ImGuiMouseCursor_Hand,
                                 ImGuiMouseCursor_ResizeAll};
    ImGui::SetMouseCursor(cursors.at(static_cast<std::size_t>(canvas.cursor)));
    ui.hint = canvas.hint;
}

void draw_pager(Ui& ui, const view::Strips::Pager& pager) {
    std::size_t wanted = pager.index;
    if (button("◀", wanted > 0)) --wanted;
    ImGui::SameLine();
    if (button("▶", wanted + 1 < pager.count)) ++wanted;
    ImGui::SameLine();
    int position = static_cast<int>(wanted) + 1;
    slider("##case", position, 1, static_cast<int>(pager.count),
           fmt::format("case %d of {}", count_text(pager.count)).c_str(), ui.px(200));
    wanted = static_cast<std::size_t>(position - 1);
    ImGui::SameLine();
    text(fitted(pager.id, room_across()));
    if (wanted != pager.index) ui.send(command(turn_to_case, wanted));
}

/// It floats over the canvas, which would jump under a drag if it had to make room.
void draw_notice(Ui& ui, BoxD over, const Notice& notice) {
    const double wrap = size_of(over).x - ui.px(74);
    const double height =
        max(wide(ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, narrow(wrap)).y),
            wide(ImGui::GetFontSize()));
    cut_bottom(over, ui.px(24));  // Clear of the rulers.
    cut_left(over, ui.px(36));
    const BoxD place = cut_bottom(over, height + ui.px(16));
    ImGui::SetNextWindowPos(im(place.min + Vec{ui.px(8), 0}));
    ImGui::SetNextWindowSize(im(size_of(place) - Vec{ui.px(16), 0}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 6);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    text(notice.text, ui.look.colour(notice.is_problem ? draw::Role::missed : draw::Role::text));
    if (ImGui::IsWindowHovered()) ui.hint = "Click to dismiss.";
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        ui.send([](Session& session) { session.bench.notice = {}; });
    ImGui::End();
}

}  // namespace

bool is_panning(const Ui& ui) {
    return ui.keys.held(' ') || ImGui::IsMouseDown(ImGuiMouseButton_Right) ||
           ImGui::IsMouseDown(ImGuiMouseButton_Middle);
}

void draw_canvas(Ui& ui, const std::string& id, const BoxD& area, const view::Canvas& canvas) {
    const Panel panel(id, area, Panel::bare);
    const Vec size = max_each(size_of(area), {1, 1});
    if (!ui.canvas_origin) ui.canvas_origin = area.min;
    if (size != canvas.camera.size) ui.send(command(resize_canvas, size));
    ImGui::InvisibleButton("canvas", im(size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) send_pointer(ui, area, canvas);

    draw::Look look = look_for(ui.look);
    draw::Drawing drawing = canvas.drawing;
    for (const auto& handle : canvas.handles) {
        drawing.push_back(handle);
        const auto* dot = std::get_if<draw::Dot>(&handle.primitive);
        if (dot == nullptr) continue;
        const Vec pixel = canvas.camera.to_pixels(dot->at);
        look.reserved.push_back(grown_by(BoxD{pixel, pixel}, ui.px(4)));
    }
    ui.painter.paint(project_with_legend(drawing, canvas.camera, std::move(look), canvas.legend),
                     area.min, ui.look);
}

void draw_strips(Ui& ui, BoxD& area, const view::Strips& strips) {
    const UseFace face(ui.look, Face::small);
    const double height = wide(ImGui::GetFrameHeight()) + ui.px(16);
    if (strips.pager) {
        const Panel panel("cases", cut_top(area, height), Panel::fixed);
        draw_pager(ui, *strips.pager);
    }
    if (strips.way_back) {
        const Panel panel("parked", cut_top(area, height), Panel::fixed);
        if (button(strips.way_back->label)) ui.send(strips.way_back->command);
        ImGui::SameLine();
        faint(fitted(strips.way_back->tip, room_across()));
    }
    if (!strips.notice.text.empty()) draw_notice(ui, area, strips.notice);
}

}  // namespace graze::gui
