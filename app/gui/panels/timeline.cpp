#include <algorithm>
#include <cmath>

#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void draw_lanes(Ui& ui, const view::TimelineSnapshot& timeline) {
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const Vec size = max_each(vec(ImGui::GetContentRegionAvail()), {1, 1});
    ImGui::InvisibleButton("scrub", im(size));
    const auto span =
        static_cast<double>(max<std::size_t>(timeline.last_frame - timeline.first_frame, 100));
    if (ImGui::IsItemHovered())
        ui.hint = "Drag to scrub. Each mark is a fault that the referee saw.";
    if (ImGui::IsItemActive()) {
        const double share =
            std::clamp((wide(ImGui::GetMousePos().x) - corner.x) / size.x, 0.0, 1.0);
        const std::size_t frame =
            timeline.first_frame + static_cast<std::size_t>(std::lround(share * span));
        ui.send([frame](Session& session) { session.play.timeline().seek(frame); });
    }
    const auto x_of = [&](std::size_t frame) {
        return corner.x + static_cast<double>(frame - timeline.first_frame) / span * size.x;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double height = size.y / static_cast<double>(timeline.lanes.size());
    const double inset = min(4.0, height / 5);
    double top = corner.y;
    for (const view::TimelineSnapshot::Lane& lane : timeline.lanes) {
        const auto fill = [&](double left, double right, double margin, ImU32 colour) {
            list.AddRectFilled(im({left, top + margin}), im({right, top + height - margin}),
                               colour);
        };
        fill(corner.x, corner.x + size.x, 1, ui.look.colour(draw::Role::background));
        fill(corner.x, x_of(timeline.last_frame), 1, ImGui::GetColorU32(ImGuiCol_FrameBg));
        if (lane.role)
            fill(corner.x - ui.px(6), corner.x - ui.px(1), 1, ui.look.colour(*lane.role));
        double drawn_to = -HUGE_VAL;
        for (const std::size_t frame : lane.faulty_frames) {
            if (x_of(frame) < drawn_to) continue;
            drawn_to = x_of(frame) + 2;
            fill(x_of(frame) - 2, drawn_to + 1, inset, ui.look.colour(draw::Role::missed));
        }
        top += height;
    }
    const double x = x_of(timeline.frame);
    list.AddLine(im({x, corner.y}), im({x, corner.y + size.y}), ui.look.colour(draw::Role::text),
                 1.5F);
}

}  // namespace

void draw_timeline(Ui& ui, BoxD& area, const view::TimelineSnapshot& timeline, bool presenting) {
    const SmallPanel panel(ui.look, "timeline", cut_bottom(area, ui.px(presenting ? 66 : 102)));
    for (const view::Button& button : timeline.transport) {
        show_button(ui, button, &button == &timeline.transport.front() ? ui.px(70) : 0);
        same_line_if_fits(ui.px(75));
    }
    faint(fitted(timeline.progress, room_across()));
    draw_lanes(ui, timeline);
}

}  // namespace graze::gui
