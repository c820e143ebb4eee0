#include <cmath>
#include <string>
#include <string_view>
#include <utility>

#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void draw_console(const Ui& ui, const std::string& console, double height) {
    const UseFace face(ui.look, Face::mono);
    ImGui::BeginChild("console", im({0, height}));
    for (const std::string_view line : split_lines(console))
        text("> " + printable(line), ui.look.colour(draw::Role::construction));
    ImGui::EndChild();
}

/// The adapter is beside the file where there is room for both, and otherwise in its place.
void draw_editors(Ui& ui, const view::CodePane& pane, double height) {
    const bool has_room_for_both = pane.adapter && room_across() >= ui.px(1100);
    std::pair focus(false, false);
    if (!pane.adapter || has_room_for_both) {
        const double width = has_room_for_both ? std::floor(room_across() * 0.45) : 0;
        focus.first = draw_editor(ui, ui.layout.editor, pane, {width, height});
    }
    if (has_room_for_both) ImGui::SameLine();
    if (pane.adapter) {
        const view::CodePane adapter{.highlighting = pane.highlighting,
                                     .text = pane.adapter->text,
                                     .revision = pane.adapter->revision,
                                     .error_line = pane.adapter->error_line,
                                     .edit = pane.adapter->edit};
        focus.second = draw_editor(ui, ui.layout.adapter_editor, adapter, {0, height});
    }
    if (std::exchange(ui.layout.editors_with_focus, focus) == focus) return;
    ui.send([focus](Session& session) {
        session.scripts.pane_has_focus = focus.first || focus.second;
        session.scripts.adapter_has_focus = focus.second;
    });
}

}  // namespace

void cut_code_pane(Ui& ui, BoxD& area, const view::CodePane& pane, const Settings& settings) {
    const double height = settings.code_height;
    draw_code_pane(ui, cut_bottom(area, min(ui.px(height), size_of(area).y * 0.7)), pane);
    draw_splitter(ui, "code bar", cut_bottom(area, ui.px(4)), &Settings::code_height, height,
                  -1 / ui.look.scale(), {130, 900});
}

void draw_code_pane(Ui& ui, BoxD area, const view::CodePane& pane) {
    const SmallPanel panel(ui.look, "code", area);
    if (!pane.files.options.empty()) {
        show_choice(ui, "##file", pane.files, min(ui.px(170), room_across() / 2));
        ImGui::SameLine();
    }
    show_choice(ui, "##language", pane.language, ui.px(116));
    if (pane.adapter_switch) {
        same_line_for(pane.adapter_switch->label);
        show_toggle(ui, *pane.adapter_switch);
    }
    for (const view::Button& action : pane.actions) {
        same_line_for(action.label);
        if (&action == &pane.actions.back())
            align_right(width_of(action.label) + 2 * wide(ImGui::GetStyle().FramePadding.x));
        show_button(ui, action);
    }

    const double gap = wide(ImGui::GetStyle().ItemSpacing.y);
    const double button_width = pane.run ? ui.px(124) : 0;
    const double status = max(wide(ImGui::CalcTextSize(pane.status.text.c_str(), nullptr, false,
                                                       narrow(room_across() - button_width))
                                       .y),
                              pane.run ? wide(ImGui::GetFrameHeight()) : 0);
    const auto console_lines =
        static_cast<double>(min<std::size_t>(split_lines(pane.console).size(), 3));
    const double console = console_lines * wide(ImGui::GetTextLineHeightWithSpacing());
    draw_editors(ui, pane,
                 max(wide(ImGui::GetContentRegionAvail().y) - status - gap -
                         (console > 0 ? console + gap : 0),
                     ui.px(30)));
    if (console > 0) draw_console(ui, pane.console, console);
    if (pane.run) {
        show_button(ui, *pane.run, button_width - wide(ImGui::GetStyle().ItemSpacing.x));
        ImGui::SameLine();
    }
    show_phrase(ui, pane.status);
}

}  // namespace graze::gui
