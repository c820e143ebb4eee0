#include <fmt/format.h>

#include "graze/algorithms/catalogue.hpp"
#include "graze/classroom/lesson.hpp"
#include "graze/classroom/lesson_parts.hpp"
#include "graze/code/run/script.hpp"
#include "graze/io/input_error.hpp"
#include "graze/io/json_reader.hpp"
#include "graze/questions/sampling/generate.hpp"
#include "graze/scene/shape_json.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"

namespace graze::classroom {
namespace {

/// A lesson is written in the first format unless it holds a script or a rotated box.
constexpr int newest_lesson_format = 2;

std::size_t index_among(const JsonNode& node, const std::vector<std::string>& words) {
    const auto found = std::find(words.begin(), words.end(), lower_case(trimmed(node.string())));
    if (found == words.end()) node.fail("expected one of " + joined_text(words, ", "));
    return static_cast<std::size_t>(found - words.begin());
}

std::string one_of(const JsonNode& node, const std::vector<std::string>& words) {
    return words[index_among(node, words)];
}

int whole_number(const JsonNode& node, int low, int high) {
    const double value = node.number();
    if (value < low || value > high || value != std::round(value))
        node.fail(fmt::format("expected a whole number from {} to {}", low, high));
    return static_cast<int>(value);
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

code::Pins reading_in(const JsonNode& script) {
    try {
        return code::parse_pins(script.string_or("reading"));
    } catch (const InputError& error) {
        script.at("reading").fail(error.what());
    }
}

/// The lesson's own scripts. It holds their code, so that it opens on any machine.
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
        const script::Setting setting{
            .types = types,
            .question = questions::all()[index_among(question, questions::ids())],
            .touching = node.at("touching").boolean(),
            .corrections = reading_in(node),
            // Whatever its name, it must run in the sandbox.
            .language = code::Language::lua,
            .is_from_a_lesson = true};
        try {
            Algorithm script = *script::load(source, setting);
            script.summary = "This script is part of the lesson.";
            scripts.push_back(std::make_shared<const Algorithm>(std::move(script)));
        } catch (const InputError& error) {
            node.at("lua").fail(error.what());
        }
    }
    return scripts;
}

std::string script_text(const Algorithm& script) {
    std::vector<std::string> lines;
    for (const std::string_view line : split_lines(script.runner->source(script.file)))
        lines.push_back(json_quoted(line));
    if (script::understanding_of(script)->language != code::Language::lua) {
        throw InputError(
            "A lesson can hold a function in Lua, and no other language. Share this view as a link "
            "instead.");
    }
    const PairTypes types = script.types().value();
    return fmt::format(R"(
"scripts": [{{"name": {}, "pair": "{}-{}", "question": "{}", "touching": {},
  "reading": {}, "lua": [
  {}]}}],
)",
                       json_quoted(script.name), name_of(types.a), name_of(types.b),
                       script.asks().words.id, script.touching,
                       json_quoted(script::understanding_of(script)->pins.text()),
                       joined_text(lines, ",\n  "));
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

void read_stage(const JsonNode& node, const LessonStep* previous, const AlgorithmList& scripts,
                LessonStep& step) {
    if (node.find("scene") == nullptr && previous != nullptr && previous->has_a_scene()) {
        step.scene = previous->scene;
    } else {
        step.scene = scene_from(node.at("scene"));
        if (step.scene.bodies.size() < 2) node.at("scene").fail("a step needs at least two shapes");
    }
    if (step.slide.exercise) return;  // The reader's own code is its algorithm.
    for (const JsonNode& id : node.at("algorithms").array())
        step.variants.push_back(variant_from(id, step.pair(), scripts));
    if (step.variants.empty() || step.variants.size() > 6)
        node.at("algorithms").fail("name one to six");
    if (const JsonNode* overlays = node.find("show")) {
        for (const JsonNode& overlay : overlays->array())
            step.overlays.insert(one_of(overlay, {"map", "construction", "minkowski", "times"}));
    }
    if (const JsonNode* task = node.find("task")) {
        step.task = {task->at("ask").string(),
                     one_of(task->at("goal"), {"wrong", "missed", "phantom", "disagree", "separate",
                                               "touching", "overlapping"})};
        if (const JsonNode* solution = task->find("solution"))
            step.task->solution = vec_from(*solution);
    }
}

/// Each line is a paragraph, and is Markdown.

}  // namespace

