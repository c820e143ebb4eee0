// The JSON of a `scene` block, which is also a step of a lesson in JSON.
#include <algorithm>

#include <fmt/format.h>

#include "graze/classroom/lesson_readers.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

std::string one_of(const JsonNode& node, const std::vector<std::string>& words) {
    return words[index_among(node, words)];
}

LessonCrowd crowd_from(const JsonNode& node) {
    LessonCrowd crowd{{.count = static_cast<std::size_t>(whole_number(node.at("count"), 2, 5000))}};
    if (const JsonNode* layout = node.find("layout")) {
        crowd.recipe.layout = static_cast<Layout>(
            index_among(*layout, {"uniform", "clusters", "column", "row", "outlier"}));
    }
    const std::vector<std::string> ids = broadphase::method_ids();
    for (const JsonNode& method : node.at("methods").array())
        crowd.methods.push_back(broadphase::all_methods.at(index_among(method, ids)));
    if (crowd.methods.empty()) node.at("methods").fail("name at least one");
    return crowd;
}

/// A script's name, or "ID", or "ID float", or "ID double".
Variant variant_from(const JsonNode& node, const Pair& pair, const AlgorithmList& scripts) {
    if (const auto script = find_algorithm(node.string(), scripts)) {
        if (!script->fits(pair)) node.fail("this script does not fit the scene's first two shapes");
        return Variant(script);
    }
    const std::string words = lower_case(trimmed(node.string()));
    const std::string id = words.substr(0, words.find(' '));
    const auto algorithm = find_algorithm(id);
    if (!algorithm)
        node.fail("no algorithm is called " + json_quoted(id) + "; `graze list` shows them all");
    if (!algorithm->fits(pair)) node.fail(id + " does not fit the scene's first two shapes");
    if (words == id) return Variant(algorithm);
    const std::string_view precision = trimmed(std::string_view(words).substr(id.size()));
    if (precision != "float" && precision != "double")
        node.fail("only float or double may follow an id");
    return Variant(algorithm, precision == "float" ? Precision::float32 : Precision::float64);
}

bool is_left_out(const JsonNode& id, const LessonScripts& scripts) {
    return scripts.left_out.contains(lower_case(trimmed(id.string()))) &&
           !find_algorithm(id.string(), scripts.loaded);
}

void read_scene(const JsonNode& node, const LessonStep* previous, const LessonScripts& scripts,
                LessonStep& step) {
    if (node.find("scene") == nullptr && previous != nullptr && previous->has_a_scene()) {
        step.scene = previous->scene;
    } else {
        step.scene = scene_from(node.at("scene"));
        if (step.scene.bodies.size() < 2) node.at("scene").fail("a step needs at least two shapes");
    }
    if (step.exercise) return;  // The reader's own code is its algorithm.
    const JsonNode& ids = node.at("algorithms");
    for (const JsonNode& id : ids.array()) {
        if (!is_left_out(id, scripts))
            step.variants.push_back(variant_from(id, step.pair(), scripts.loaded));
    }
    if (ids.array().empty() || ids.array().size() > 6) ids.fail("name one to six");
    if (const JsonNode* overlays = node.find("show")) {
        for (const JsonNode& overlay : overlays->array())
            step.overlays.insert(one_of(overlay, {"map", "construction", "minkowski", "times"}));
    }
}

std::vector<std::string> choices_for(const LessonStep& step, const std::string& about) {
    if (about == "hit") return {"yes", "no"};
    if (about == "relation") return {"separate", "touching", "overlapping"};
    if (about == "verdict") return {"right", "missed", "phantom"};
    if (about == "side") return {"top", "bottom", "right", "left", "none"};
    std::vector<std::string> choices;
    for (const Variant& variant : step.variants)
        choices.push_back(variant->id.substr(variant->id.find('/') + 1));
    for (const auto method : step.crowd ? step.crowd->methods : std::vector<broadphase::Method>{})
        choices.emplace_back(info_of(method).id);
    return choices;
}

Quiz quiz_from(const JsonNode& node, const LessonStep& step) {
    const std::vector<std::string> subjects =
        step.crowd
            ? std::vector<std::string>{"fewest-tests"}
            : std::vector<std::string>{"hit", "relation", "verdict", "side", "fewest-operations"};
    Quiz quiz{.ask = literal_prose(node.at("ask").string()),
              .why = literal_prose(node.string_or("why")),
              .about = one_of(node.at("about"), subjects)};
    const auto is_script = [](const Variant& variant) { return variant->is_foreign(); };
    if (quiz.about == "fewest-operations" && std::ranges::any_of(step.variants, is_script))
        node.at("about").fail("a script's operations cannot be counted");
    quiz.choices = choices_for(step, quiz.about);
    quiz.answer = one_of(node.at("answer"), quiz.choices);
    return quiz;
}

Task task_from(const JsonNode& node) {
    Task task{literal_prose(node.at("ask").string()),
              one_of(node.at("goal"), {"wrong", "missed", "phantom", "disagree", "separate",
                                       "touching", "overlapping"})};
    if (const JsonNode* solution = node.find("solution")) task.solution = vec_from(*solution);
    return task;
}

}  // namespace

std::size_t index_among(const JsonNode& node, const std::vector<std::string>& words) {
    const auto found = std::find(words.begin(), words.end(), lower_case(trimmed(node.string())));
    if (found == words.end()) node.fail("expected one of " + joined_text(words, ", "));
    return static_cast<std::size_t>(found - words.begin());
}

int whole_number(const JsonNode& node, int low, int high) {
    const double value = node.number();
    if (value < low || value > high || value != std::round(value))
        node.fail(fmt::format("expected a whole number from {} to {}", low, high));
    return static_cast<int>(value);
}

void read_scene_or_crowd(const JsonNode& node, const LessonStep* previous,
                         const LessonScripts& scripts, LessonStep& step) {
    if (const JsonNode* crowd = node.find("crowd")) {
        step.crowd = crowd_from(*crowd);
    } else {
        read_scene(node, previous, scripts, step);
    }
}

void read_quiz_and_task(const JsonNode& node, const LessonScripts& scripts, LessonStep& step) {
    if (step.exercise || (!step.crowd && is_left_out(node.at("algorithms").array()[0], scripts)))
        return;
    if (const JsonNode* quiz = node.find("question"))
        step.quizzes.insert(step.quizzes.begin(), quiz_from(*quiz, step));
    if (const JsonNode* task = step.crowd ? nullptr : node.find("task"))
        step.tasks.insert(step.tasks.begin(), task_from(*task));
}

std::shared_ptr<const Algorithm> load_lesson_script(const Source& source, code::Setting setting) {
    // Whatever its name, it must run in the sandbox.
    setting.language = code::Language::lua;
    setting.is_from_a_lesson = true;
    Algorithm script = *code::load(source, setting);
    script.summary = "This script is part of the lesson.";
    return std::make_shared<const Algorithm>(std::move(script));
}

}  // namespace graze::classroom
