#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/classroom/html.hpp"
#include "graze/classroom/html_page.hpp"
#include "graze/classroom/submissions.hpp"
#include "graze/draw/svg.hpp"
#include "graze/figures/figures.hpp"
#include "graze/figures/scene_figure.hpp"
#include "graze/io/seal.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

double percent_right(const Grade& grade) {
    // Rounded down, so that only a faultless solution shows 100.
    return std::floor(1000 * static_cast<double>(grade.cases - grade.wrong) /
                      static_cast<double>(grade.cases)) /
           10;
}

std::string case_section(const Grade& grade, const std::string& heading, const FaultGroup& fault,
                         const CaseLinker& link) {
    const Question& question = *grade.question;
    FigureOptions figure{.size = {520, 300}, .question = &question};
    if (fault.answer) {
        const bool touching = question.touch_rule().value_or(!fault.answer->hit);
        const Judgement judgement =
            judge({&question, touching, Precision::float32, usual_skin, grade.habits},
                  fault.example, *fault.answer);
        figure.answer = {fault.example, judgement,
                         marked_verdict(judgement, question.exact_answer(fault.example))};
    }
    const std::string line =
        json_of(Case{fault.kind, fault.example, asked_in_a_case(question)}).text();
    const std::string way_in =
        link ? fmt::format("<a href=\"{}\">Open this case in Graze</a>, or paste",
                           xml_escaped(link(grade, fault.example)))
             : "To open it, paste";
    return "<section>" + element("h3", heading) +
           to_svg(scene_figure(scene_of(fault.example), figure)) +
           element("p", fmt::format("The {}. {}", shapes_text(fault.example),
                                    sentence_about(fault, question))) +
           "<p>" + way_in + " this line into Graze:</p>" + element("code", line) + "</section>\n";
}

std::string score_table(const Grade& grade) {
    if (grade.kinds.empty()) return "";
    std::string html = "<h3>How the score was reached</h3>\n<table>\n";
    for (const bool first : {true, false}) {
        html +=
            fmt::format("<tr><th>For {}</th><th>Right</th><th>Credit</th><th>Weight</th></tr>\n",
                        name_of_half(*grade.question, first));
        for (const KindOfCase& kind : grade.kinds) {
            if (kind.is_in_first_half != first) continue;
            html += fmt::format(
                "<tr><td>{}</td><td>{} of {}</td><td>{:.3f}</td><td>{:.3g}</td></tr>\n", kind.name,
                kind.right, kind.cases, kind.credit(), counted_weight(kind, grade.kinds));
        }
        html += fmt::format(
            "<tr><td><i>weighted mean</i></td><td></td><td><b>{:.5f}</b></td><td></td></tr>\n",
            credit_for_half(grade.kinds, first));
    }
    return html + "</table>\n" +
           element(
               "p",
               fmt::format(
                   "A kind of case earns no credit until over half of it is right, and full credit "
                   "when all is. A kind with under a twentieth of the cases weighs less. The score "
                   "is "
                   "100 × {:.5f} × {:.5f}, rounded down{}: {}.",
                   credit_for_half(grade.kinds, true), credit_for_half(grade.kinds, false),
                   grade.score() < score_of(grade.kinds) ? ", and at most 99 after an error" : "",
                   grade.score()));
}

std::string outcome_text(const Grade& grade) {
    if (grade.kinds.empty()) return "The code did not load.";
    const std::string function = grade.function.empty() ? "It" : xml_escaped(grade.function);
    return grade.passed() ? function + " is right in every case."
                          : fmt::format("{} is wrong in {} of {} cases.", function,
                                        count_text(grade.wrong), count_text(grade.cases));
}

std::string findings(const Grade& grade, const CaseLinker& link) {
    if (!grade.is_judged) {
        return "<p><b>Not judged.</b> This work has no score yet.</p>\n<aside>" +
               element("p", grade.error) + "</aside>";
    }
    std::string html =
        fmt::format("<p><b>Score: {} of 100.</b> {}</p>\n", grade.score(), outcome_text(grade));
    if (!grade.error.empty()) html += "<aside>" + element("p", grade.error) + "</aside>";
    if (!grade.remark.empty()) html += element("p", "Note: " + grade.remark + '.');
    if (grade.error_example) {
        html += case_section(grade, "It stops with that error here",
                             {"error", 1, *grade.error_example}, link);
    }
    for (const FaultGroup& fault : grade.faults) {
        html += case_section(grade, fmt::format("{} ({} cases)", fault.heading(), fault.count),
                             fault, link);
    }
    for (const FaultGroup& note : grade.notes) {
        html += element(
            "p", fmt::format("A note, and no fault. {} ({} cases).", note.heading(), note.count));
    }
    html += score_table(grade);
    return grade.reading.empty()
               ? html
               : html + element("h3", "How the code was read") + element("p", grade.reading);
}

