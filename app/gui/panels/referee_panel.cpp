#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {

void draw_referee(Ui& ui, const ActivePair& active) {
    const Contact& contact = active.contact;
    const bool hidden = ui.bench.verdicts_hidden;
    {
        constexpr std::array words{"SEPARATE", "TOUCHING", "OVERLAPPING"};
        const UseFace face(ui.look, Face::title);
        text(hidden ? "?" : words.at(static_cast<std::size_t>(contact.relation)));
    }
    if (hidden) return faint("The referee's answer is hidden. R reveals it.");
    tooltip("The referee's answer: exact, with no epsilon.");
    ImGui::SameLine(0, narrow(ui.px(12)));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + narrow(ui.px(5)));
    text(
        fitted(fmt::format("{}    normal {}", measure_text(contact), brief_text(contact.normal, 3)),
               room_across()));
    tooltip(fmt::format("distance {}\ndepth {}\nMoving b by normal × depth ends an overlap.",
                        contact.distance, contact.depth));

    const UseFace face(ui.look, Face::small);
    const Scene& scene = ui.bench.scene();
    faint(fmt::format("{} on {}  to  {} on {}", brief_text(contact.point_a),
                      fitted(scene.label(active.a), ui.px(90)), brief_text(contact.point_b),
                      fitted(scene.label(active.b), ui.px(90))));
    if (active.pair.motion) text("Moving: " + impact_text(active.pair));
    if (active.note) text(*active.note, ui.look.colour(draw::Role::current));
}

}  // namespace graze::gui
