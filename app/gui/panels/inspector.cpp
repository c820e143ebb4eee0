#include <fmt/format.h>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"
#include "state/editing.hpp"

namespace graze::gui {
namespace {

/// A typed number takes effect when its field is left, so half-typed ones do no harm.
void number_field(Ui& ui, const char* id, double& value, double width) {
    const std::string full = exact_text(value);
    const double room = width - 2 * wide(ImGui::GetStyle().FramePadding.x);
    std::string typed = full;
    text_field(id, typed, width);
    const bool finished = ImGui::IsItemDeactivatedAfterEdit();
    if (ImGui::IsItemEdited()) ui.typed_number = typed;
    if (!ImGui::IsItemActive() && width_of(full) > room) {
        // Covers the clipped digits with a rounded form. Every digit shows on hover and on edit.
        int digits = 8;
        while (digits > 1 && width_of("≈" + brief_text(value, digits)) > room) --digits;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                           ImGui::GetColorU32(ImGuiCol_FrameBg), ImGui::GetStyle().FrameRounding);
        list.AddText(im(vec(ImGui::GetItemRectMin()) + vec(ImGui::GetStyle().FramePadding)),
                     ImGui::GetColorU32(ImGuiCol_Text),
                     fitted("≈" + brief_text(value, digits), room).c_str());
        tooltip(full);
    }
    if (!finished) return;
    if (const std::optional<double> parsed = parse_number(trimmed(ui.typed_number))) {
        value = *parsed;
    } else {
        ui.bench.notice = {fmt::format("Not changed: {} is not a number such as -12.5 or 1e-7.",
                                       json_quoted(ui.typed_number)),
                           true};
    }
}

void row_label(const Ui& ui, const std::string& label) {
    ImGui::AlignTextToFramePadding();
    faint(label);
    ImGui::SameLine(narrow(ui.px(58)));
}

void point_row(Ui& ui, const std::string& label, Vec& point, double reserve = 0) {
    ImGui::PushID(label.c_str());
    row_label(ui, label);
    const double width = std::floor((room_across() - reserve - ui.px(3)) / 2);
    number_field(ui, "##x", point.x, width);
    ImGui::SameLine(0, narrow(ui.px(3)));
    number_field(ui, "##y", point.y, width);
    ImGui::PopID();
}

void radius_row(Ui& ui, double& radius) {
    row_label(ui, "radius");
    number_field(ui, "##radius", radius, room_across());
}

void polygon_rows(Ui& ui, std::vector<Vec>& points) {
    std::optional<int> removed;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(points.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            if (button("×", points.size() > 3)) removed = i;
            tooltip("Remove this vertex");
            ImGui::SameLine(0, narrow(ui.px(4)));
            point_row(ui, std::to_string(i), points[static_cast<std::size_t>(i)]);
            ImGui::PopID();
        }
    }
    if (removed) points.erase(points.begin() + *removed);
}

void shape_rows(Ui& ui, Shape& shape) {
    const auto ends = [&ui](auto& s) {
        point_row(ui, "from", s.from);
        point_row(ui, "to", s.to);
    };
    std::visit(
        Overloaded{[&](PointD& s) { point_row(ui, "at", s.at); }, [&](SegmentD& s) { ends(s); },
                   [&](BoxD& s) {
                       point_row(ui, "min", s.min);
                       point_row(ui, "max", s.max);
                       s = box_between(s.min, s.max);
                   },
                   [&](CircleD& s) {
                       point_row(ui, "center", s.center);
                       radius_row(ui, s.radius);
                   },
                   [&](CapsuleD& s) {
                       ends(s);
                       radius_row(ui, s.radius);
                   },
                   [&](PolygonD& s) { polygon_rows(ui, s.points); }},
        shape);
}

}  // namespace

void draw_inspector(Ui& ui) {
    Workbench& bench = ui.bench;
    ImGui::Separator();
    if (!bench.selected) return faint("Add a shape, or choose a preset from the File menu.");
    const std::size_t index = *bench.selected;
    Body body = bench.scene().bodies[index];
    heading(ui.look, fmt::format("Selected {}", name_of(kind_of(body.shape))));
    const UseFace face(ui.look, Face::small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({ui.px(4), ui.px(4)}));
    ImGui::PushID(static_cast<int>(index));
    row_label(ui, "name");
    if (text_field("##name", body.name, room_across())) amend_selected(bench, body);
    if (ImGui::IsItemDeactivated()) bench.document.commit();
    shape_rows(ui, body.shape);
    bool moves = body.motion.has_value();
    if (body.motion) point_row(ui, "motion", *body.motion);
    if (ImGui::Checkbox("Moves", &moves)) {
        body.motion = moves ? std::optional(Vec{bench.camera.round_spacing(120), 0}) : std::nullopt;
    }
    tooltip("Gives it a motion over one step, and brings in the swept tests.");
    ImGui::PopID();
    ImGui::PopStyleVar();
    if (body != bench.scene().bodies[index]) {
        amend_selected(bench, std::move(body));
        bench.document.commit();
    }

    const ActivePair* active = ui.active();
    if (button("Make them touch", active != nullptr, room_across()) && active != nullptr)
        make_touch(bench, active->b);
    const double width = std::floor((room_across() - wide(ImGui::GetStyle().ItemSpacing.x)) / 2);
    if (button("Duplicate", true, width))
        ui.dialogs.attempt("Not added", [&] { duplicate_selected(bench); });
    ImGui::SameLine();
    if (button("Delete", true, width)) delete_selected(bench);
}

}  // namespace graze::gui
