#include "graze/classroom/html.hpp"

#include <fmt/format.h>

#include "graze/analysis/wording.hpp"
#include "graze/draw/svg.hpp"
#include "graze/figures/figures.hpp"
#include "graze/figures/scene_figure.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

std::string element(std::string_view tag, std::string_view words) {
    return fmt::format("<{0}>{1}</{0}>\n", tag, xml_escaped(words));
}

std::string page(const std::string& title, const std::string& body) {
    constexpr const char* style =
        "body{font:17px/1.5 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 "
        "1em;color:#171b24;background:#fff}"
        "svg{max-width:100%;height:auto;border:1px solid "
        "#cfd5df;border-radius:6px}section{break-inside:avoid}"
        "h2{margin-top:1.8em}code{font-size:13px;overflow-wrap:anywhere}table{border-collapse:"
        "collapse}"
        "td,th{padding:.2em 1em .2em 0;text-align:left;border-bottom:1px solid #cfd5df}"
        "aside{border-left:4px solid #0069a8;padding:.1em 1em;margin:1em 0;background:#f3f5f8}";
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" "
        "content=\"width=device-width\">\n{}<style>{}</style>\n{}{}</html>\n",
        element("title", title), style, element("h1", title), body);
}

double percent_right(const Grade& grade) {
    // Rounded down, so that only a faultless solution shows 100.
    return std::floor(1000 * static_cast<double>(grade.cases - grade.wrong) /
                      static_cast<double>(grade.cases)) /
           10;
}

std::string fault_section(const FaultGroup& fault, const Question& question) {
    return "<section>" + element("h3", fmt::format("It {} ({} cases)", fault.kind, fault.count)) +
           to_svg(
               scene_figure(scene_of(fault.example), {.size = {440, 280}, .question = &question})) +
           element("p",
                   fmt::format("The {}: {}. To open it, paste this line into Graze:",
                               shapes_text(fault.example), referee_text(question, fault.example))) +
           element("code",
                   json_of(Case{fault.kind, fault.example, asked_in_a_case(question)}).text()) +
           "</section>\n";
}

std::string step_figure(const LessonStep& step, bool answers) {
    constexpr Vec size{720, 380};
    if (step.crowd) {
        Crowd crowd(step.crowd->recipe);
        draw::Camera camera{.size = size};
        camera.fit(crowd.field(), 0.95);
        std::string counts;
        for (const auto method :
             answers ? step.crowd->methods : std::vector<broadphase::Method>{}) {
            counts +=
                fmt::format("{}: {} tests. ", info_of(method).id,
                            count_text(broadphase::find_pairs(crowd.shapes(), {method}).tests));
        }
        return to_svg(project(
                   play_frame(crowd, 0,
                              {.method = step.crowd->methods.front(), .keep_structure = true})
                       .drawing,
                   camera, {})) +
               element("p", counts);
    }
    const FigureOptions options{.size = size,
                                .a = step.a,
                                .b = step.b,
                                .variant = step.variants.front(),
                                .rival = step.map_rival(),
                                .map = step.shows("map"),
                                .construction = step.shows("construction"),
                                .minkowski = step.shows("minkowski"),
                                .answers = answers};
    return to_svg(scene_figure(step.scene, options)) +
           element("p", "The " + shapes_text(step.pair()) + ".");
}

std::string step_section(const LessonStep& step, std::size_t number, bool with_answers) {
    std::string html = "<section>" + element("h2", fmt::format("{}. {}", number, step.title)) +
                       element("p", step.text) +
                       step_figure(step, with_answers || (!step.quiz && !step.task));
    if (const std::optional<Quiz>& question = step.quiz) {
        html += "<aside>" + element("p", fmt::format("Question: {} ({})", question->ask,
                                                     joined_text(choices_for(step), " / ")));
        if (with_answers)
            html += element("p", fmt::format("Answer: {}. {}", question->answer, question->why));
        html += "</aside>";
    }
    if (const std::optional<Task>& task = step.task) {
        html += "<aside>" + element("p", "Task: " + task->ask);
        if (with_answers && task->solution) {
            html += element(
                "p", "Answer: one place for its centre is " + brief_text(*task->solution, 9) + ".");
        }
        html += "</aside>";
    }
    return html + "</section>\n";
}

}  // namespace

std::string gradebook_csv(std::span<const Grade> grades) {
    std::string csv = "name,cases,wrong,percent,passed,error,faults\r\n";
    for (const Grade& grade : grades) {
        std::vector<std::string> faults;
        for (const FaultGroup& fault : grade.faults)
            faults.push_back(fmt::format("{} ({})", fault.kind, fault.count));
        csv += fmt::format("{},{},{},{:.1f},{},{},{}\r\n", csv_field(grade.name), grade.cases,
                           grade.wrong, percent_right(grade), grade.passed() ? "yes" : "no",
                           csv_field(grade.error), csv_field(joined_text(faults, "; ")));
    }
    return csv;
}

std::string grade_report(std::span<const Grade> grades, const std::string& title) {
    std::string table = "<table><tr><th>Submission</th><th>Right</th><th>Wrong</th></tr>\n";
    std::string details;
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const Grade& grade = grades[i];
        table += fmt::format(
            "<tr><td><a href=\"#s{}\">{}</a></td><td>{:.1f}%</td><td>{} of {}</td></tr>\n", i,
            xml_escaped(grade.name), percent_right(grade), grade.wrong, grade.cases);
        details += fmt::format("<h2 id=\"s{}\">{}</h2>\n", i, xml_escaped(grade.name));
        if (grade.passed()) details += element("p", "Every case is right.");
        if (!grade.error.empty()) details += "<aside>" + element("p", grade.error) + "</aside>";
        if (!grade.remark.empty()) details += element("p", "Note: " + grade.remark + '.');
        for (const FaultGroup& fault : grade.faults)
            details += fault_section(fault, *grade.question);
    }
    return page(title, table + "</table>\n" + details);
}

std::string handout(const Lesson& lesson, bool with_answers) {
    std::string body;
    for (std::size_t i = 0; i < lesson.steps.size(); ++i)
        body += step_section(lesson.steps[i], i + 1, with_answers);
    return page(lesson.title, body);
}

}  // namespace graze::classroom
