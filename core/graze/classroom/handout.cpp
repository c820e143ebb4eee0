#include <fmt/format.h>

#include <array>
#include "graze/analysis/wording.hpp"
#include "graze/classroom/html.hpp"
#include "graze/classroom/html_page.hpp"
#include "graze/classroom/listing.hpp"
#include "graze/draw/svg.hpp"
#include "graze/figures/scene_figure.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

constexpr Vec figure_size{620, 340};

/// xml_escaped() alone would make a space of each line's end.
std::string lines_html(std::string_view text, const std::string& line_end) {
    std::string html;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
         text.remove_prefix(end + 1))
        html += xml_escaped(text.substr(0, end)) + line_end;
    return html + xml_escaped(text);
}

std::string span_html(const Span& span) {
    constexpr std::array tags{"span", "b", "i", "code", "span"};
    std::string text = lines_html(span.text, "<br>");
    if (!span.role && (span.style == Span::Style::plain || span.style == Span::Style::formula))
        return text;
    const draw::Colour ink = colour_of(span.role.value_or(draw::Role::text), draw::Theme::light);
    return fmt::format("<{0}{1}>{2}</{0}>", tags.at(static_cast<std::size_t>(span.style)),
                       span.role ? fmt::format(" style=\"color:#{:02x}{:02x}{:02x}\"", ink.red,
                                               ink.green, ink.blue)
                                 : "",
                       text);
}

std::string prose_html(const Prose& prose) {
    std::string html;
    for (const Block& block : prose) {
        std::string words;
        for (const Span& span : block.spans) words += span_html(span);
        switch (block.kind) {
            case Block::Kind::paragraph: html += "<p>" + words + "</p>\n"; break;
            case Block::Kind::heading: html += "<h3>" + words + "</h3>\n"; break;
            case Block::Kind::item:
                html +=
                    fmt::format("<p style=\"margin:.2em 0 .2em 2em;text-indent:-1em\">{} {}</p>\n",
                                xml_escaped(block.tag), words);
                break;
            case Block::Kind::formula: html += "<p class=\"formula\">" + words + "</p>\n"; break;
            case Block::Kind::code:
                html += "<pre><code>" + lines_html(block.code, "\n") + "</code></pre>\n";
                break;
        }
    }
    return html;
}

std::string crowd_figure(const LessonCrowd& wanted, bool answers) {
    Crowd crowd(wanted.recipe);
    draw::Camera camera{.size = figure_size};
    camera.fit(crowd.field(), 0.95);
    std::string counts;
    for (const auto method : answers ? wanted.methods : std::vector<broadphase::Method>{}) {
        counts += fmt::format("{}: {} tests. ", info_of(method).id,
                              count_text(broadphase::find_pairs(crowd.shapes(), {method}).tests));
    }
    return to_svg(project(
               play_frame(crowd, 0, {.method = wanted.methods.front(), .keep_structure = true})
                   .drawing,
               camera, {})) +
           element("p", counts);
}

std::string step_figure(const LessonStep& step, const LivePicture& picture, bool answers) {
    if (step.crowd) return crowd_figure(*step.crowd, answers);
    if (step.has_a_picture()) {
        draw::Camera camera{.size = figure_size};
        camera.fit(picture.view, 0.9);
        return to_svg(project(picture.drawing, camera, {.font_size = 15}));
    }
    if (step.variants.empty()) return "";
    const FigureOptions options{.size = figure_size,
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

std::string aside(const std::string& html) {
    return "<aside>" + html + "</aside>\n";
}

std::string code_html(const std::string& code) {
    return prose_html({{Block::Kind::code, {}, "", code}});
}

/// Paper cannot be dragged, so each task says where it is to be done.
std::string things_to_do(const LessonStep& step, const LivePicture& picture, bool with_answers,
                         code::Language language) {
    const auto shown = [&picture](const Prose& prose) {
        return prose_html(filled_in(prose, picture));
    };
    const auto answer = [with_answers](const std::string& html) {
        return with_answers ? html : "";
    };
    std::string html;
    for (const Quiz& quiz : step.quizzes) {
        html += aside(shown(quiz.ask) +
                      (quiz.choices.empty() ? "" : element("p", joined_text(quiz.choices, " / "))) +
                      answer(element("p", "Answer: " + quiz.answer + '.') + shown(quiz.why)));
    }
    for (const Task& task : step.tasks) {
        const std::string solution =
            task.solution
                ? element("p", "Answer: one such place is " + brief_text(*task.solution, 9) + '.')
                : "";
        html += aside(element("p", "To try on screen:") + shown(task.ask) + answer(solution));
    }
    if (const std::optional<Exercise>& exercise = step.exercise) {
        html += code_html(exercise->starter_in(language));
        if (const std::optional<std::string> code = exercise->solution_in(language))
            html += answer(aside(element("p", "Answer:") + code_html(*code)));
    }
    return html;
}

}  // namespace

std::string handout(const Lesson& lesson, bool with_answers, code::Language language) {
    std::string body;
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const LessonStep& step = lesson.steps[i];
        const LivePicture picture = run_picture(step.picture, {}, with_answers);
        const std::string words = prose_html(filled_in(in_language(step.words, language), picture));
        // Verdicts would give away a question, or a task in a scene.
        const bool asks = !step.quizzes.empty() || (!step.tasks.empty() && !step.tasks[0].done);
        body += "<section>" + element("h2", fmt::format("{}. {}", i + 1, step.title)) + words +
                step_figure(step, picture, with_answers || !asks) +
                things_to_do(step, picture, with_answers, language) + "</section>\n";
    }
    return html_page(lesson.title, body);
}

}  // namespace graze::classroom
