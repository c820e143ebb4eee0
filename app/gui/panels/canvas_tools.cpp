#include <fmt/format.h>

#include "graze/text/format.hpp"
#include "gui/actions.hpp"
#include "gui/gl.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

/// Stays on the row if there is room for a control this wide.
void continue_row(double width) {
    ImGui::SameLine();
    if (room_across() < width) ImGui::NewLine();
}

void draw_map_choice(Ui& ui, const ActivePair& active) {
    Overlays& overlays = ui.bench.overlays;
    std::vector<std::string> options{"against the referee", "float against double"};
    std::vector<std::string> rivals{"", ""};
    std::size_t index = overlays.map == MapMode::disagreement ? 1 : 0;
    for (const Row& row : active.rows) {
        if (&row == &active.chosen()) continue;
        if (index > 0 && row.variant->id == overlays.rival) index = options.size();
        options.push_back("against " + row.variant->name);
        rivals.push_back(row.variant->id);
    }
    continue_row(ui.px(170));
    if (!combo("##rival", index, options, std::clamp(room_across(), ui.px(90), ui.px(230)))) return;
    overlays.map = index == 0 ? MapMode::verdicts : MapMode::disagreement;
    overlays.rival = rivals[index];
}

void draw_case_pager(Ui& ui) {
    const Document& document = ui.bench.document;
    const std::size_t count = document.cases().size();
    std::size_t wanted = document.case_index();
    if ((button("◀") || ui.keys.pressed(GLFW_KEY_PAGE_UP)) && wanted > 0) --wanted;
    ImGui::SameLine();
    if ((button("▶") || ui.keys.pressed(GLFW_KEY_PAGE_DOWN)) && wanted + 1 < count) ++wanted;
    ImGui::SameLine();
    int position = static_cast<int>(wanted) + 1;
    slider("##case", position, 1, static_cast<int>(count),
           fmt::format("case %d of {}", count_text(count)).c_str(), ui.px(200));
    wanted = static_cast<std::size_t>(position - 1);
    ImGui::SameLine();
    text(fitted(document.cases()[document.case_index()].id, room_across()));
    if (wanted == document.case_index() || ui.dialogs.open()) return;
    const auto turn_page = [&ui, wanted] {
        if (wanted >= ui.bench.document.cases().size()) return;
        Document paged = std::move(ui.bench.document);
        paged.show_case(wanted);
        ui.bench.open(std::move(paged));
    };
    after_saving_changes(ui, turn_page);
}

void draw_notice(Ui& ui, BoxD& area) {
    const Notice notice = ui.bench.notice;
    const double wrap = size_of(area).x - ui.px(74);
    const double height =
        max(wide(ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, narrow(wrap)).y),
            wide(ImGui::GetFontSize()));
    // It floats over the canvas, which would jump under a drag if it had to make room.
    BoxD over = area;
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
        ui.bench.notice = {};
    ImGui::End();
}

}  // namespace

void draw_canvas_tools(Ui& ui) {
    const UseFace face(ui.look, Face::small);
    Workbench& bench = ui.bench;
    if (button("Fit")) ++bench.fit_requests;
    tooltip("Fit the view to the shapes (Home)");
    ImGui::SameLine();
    draw_precision_choice(ui);
    continue_row(ui.px(52));
    if (toggle("a − b", bench.overlays.minkowski)) toggle_minkowski(ui);
    tooltip("The Minkowski difference. It holds the origin exactly when the shapes meet (K).");
    continue_row(ui.px(80));
    if (toggle("Error map", bench.overlays.map != MapMode::off)) toggle_map(ui);
    tooltip("Colours every place of the selected shape by the chosen algorithm's verdict (M).");
    const ActivePair* active = ui.active();
    if (active != nullptr && bench.overlays.map != MapMode::off) draw_map_choice(ui, *active);
}

void draw_canvas_strips(Ui& ui, BoxD& area, bool with_way_back) {
    const UseFace face(ui.look, Face::small);
    const double height = wide(ImGui::GetFrameHeight()) + ui.px(16);
    if (!ui.bench.document.cases().empty()) {
        const Panel panel("cases", cut_top(area, height), Panel::fixed);
        draw_case_pager(ui);
    }
    if (!ui.bench.parked.empty() && with_way_back && !ui.presenting) {
        const Panel panel("parked", cut_top(area, height), Panel::fixed);
        if (button("← Back")) after_saving_changes(ui, [&ui] { ui.bench.go_back(); });
        ImGui::SameLine();
        if (!ui.bench.parked.empty()) {
            faint(fitted(ui.bench.parked.back().name() + " is set aside, with its changes.",
                         room_across()));
        }
    }
    if (!ui.bench.notice.text.empty()) draw_notice(ui, area);
}

}  // namespace graze::gui
