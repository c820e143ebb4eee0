// The lessons that Graze writes, all in Markdown.
#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "graze/classroom/lesson.hpp"
#include "graze/code/run/code_reading.hpp"
#include "graze/io/input_error.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

std::string fenced(const std::string& kind, const std::string& text) {
    // Longer than any run of backticks in the text, so that the text cannot close it.
    std::string fence = "```";
    while (text.find(fence) != std::string::npos) fence += '`';
    return fmt::format("\n{0}{1}\n{2}{3}{0}\n", fence, kind, text,
                       text.ends_with('\n') ? "" : "\n");
}

std::string first_step(const std::string& lesson_title, const std::string& title,
                       const std::string& words) {
    return fmt::format("---\ngraze_lesson: 3\n---\n# {}\n\n## {}\n\n{}\n", printable(lesson_title),
                       printable(title), words);
}

/// As it will be read from the line that opens its block.
std::string name_on_a_fence(const Algorithm& script) {
    std::string name(trimmed(with_plain_spaces(printable(script.name))));
    for (std::size_t at = 0; (at = name.find("  ", at)) != std::string::npos;) name.erase(at, 1);
    return name;
}

/// Its pin line comes last, so it overrules any other and leaves the lines their numbers.
std::string algorithm_block(const Algorithm& script) {
    const code::CodeReading& read = *code::code_reading_of(script);
    if (read.language != code::Language::lua) {
        throw InputError(
            "A lesson can hold a function in Lua, and no other language. Share this view as a link "
            "instead.");
    }
    const code::Pins stated{
        .types = script.types(), .question = &script.asks(), .touching = script.touching};
    const std::string pins = pin_line(read.language, stated.overlaid(read.pins).text()) + '\n';
    std::string lua;
    for (const std::string_view line : split_lines(script.runner->source(script.file)))
        lua += std::string(line) + '\n';
    return fenced("lua algorithm " + name_on_a_fence(script),
                  lua.ends_with(pins) ? lua : lua + pins);
}

}  // namespace

std::string usual_wording(const Exercise& exercise) {
    const Question& question = *exercise.question;
    const bool has_a_rule = !question.touch_rule() && exercise.touching != TouchRule::either;
    return fmt::format("Write a function of a {}, **a**, and {}{}, **b**. {} It must return {}.{}",
                       noun_for(exercise.types.a), is_solid(exercise.types.b) ? "" : "a ",
                       noun_for(exercise.types.b), question.words.asks, question.words.returns,
                       !has_a_rule ? ""
                       : exercise.touching == TouchRule::hit
                           ? " Shapes that only touch count as meeting."
                           : " Shapes that only touch do not count as meeting.");
}

std::string assignment_text(const std::string& title, const std::string& wording,
                            const Exercise& exercise) {
    std::string keys = fmt::format("pair: {}\nquestion: {}\n", code::pair_id(exercise.types),
                                   exercise.question->words.id);
    if (!exercise.question->touch_rule()) {
        keys += fmt::format("touching: {}\n",
                            touch_rule_names.at(static_cast<std::size_t>(exercise.touching)));
    }
    // Stored progress is filed under a hash of this text, so its bytes must not change.
    std::string text = first_step(title, title, wording) + fenced("exercise", keys);
    for (const auto& [language, code] : exercise.starters)
        text += fenced(language + " starter", code);
    return text;
}

std::string new_lesson_text(const LessonStep& step, bool says_hit) {
    std::vector<Body> bodies{step.scene.bodies.at(step.a), step.scene.bodies.at(step.b)};
    for (std::size_t i = 0; i < step.scene.bodies.size() && bodies.size() < 200; ++i) {
        if (i != step.a && i != step.b) bodies.push_back(step.scene.bodies[i]);
    }
    std::vector<std::string> shapes(bodies.size());
    std::transform(bodies.begin(), bodies.end(), shapes.begin(),
                   [](const Body& body) { return json_of(body).text(); });
    const Variant& variant = step.variants.front();
    const bool is_script = variant->is_foreign();
    const std::string name =
        is_script ? name_on_a_fence(*variant.algorithm)
                  : fmt::format("{} {}", variant->id, name_of(variant.tuning.precision));
    const std::string scene = fmt::format(
        R"({{"scene": {{"y_axis": "{}", "shapes": [
  {}]}},
 "algorithms": [{}],
 "show": {},
 "question": {{"ask": "Will it say hit?", "about": "hit", "answer": "{}", "why": ""}}}})",
        step.scene.y_up ? "up" : "down", joined_text(shapes, ",\n  "), json_quoted(name),
        JsonText::array_of(step.overlays).text(), says_hit ? "yes" : "no");
    return first_step("My lesson", "The first step",
                      "Edit this file and save it, and the window follows.") +
           (is_script ? algorithm_block(*variant.algorithm) : "") + fenced("scene", scene);
}

std::string without_solutions(std::string_view markdown) {
    std::string kept;
    std::string_view fence;
    bool is_a_solution = false;
    for (const std::string_view whole : split_lines(markdown)) {
        const std::string_view line = trimmed(whole);
        const bool closes = !fence.empty() && line == fence;
        if (fence.empty() && (line.starts_with("```") || line.starts_with("~~~"))) {
            fence = line.substr(0, line.find_first_not_of(line.front()));
            const std::string words = lower_case(with_plain_spaces(line)) + ' ';
            is_a_solution = words.find(" solution ") != std::string::npos &&
                            words.find(" algorithm ") == std::string::npos;
        }
        if (!is_a_solution) kept += std::string(whole) + '\n';
        if (!closes) continue;
        fence = {};
        is_a_solution = false;
    }
    return kept;
}

}  // namespace graze::classroom
