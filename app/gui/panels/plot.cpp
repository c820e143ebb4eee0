#include "gui/panels/panels.hpp"

#include "gui/compat.hpp"

namespace graze::gui {
namespace {

double share_along(const PlotAxis& axis, double value) {
    const double share = axis.logarithmic
                             ? std::log(value / axis.low) / std::log(axis.high / axis.low)
                             : (value - axis.low) / (axis.high - axis.low);
    return std::clamp(share, 0.0, 1.0);
}

ImU32 curve_colour(const Ui& ui, std::size_t index) {
    using draw::Role;
    constexpr std::array roles{Role::missed,  Role::first,  Role::current,
                               Role::phantom, Role::second, Role::right};
    return ui.look.colour(roles.at(index % roles.size()));
}

void draw_marker(const Ui& ui, std::size_t index, Vec at) {
    constexpr std::array sides{12, 3, 4};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (index / 3 % 2 == 0) {
        list.AddNgonFilled(im(at), narrow(ui.px(4)), curve_colour(ui, index), sides.at(index % 3));
    } else {
        list.AddNgon(im(at), narrow(ui.px(4)), curve_colour(ui, index), sides.at(index % 3), 1.5F);
    }
}

void draw_legend(const Ui& ui, const std::vector<Curve>& curves) {
    const double height = wide(ImGui::GetTextLineHeight());
    for (std::size_t i = 0; i < curves.size(); ++i) {
        if (i > 0) same_line_if_fits(width_of(curves[i].name) + ui.px(16));
        draw_marker(ui, i, vec(ImGui::GetCursorScreenPos()) + Vec{ui.px(6), height / 2});
        ImGui::Dummy(im({ui.px(14), height}));
        ImGui::SameLine(0, 0);
        text(curves[i].name, curve_colour(ui, i));
        tooltip(curves[i].detail);
    }
}

}  // namespace

void draw_plot(const Ui& ui, const std::vector<Curve>& curves, const PlotAxis& x, const PlotAxis& y,
               std::optional<double> cursor) {
    const UseFace face(ui.look, Face::small);
    draw_legend(ui, curves);
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    const double height = wide(ImGui::GetTextLineHeight());
    BoxD area{corner, corner + vec(ImGui::GetContentRegionAvail())};
    cut_left(area, ui.px(52));
    cut_right(area, ui.px(16));
    cut_top(area, height / 2);
    cut_bottom(area, height + ui.px(4));
    const auto place = [&](Vec point) {
        return Vec{area.min.x + share_along(x, point.x) * size_of(area).x,
                   area.max.y - share_along(y, point.y) * size_of(area).y};
    };

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 rule = ui.look.colour(draw::Role::axis, 0.7);
    const ImU32 ink = ui.look.colour(draw::Role::faint);
    for (const auto& [value, label] : x.ticks) {
        const Vec foot = place({value, y.low});
        list.AddLine(im(foot), im({foot.x, area.min.y}), rule);
        list.AddText(im(foot + Vec{-width_of(label) / 2, ui.px(4)}), ink, label.c_str());
    }
    double last_label = HUGE_VAL;
    for (const auto& [value, label] : y.ticks) {
        const Vec start = place({x.low, value});
        list.AddLine(im(start), im({area.max.x, start.y}), rule);
        if (last_label - start.y < height) continue;
        last_label = start.y;
        list.AddText(im(start - Vec{width_of(label) + ui.px(7), height / 2}), ink, label.c_str());
    }
    if (cursor) {
        list.AddLine(im(place({*cursor, y.low})), im(place({*cursor, y.high})),
                     ui.look.colour(draw::Role::text), 1.5F);
    }
    for (std::size_t i = curves.size(); i-- > 0;) {
        const std::vector<Vec>& points = curves[i].points;
        std::vector<ImVec2> line(points.size());
        std::ranges::transform(points, line.begin(), [&](Vec point) { return im(place(point)); });
        compat::polyline(list, line, curve_colour(ui, i), false, narrow(ui.px(2)));
        const std::size_t stride = points.size() / 12 + 1;
        for (std::size_t k = i % stride; k < points.size(); k += stride)
            draw_marker(ui, i, place(points[k]));
    }
}

}  // namespace graze::gui
