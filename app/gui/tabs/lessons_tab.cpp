#include <cmath>
#include <utility>

#include "graze/text/escape.hpp"
#include "gui/panels/panels.hpp"
#include "gui/tabs/tabs.hpp"
#include "session/lessons/teaching.hpp"

namespace graze::gui {
namespace {

using view::LessonsSnapshot;

void draw_teachers_menu(Ui& ui, const std::vector<view::MenuItem>& items, double width) {
    if (button("For teachers…", true, width)) ImGui::OpenPopup("teachers");
    if (!ImGui::BeginPopup("teachers")) return;
    for (const view::MenuItem& item : items) {
        if (ImGui::MenuItem(item.label.c_str(), nullptr, false, item.enabled))
            ui.send(item.command);
    }
    ImGui::EndPopup();
}

void draw_contents(Ui& ui, BoxD area, const LessonsSnapshot& tab) {
    {
        const SmallPanel panel(
            ui.look, "lesson tools",
            ui.narrow ? cut_right(area, ui.px(150)) : cut_bottom(area, ui.px(72)));
        show_choice(ui, "##language", tab.language, room_across());
        tooltip("The language that the lessons' code is shown in");
        draw_teachers_menu(ui, tab.for_teachers, room_across());
    }
    const SmallPanel panel(ui.look, "lesson list", area, Panel::scrolling);
    for (const LessonsSnapshot::Entry& entry : tab.contents) {
        const UseId own(&entry - tab.contents.data());
        if (entry.is_step) ImGui::Indent();
        ImGui::PushStyleColor(
            ImGuiCol_Text, ui.look.colour(entry.is_done                       ? draw::Role::right
                                          : entry.is_step && !entry.button.on ? draw::Role::faint
                                                                              : draw::Role::text));
        if (selectable(entry.button.label + (entry.is_done ? " ✓" : ""), entry.button.on, 3))
            ui.send(entry.button.command);
        ImGui::PopStyleColor();
        if (ImGui::IsItemHovered()) ui.hint = entry.button.tip;
        if (entry.is_step) ImGui::Unindent();
    }
}

void draw_number_field(Ui& ui) {
    std::string& typed = ui.layout.number_guessed;
    const bool entered = text_field("##guess", typed, ui.px(110), true);
    ImGui::SameLine();
    const bool has_a_guess = !trimmed(typed).empty();
    if ((button("Check", has_a_guess) || entered) && has_a_guess)
        ui.send(command(make_a_guess, typed));
}

void draw_aside(Ui& ui, const LessonsSnapshot::Aside& aside, double width) {
    const double zoom = ui.layout.card_zoom;
    ImGui::Dummy(im({0, ui.px(3)}));
    const Vec corner = vec(ImGui::GetCursorScreenPos());
    ImGui::Indent(narrow(ui.px(12)));
    draw_prose(ui, aside.words, width - ui.px(12), zoom);
    for (const view::Button& choice : aside.buttons) {
        if (&choice != &aside.buttons.front()) same_line_for(choice.label);
        // A choice is the teacher's text, and so no label of ImGui's.
        const UseId own(&choice - aside.buttons.data());
        const Vec place = vec(ImGui::GetCursorScreenPos()) + vec(ImGui::GetStyle().FramePadding);
        const double padding = 2 * wide(ImGui::GetStyle().FramePadding.x);
        const std::string label = fitted(choice.label, room_across() - padding);
        if (button("##choice", true, width_of(label) + padding)) ui.send(choice.command);
        ImGui::GetWindowDrawList()->AddText(im(place), ui.look.colour(draw::Role::text),
                                            label.c_str());
    }
    if (aside.wants_a_number) draw_number_field(ui);
    ImGui::Unindent(narrow(ui.px(12)));
    ImGui::GetWindowDrawList()->AddRectFilled(
        im(corner), im({corner.x + ui.px(3), wide(ImGui::GetItemRectMax().y)}),
        ui.look.colour(aside.role));
}

void draw_card_heading(Ui& ui, const BoxD& area, const LessonsSnapshot::Card& card,
                       bool presenting) {
    const Panel panel("lesson heading", area, Panel::fixed);
    const double controls = width_of(card.place) + ui.px(presenting ? 8 : 160);
    fitted_heading(ui.look, card.title, room_across() - controls - ui.px(10), Face::title);
    ImGui::SameLine();
    align_right(controls);
    ImGui::AlignTextToFramePadding();
    faint(card.place);
    if (presenting) return;
    ImGui::SameLine();
    show_button(ui, card.back, ui.px(64));
    ImGui::SameLine();
    show_button(ui, card.next, ui.px(78));
}

void draw_card(Ui& ui, const BoxD& area, const LessonsSnapshot::Card& card, bool presenting) {
    const Panel panel("lesson card", area);
    Layout& layout = ui.layout;
    if (std::exchange(layout.card_for, card.staging) != card.staging) {
        ImGui::SetScrollY(0);
        layout.number_guessed.clear();
        layout.card_size = {};
    }
    if (std::exchange(layout.card_size, size_of(area)) != size_of(area)) layout.card_zoom = 1;
    const double width = min(size_of(area).x - ui.px(30), ui.px(760));
    draw_prose(ui, card.text, width, layout.card_zoom);
    for (const LessonsSnapshot::Aside& aside : card.asides) {
        const UseId own(&aside - card.asides.data());
        draw_aside(ui, aside, width);
    }
    // A slide cannot be scrolled with a clicker, and a hint below the fold is no hint.
    const double smallest = presenting ? 0.7 : 0.82;
    if (wide(ImGui::GetCursorPosY()) + ui.px(4) > size_of(area).y && layout.card_zoom > smallest &&
        !ui.narrow) {
        layout.card_zoom -= 0.03;
        ui.send([](Session& /*unchanged*/) {});  // It asks for another frame.
    }
}

void draw_crowd(Ui& ui, const BoxD& area, const draw::Drawing& drawing, const BoxD& field) {
    const Panel panel("lesson crowd", area, Panel::bare);
    draw::Camera camera{.size = max_each(size_of(area), {1, 1})};
    camera.fit(field, 0.97);
    ui.painter.paint(project(drawing, camera, look_for(ui.look)), area.min, ui.look);
}

void draw_picture(Ui& ui, BoxD area, const LessonsSnapshot& tab, const Notice& notice) {
    if (!tab.stage.heading.empty()) draw_stage(ui, area, tab.stage);
    draw_strips(ui, area, {.notice = notice});
    if (tab.crowd_field) return draw_crowd(ui, area, tab.canvas.drawing, *tab.crowd_field);
    draw_canvas(ui, "lesson canvas", area, tab.canvas);
}

}  // namespace

void draw_tab(Ui& ui, BoxD area, const view::Snapshot& snapshot, const LessonsSnapshot& tab) {
    if (!snapshot.presenting) {
        draw_contents(ui, ui.narrow ? cut_bottom(area, ui.px(72)) : cut_left(area, ui.px(224)),
                      tab);
    }
    // A notice goes over the picture if there is one, where it covers no words.
    if (!tab.has_a_canvas) draw_strips(ui, area, {.notice = snapshot.strips.notice});
    const Notice notice = tab.has_a_canvas ? snapshot.strips.notice : Notice{};
    if (tab.form) return draw_assignment_form(ui, area, *tab.form);
    if (tab.marks) return draw_mark_sheet(ui, area, *tab.marks);

    const bool presenting = snapshot.presenting && !snapshot.embedded;
    draw_card_heading(ui, cut_top(area, ui.px(42)), tab.card, presenting);
    const Vec size = size_of(area);
    if (size.x < ui.px(700) && !presenting) {
        if (tab.code) draw_code_pane(ui, cut_bottom(area, size.y * 0.4), *tab.code);
        if (tab.has_a_canvas) draw_picture(ui, cut_top(area, size_of(area).y * 0.45), tab, notice);
    } else if (tab.code) {
        // Code needs the height, so the words go above the map.
        draw_code_pane(ui, cut_right(area, std::round(size.x * 0.55)), *tab.code);
        draw_picture(ui, cut_bottom(area, std::round(size.y * 0.5)), tab, notice);
    } else if (tab.has_a_canvas) {
        draw_picture(ui, cut_right(area, std::round(size.x * (presenting ? 0.46 : 0.5))), tab,
                     notice);
        if (tab.steps) {
            const SmallPanel panel(ui.look, "lesson source",
                                   cut_bottom(area, std::round(size.y * 0.52)));
            draw_steps(ui, *tab.steps);
        }
    }
    draw_card(ui, area, tab.card, presenting);
}

}  // namespace graze::gui
