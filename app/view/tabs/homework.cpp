#include <string>
#include <vector>

#include <fmt/format.h>

#include "graze/classroom/html.hpp"
#include "graze/text/escape.hpp"
#include "session/lessons/teaching.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using classroom::Exercise;
using classroom::Grade;

Brief brief_of(const Exercise& exercise) {
    using classroom::TouchRule;
    const PairTypes types = exercise.types;
    const Question* const asked = exercise.question;
    const TouchRule rule = exercise.touching;
    Brief brief;
    const auto offer = [&](Choice& list, std::string_view label, const Exercise& other) {
        list.add(label, command(change_exercise, other),
                 other.types == types && other.question == asked && other.touching == rule);
    };
    for (const Question* question : questions::all())
        offer(brief.question, question->words.title, {types, question, rule});
    for (const ShapeType type : convex_types) {
        Exercise first{types, asked, rule};
        Exercise second = first;
        first.types.a = second.types.b = type;
        offer(brief.first, noun_for(type), first);
        if (!asked->is_about_movers()) offer(brief.second, noun_for(type), second);
    }
    if (asked->is_about_movers()) offer(brief.second, "tiles", {types, asked, rule});
    offer(brief.touching, "Touching may count either way", {types, asked, TouchRule::either});
    offer(brief.touching, "Touching is a hit", {types, asked, TouchRule::hit});
    offer(brief.touching, "Touching is a miss", {types, asked, TouchRule::miss});
    brief.touching.enabled = !asked->touch_rule();
    brief.problem = exercise.problem().value_or("");
    return brief;
}

Phrase summary_of(const Grade& grade) {
    if (!grade.is_judged) {
        const std::size_t cause = grade.error.starts_with(grade.name + ':')
                                      ? grade.error.find(' ', grade.name.size()) + 1
                                      : 0;
        return {"Not judged: " + grade.error.substr(cause), draw::Role::current};
    }
    if (grade.passed()) return {"✓ every case is right", draw::Role::right};
    if (grade.error.empty() && !grade.faults.empty())
        return {grade.faults[0].heading(), draw::Role::missed};
    // The row has said whose it is, and has little room.
    const bool has_a_line = grade.error.starts_with(grade.name + ':') &&
                            grade.error.find(' ', grade.name.size()) > grade.name.size() + 1;
    return {has_a_line ? "Line " + grade.error.substr(grade.name.size() + 1) : grade.error,
            draw::Role::missed};
}

std::vector<Details::Remark> findings_of(const Grade& grade, std::size_t index) {
    std::vector<Details::Remark> remarks{{{}, {printable(grade.name), draw::Role::faint}}};
    const auto opener = [index](const Pair& pair) {
        return Button{"Open", command(open_marked_case, index, pair)};
    };
    if (!grade.error.empty()) {
        remarks.push_back(
            {grade.error_example ? std::optional(opener(*grade.error_example)) : std::nullopt,
             {grade.error, grade.is_judged ? draw::Role::missed : draw::Role::current}});
    }
    if (!grade.remark.empty()) remarks.push_back({{}, {"Note: " + grade.remark + '.'}});
    for (const classroom::FaultGroup& fault : grade.faults) {
        remarks.push_back(
            {opener(fault.example), {fmt::format("{} ({} cases).", fault.heading(), fault.count)}});
    }
    for (const classroom::KindOfCase& kind : grade.kinds) {
        if (kind.right == kind.cases) continue;
        remarks.push_back(
            {{},
             {fmt::format("Marks lost on {}, {}: {} of {} right, weight {:.3g}.",
                          classroom::name_of_half(*grade.question, kind.is_in_first_half),
                          kind.name, kind.right, kind.cases, counted_weight(kind, grade.kinds))}});
    }
    remarks.push_back({{}, {grade.reading, draw::Role::faint}});
    return remarks;
}

}  // namespace

AssignmentForm assignment_form(const Session& session) {
    const Homework& homework = session.lessons.homework;
    const bool is_own = !homework.starter.empty();
    const Command reset = [](Session& later) {
        later.lessons.homework.starter.clear();
        ++later.lessons.homework.starter_revision;
    };
    AssignmentForm form{homework.title, homework.wording, "", brief_of(homework.exercise)};
    const char* note =
        is_own ? "Students who choose another language get Graze's starter in that language."
               : "Students start from this, in the language that they choose. You can edit it.";
    form.starter = {.language = reading_language_choice(session),
                    .actions = {{"Use Graze's starter", reset, "", is_own}},
                    .highlighting = session.reading_language(),
                    .revision = homework.starter_revision,
                    .status = {note, draw::Role::faint},
                    .edit = [](Session& later, const std::string& text) {
                        later.lessons.homework.starter = text;
                    }};
    form.finish = {"Make the assignment", finish_assignment, "", !homework.exercise.problem()};
    form.starter_text = starter_on_the_form(session);
    if (form.finish.enabled) {
        form.usual_wording =
            plain_text(classroom::prose_from(usual_wording(homework.exercise), nullptr));
    }
    return form;
}

MarkSheet mark_sheet(const Session& session) {
    const Homework& homework = session.lessons.homework;
    const Marking& marking = homework.marking;
    const std::vector<std::string>& files = marking.submissions().files;
    MarkSheet sheet{
        fmt::format("Marks for {}", printable(path_text(path_from(marking.folder()).filename()))),
        brief_of(homework.marked)};
    if (marking.busy()) {
        sheet.actions = {{"Stop", [](Session& later) { later.lessons.homework.marking.stop(); }}};
        sheet.share_done = static_cast<double>(marking.done()) / static_cast<double>(files.size());
        sheet.progress = fmt::format("{} of {}", marking.done(), files.size());
    } else if (marking.is_finished()) {
        sheet.actions = {
            {"Save the gradebook…", save_gradebook, "A CSV file, with a row for each submission."},
            {"Save the reports…", save_reports, "A zip file, with a page for each student."}};
    } else {
        sheet.actions = {{fmt::format("Mark {} file{}", files.size(), files.size() == 1 ? "" : "s"),
                          start_marking, "", sheet.brief.problem.empty()}};
    }
    if (marking.has_unconfined_code()) {
        sheet.caution =
            session.host.is_a_page()
                ? "A browser runs only Lua and JavaScript. Mark the other files with "
                  "the desktop program."
                : "Graze cannot confine code here, so all but Lua would run with your rights.";
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Grade& grade = marking.grades()[i];
        const std::string below =
            path_text(path_from(files[i]).lexically_relative(path_from(marking.folder())));
        MarkSheet::Row& row = sheet.rows.emplace_back();
        row.who = toggle(
            classroom::student_in(files[i]) ? classroom::who_made({.name = files[i]}) : below,
            [i](Session& later) { later.lessons.homework.selected = i; }, homework.selected == i);
        if (classroom::student_in(files[i]).value_or(classroom::Student{}).is_late)
            row.who.label += ", late";
        if (grade.name.empty()) continue;
        row.score = grade.is_judged ? std::to_string(grade.score()) : "–";
        row.summary = summary_of(grade);
        if (row.who.on) sheet.details = findings_of(grade, i);
    }
    sheet.warnings = marking.submissions().warnings;
    return sheet;
}

}  // namespace graze::view