/// The length of the folders that all the submissions' paths begin with.
std::size_t length_of_shared_folders(std::span<const Grade> grades) {
    std::string_view shared = grades.empty() ? std::string_view() : grades.front().name;
    for (const Grade& grade : grades)
        shared = {shared.begin(), std::ranges::mismatch(shared, grade.name).in1};
    return shared.find_last_of("/\\") + 1;
}

/// Safe on any system, and in any archive.
std::string file_name_for(const Grade& grade, const std::string& short_path) {
    const std::optional<Student> student = student_in(grade.name);
    std::string name =
        student ? student->name + (student->id.empty() ? "" : '_' + student->id) : short_path;
    name = valid_utf8(printable(name).substr(0, 120));
    std::ranges::replace_if(
        name,
        [](char letter) {
            return std::string_view("/\\:*?\"<>|.").find(letter) != std::string_view::npos;
        },
        '_');
    return name;
}

}  // namespace

std::string who_made(const Grade& grade) {
    const std::optional<Student> student = student_in(grade.name);
    if (!student) return grade.name;
    return student->name + (student->id.empty() ? "" : " (" + student->id + ')');
}

std::string sentence_about(const FaultGroup& fault, const Question& question) {
    const std::string truth = referee_text(question, fault.example);
    const std::string right =
        fmt::format("{} right answer is: {}.", question.is_a_bounce() ? "One" : "The", truth);
    return fault.answer ? fmt::format("The code says: {}. {}", question.brief(*fault.answer), right)
                        : right;
}

std::string gradebook_csv(std::span<const Grade> grades) {
    std::string csv =
        "name,cases,wrong,percent,passed,error,faults,score,student,id,late,judged,function,"
        "seal\r\n";
    for (const Grade& grade : grades) {
        std::vector<std::string> faults;
        for (const FaultGroup& fault : grade.faults)
            faults.push_back(fmt::format("{} ({})", fault.kind, fault.count));
        const Student student = student_in(grade.name).value_or(Student{});
        const auto if_judged = [&grade](const std::string& field) {
            return grade.is_judged ? field : "";
        };
        const std::string row = joined_text(
            {csv_field(grade.name), std::to_string(grade.cases),
             if_judged(std::to_string(grade.wrong)),
             if_judged(fmt::format("{:.1f}", percent_right(grade))),
             if_judged(grade.passed() ? "yes" : "no"), csv_field(grade.error),
             csv_field(joined_text(faults, "; ")), if_judged(std::to_string(grade.score())),
             csv_field(student.name), csv_field(student.id), student.is_late ? "yes" : "",
             grade.is_judged ? "yes" : "no", csv_field(grade.function)},
            ",");
        csv += sealed(row + ',') + "\r\n";
    }
    // Without this mark, Excel reads UTF-8 in the machine's own code page.
    return character_count(csv) == csv.size() ? csv : "\xEF\xBB\xBF" + csv;
}

std::string grade_report(std::span<const Grade> grades, const std::string& title,
                         const CaseLinker& link) {
    std::string table = "<table><tr><th>Submission</th><th>Score</th><th>Wrong</th></tr>\n";
    std::string details;
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const Grade& grade = grades[i];
        const std::string marks =
            grade.is_judged
                ? fmt::format("{}</td><td>{} of {}", grade.score(), grade.wrong, grade.cases)
                : "not judged</td><td>";
        table += fmt::format("<tr><td><a href=\"#s{}\">{}</a></td><td>{}</td></tr>\n", i,
                             xml_escaped(who_made(grade)), marks);
        details += fmt::format("<h2 id=\"s{}\">{}</h2>\n{}", i, xml_escaped(who_made(grade)),
                               findings(grade, link));
    }
    return html_page(title, table + "</table>\n" + details);
}

std::vector<NamedFile> student_reports(std::span<const Grade> grades, const std::string& title,
                                       const CaseLinker& link) {
    std::vector<NamedFile> files;
    std::set<std::string> taken{"graze.html"};
    const std::size_t shared = length_of_shared_folders(grades);
    for (const Grade& grade : grades) {
        const std::string stem = file_name_for(grade, grade.name.substr(shared));
        std::string name = stem + ".html";
        for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
            name = fmt::format("{}-{}.html", stem, copy);
        // The teacher's folders are not the student's business.
        Grade own = grade;
        const std::string folder = path_text(path_from(grade.name).remove_filename());
        for (std::size_t at = 0;
             !folder.empty() && (at = own.error.find(folder)) != std::string::npos;)
            own.error.erase(at, folder.size());
        const std::string who =
            student_in(grade.name) ? who_made(grade) : grade.name.substr(shared);
        files.push_back({name, html_page(who, element("p", title) + findings(own, link))});
    }
    return files;
}

}  // namespace graze::classroom
