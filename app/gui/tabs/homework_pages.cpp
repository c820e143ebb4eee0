#include "gui/tabs/tabs.hpp"

#include <string>

#include "gui/panels/panels.hpp"

namespace graze::gui {
namespace {

void draw_brief(Ui& ui, const view::Brief& brief) {
    show_choice(ui, "##question", brief.question, ui.px(150));
    same_line_if_fits(ui.px(130));
    show_choice(ui, "##first", brief.first, ui.px(130));
    same_line_if_fits(ui.px(130));
    show_choice(ui, "##second", brief.second, ui.px(130));
    same_line_if_fits(ui.px(270));
    if (brief.touching.enabled) show_choice(ui, "##touching", brief.touching, ui.px(270));
    if (!brief.touching.enabled) ImGui::NewLine();
    if (!brief.problem.empty())
        show_phrase(ui, {"That cannot be set: " + brief.problem + '.', draw::Role::missed});
}

void draw_rows(Ui& ui, const view::MarkSheet& sheet) {
    const double name_width = min(ui.px(280), room_across() * 0.45);
    if (!sheet.rows.empty()) {
        faint("Submission");
        ImGui::SameLine(narrow(name_width + ui.px(50) - width_of("Score")));
        faint("Score");
        ImGui::SameLine(narrow(name_width + ui.px(66)));
        faint("Main finding");
    }
    for (const view::MarkSheet::Row& row : sheet.rows) {
        const UseId own(&row - sheet.rows.data());
        if (selectable(fitted(row.who.label, name_width), row.who.on)) ui.send(row.who.command);
        ImGui::SameLine(narrow(name_width + ui.px(50) - width_of(row.score)));
        text(row.score);
        ImGui::SameLine(narrow(name_width + ui.px(66)));
        text(fitted(row.summary.text, room_across()), ui.look.colour(row.summary.role));
    }
    for (const std::string& warning : sheet.warnings)
        show_phrase(ui, {warning, draw::Role::current});
}

}  // namespace

void draw_assignment_form(Ui& ui, BoxD area, const view::AssignmentForm& form) {
    {
        const Panel panel("assignment actions", cut_bottom(area, ui.px(44)), Panel::fixed);
        show_button(ui, form.finish);
    }
    view::CodePane starter = form.starter;
    starter.text = form.starter_text;
    draw_code_pane(ui, cut_bottom(area, size_of(area).y * 0.45), starter);
    const Panel panel("assignment", area);
    heading(ui.look, "Set an assignment", Face::title);
    faint("What students must write");
    draw_brief(ui, form.brief);
    faint("Title");
    std::string title = form.title;
    text_field("##title", title, min(room_across(), ui.px(430)));
    if (title != form.title)
        ui.send([title](Session& session) { session.lessons.homework.title = title; });
    faint("Wording, in Markdown. If you leave it empty, it is: " + form.usual_wording);
    std::string wording = form.wording;
    want_letters(wording);
    wording.resize(wording.size() + 65536);
    if (ImGui::InputTextMultiline(
            "##wording", wording.data(), wording.size(),
            im({room_across(), max(wide(ImGui::GetContentRegionAvail().y), ui.px(60))}))) {
        ui.send([typed = wording.substr(0, wording.find('\0'))](Session& session) {
            session.lessons.homework.wording = typed;
        });
    }
}

void draw_mark_sheet(Ui& ui, BoxD area, const view::MarkSheet& sheet) {
    {
        const Panel panel("marking", cut_top(area, ui.px(ui.narrow ? 220 : 136)));
        fitted_heading(ui.look, sheet.heading, room_across(), Face::title);
        draw_brief(ui, sheet.brief);
        show_buttons(ui, sheet.actions);
        if (sheet.share_done) {
            ImGui::SameLine();
            ImGui::ProgressBar(narrow(*sheet.share_done), im({min(room_across(), ui.px(400)), 0}),
                               sheet.progress.c_str());
        }
        show_phrase(ui, {sheet.caution, draw::Role::current});
    }
    if (!sheet.details.empty()) {
        const Panel panel("findings", cut_bottom(area, size_of(area).y * 0.4));
        ImGui::Separator();
        show_remarks(ui, sheet.details);
    }
    const Panel panel("marks", area);
    draw_rows(ui, sheet);
}

}  // namespace graze::gui