void read_setting(const JsonNode& node, const LessonStep* previous, const AlgorithmList& scripts,
                  LessonStep& step) {
    if (const JsonNode* crowd = node.find("crowd")) {
        step.crowd = crowd_from(*crowd);
    } else {
        read_stage(node, previous, scripts, step);
    }
    if (const JsonNode* question = step.slide.exercise ? nullptr : node.find("question")) {
        const std::vector<std::string> subjects =
            step.crowd ? std::vector<std::string>{"fewest-tests"}
                       : std::vector<std::string>{"hit", "relation", "verdict", "side",
                                                  "fewest-operations"};
        step.quiz = {question->at("ask").string(), one_of(question->at("about"), subjects), "",
                     question->string_or("why")};
        const auto is_script = [](const Variant& variant) { return variant->is_foreign(); };
        if (step.quiz->about == "fewest-operations" &&
            std::any_of(step.variants.begin(), step.variants.end(), is_script))
            question->at("about").fail("a script's operations cannot be counted");
        step.quiz->answer = one_of(question->at("answer"), choices_for(step));
    }
}

bool is_lesson(const Source& source) {
    constexpr std::size_t largest_lesson = 4'000'000;
    return source.text.size() < largest_lesson &&
           (is_markdown_lesson(source) ||
            lower_case(source.text).find("\"graze_lesson\"") != std::string::npos);
}

Lesson parse_lesson(Source source) {
    if (source.is_garbled()) source.fail_as_garbled();
    if (is_markdown_lesson(source)) return parse_markdown_lesson(source);
    const JsonNode root = parse_json_document(source);
    const JsonNode& version = root.at("graze_lesson");
    if (version.number() != 1 && version.number() != newest_lesson_format) {
        version.fail(fmt::format("this Graze reads lesson formats 1 and 2, and this file is {}",
                                 version.number() > 1 ? "newer" : "not that"));
    }
    Lesson lesson{root.at("title").string()};
    if (const JsonNode* minutes = root.find("minutes"))
        lesson.minutes = whole_number(*minutes, 1, 600);
    const AlgorithmList scripts = scripts_in(root);
    const JsonNode& steps = root.at("steps");
    if (steps.array().empty() || steps.array().size() > 200)
        steps.fail("a lesson has 1 to 200 steps");
    for (const JsonNode& node : steps.array()) {
        LessonStep step{node.string_or("title"), node.at("text").string()};
        step.slide.text = literal_prose(step.text);
        read_setting(node, lesson.steps.empty() ? nullptr : &lesson.steps.back(), scripts, step);
        lesson.steps.push_back(std::move(step));
    }
    return lesson;
}

std::string lesson_text(const LessonStep& step, bool says_hit) {
    std::vector<Body> bodies{step.scene.bodies.at(step.a), step.scene.bodies.at(step.b)};
    for (std::size_t i = 0; i < step.scene.bodies.size() && bodies.size() < 200; ++i) {
        if (i != step.a && i != step.b) bodies.push_back(step.scene.bodies[i]);
    }
    std::vector<std::string> shapes(bodies.size());
    std::transform(bodies.begin(), bodies.end(), shapes.begin(),
                   [](const Body& body) { return json_of(body).text(); });
    const Variant& variant = step.variants.front();
    const bool is_script = variant->is_foreign();
    const bool needs_newest =
        is_script || std::any_of(bodies.begin(), bodies.end(), [](const Body& body) {
            return type_of(body.shape) == ShapeType::obb;
        });
    const std::string named =
        is_script ? variant->name
                  : fmt::format("{} {}", variant->id, name_of(variant.tuning.precision));
    return fmt::format(
        R"({{"graze_lesson": {}, "title": "My lesson", "minutes": 5,{}"steps": [
  {{
    "title": "The first step",
    "text": "Edit this file and save it, and the window follows.",
    "scene": {{"y_axis": "{}", "shapes": [
      {}]}},
    "algorithms": [{}],
    "show": {},
    "question": {{"ask": "Will it say hit?", "about": "hit", "answer": "{}", "why": ""}}
  }}
]}}
)",
        needs_newest ? newest_lesson_format : 1, is_script ? script_text(*variant.algorithm) : " ",
        step.scene.y_up ? "up" : "down", joined_text(shapes, ",\n      "), json_quoted(named),
        JsonText::array_of(step.overlays).text(), says_hit ? "yes" : "no");
}

}  // namespace graze::classroom
