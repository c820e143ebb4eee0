#include "gui/tabs/homework_pages.hpp"

#include <string>

#include "gui/letters.hpp"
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

void draw_page_title(const Ui& ui, std::string_view words) {
    const UseFace face(ui.look, Face::title);
    text(fitted(words, room_across()));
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
        ImGui::PushID(static_cast<int>(&row - sheet.rows.data()));
        if (selectable(fitted(row.who.label, name_width), row.who.on)) ui.send(row.who.command);
        ImGui::SameLine(narrow(name_width + ui.px(50) - width_of(row.score)));
        text(row.score);
        ImGui::SameLine(narrow(name_width + ui.px(66)));
        text(fitted(row.summary.text, room_across()), ui.look.colour(row.summary.role));
        ImGui::PopID();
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
    draw_page_title(ui, "Set an assignment");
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
        draw_page_title(ui, sheet.heading);
        draw_brief(ui, sheet.brief);
        for (const view::Button& action : sheet.actions) {
            if (&action != &sheet.actions.front()) ImGui::SameLine();
            show_button(ui, action);
        }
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
        for (const view::Details::Remark& remark : sheet.details) {
            ImGui::PushID(static_cast<int>(&remark - sheet.details.data()));
            if (remark.button) show_button(ui, *remark.button);
            if (remark.button) ImGui::SameLine();
            show_phrase(ui, remark.phrase);
            ImGui::PopID();
        }
    }
    const Panel panel("marks", area);
    draw_rows(ui, sheet);
}

}  // namespace graze::gui
