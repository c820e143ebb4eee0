#include <fmt/format.h>

#include "graze/classroom/lesson_readers.hpp"
#include "graze/questions/sampling/generate.hpp"

namespace graze::classroom {
namespace {

code::Pins reading_in(const JsonNode& script) {
    try {
        return code::parse_pins(script.string_or("reading"));
    } catch (const InputError& error) {
        script.at("reading").fail(error.what());
    }
}

AlgorithmList scripts_in(const JsonNode& root) {
    AlgorithmList scripts;
    const JsonNode* list = root.find("scripts");
    if (list == nullptr) return scripts;
    for (const JsonNode& node : list->array()) {
        Source source{node.at("name").string()};
        for (const JsonNode& line : node.at("lua").array()) source.text += line.string() + '\n';
        const JsonNode& question = node.at("question");
        const std::optional<PairTypes> types = pair_named(node.at("pair").string());
        if (!types) node.at("pair").fail("expected two kinds of shape, as in box-circle");
        const code::Setting setting{
            .types = types,
            .question = questions::all()[index_among(question, questions::ids())],
            .touching = node.at("touching").boolean(),
            .corrections = reading_in(node)};
        try {
            scripts.push_back(load_lesson_script(source, setting));
        } catch (const InputError& error) {
            node.at("lua").fail(error.what());
        }
    }
    return scripts;
}

}  // namespace

Lesson parse_json_lesson(Source& source) {
    const JsonNode root = parse_json_document(source);
    const JsonNode& version = root.at("graze_lesson");
    if (version.number() != 1 && version.number() != 2) {
        version.fail(fmt::format("this Graze reads lesson formats 1 and 2, and this file is {}",
                                 version.number() > 1 ? "newer" : "not that"));
    }
    Lesson lesson{root.at("title").string()};
    if (const JsonNode* minutes = root.find("minutes"))
        lesson.minutes = whole_number(*minutes, 1, 600);
    const LessonScripts scripts{scripts_in(root)};
    const JsonNode& steps = root.at("steps");
    if (steps.array().empty() || steps.array().size() > 200)
        steps.fail("a lesson has 1 to 200 steps");
    for (const JsonNode& node : steps.array()) {
        LessonStep step{.title = node.string_or("title"),
                        .words = literal_prose(node.at("text").string())};
        read_scene_or_crowd(node, lesson.steps.empty() ? nullptr : &lesson.steps.back(), scripts,
                            step);
        read_quiz_and_task(node, scripts, step);
        lesson.steps.push_back(std::move(step));
    }
    return lesson;
}

}  // namespace graze::classroom
