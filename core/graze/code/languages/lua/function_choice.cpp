#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "graze/code/languages/lua/lua.hpp"
#include "graze/code/languages/lua/statements.hpp"
#include "graze/code/read/plan_maker.hpp"
#include "graze/code/run/function_labels.hpp"

namespace graze::code {
namespace {

/// As in `collide = test`, or `return with_logging(test)` at the end of a file.
bool makes_collide_as_it_runs(const Outline& outline) {
    const Tokens& tokens = outline.tokens;
    for (const LuaStatement& statement : LuaSyntax(tokens).statements) {
        if (statement.parent || statement.all.begin >= outline.own_tokens) continue;
        const std::size_t value = statement.values.begin;
        if (tokens[statement.all.begin] == "return"
                ? tokens[value + 1] == "(" && tokens[value] != "setmetatable"
                : statement.targets.size() == 1 &&
                      tokens[statement.targets[0].end - 1] == "collide")
            return true;
        if (tokens[statement.all.begin] == "return" && tokens[value] == "{" &&
            tokens.find(tokens.inside(value), " collide ") < tokens.partner(value))
            return true;
    }
    return false;
}

/// Whether its parameters cannot be two shapes and a motion.
bool takes_more(const Function& function) {
    const std::vector<Variable>& all = function.parameters;
    const bool ends_with_a_list = all.size() == 3 && all.back().is_listed;
    return (all.size() > 3 || ends_with_a_list) && all.front().members.empty();
}

bool is_one_named_test(std::span<const Function> functions) {
    return functions.size() == 1 && functions[0].parameters.size() >= 2 &&
           !functions[0].path.empty();
}

bool is_among_solids(const Wishes& wishes) {
    return (wishes.question != nullptr && wishes.question->is_about_movers()) ||
           (wishes.types && (is_solid(wishes.types->a) || is_solid(wishes.types->b)));
}

/// Lua may define `collide(a, b)` in any way at all. Such a function may have
/// no plans.
Choice lua_function_in(const Program& program, const Expectation& expected) {
    const Wishes& wishes = expected.wishes;
    const Outline& outline = program.outline;
    // A link pins the name that was found, which is "collide" for a function that has none.
    const bool is_pinned = !wishes.pins.function.empty() && wishes.pins.function != "collide";
    const std::span own(outline.functions.begin(),
                        std::ranges::find(outline.functions, true, &Function::is_elsewhere));
    const auto collide = std::ranges::find_if(own, [&](const Function& function) {
        return is_labelled(function, is_pinned ? wishes.pins.function : "collide");
    });
    const bool is_made_at_run_time =
        !is_pinned && collide == own.end() && makes_collide_as_it_runs(outline);
    Choice choice{.function = {.name = "collide", .line = 1}, .functions = {"collide"}};
    // No helper may stand in for a global `collide`, whatever that takes.
    Wishes narrowed = wishes;
    if (wishes.pins.function.empty() && collide != own.end() && collide->is_exported &&
        collide->path == "collide" && outline.tokens[outline.own_tokens - 2] != "return")
        narrowed.pins.function = "collide";
    try {
        if (!is_made_at_run_time)
            choice = choose_function(program, narrowed, expected.likely_question);
    } catch (const InputError& error) {
        const auto* refusal = dynamic_cast<const NotJudged*>(&error);
        if (refusal != nullptr && refusal->reading) throw;
        if (is_among_solids(wishes)) throw;
        // Only a function of two shapes, whose types are known, can be given a scene's keys.
        if (is_pinned && (collide == own.end() || collide->parameters.size() < 2 ||
                          (!wishes.types && !wishes.likely)))
            throw;
        const auto is_a_method = [](const Function& function) { return !function.owner.empty(); };
        if (collide == own.end() && std::ranges::any_of(own, is_a_method)) throw;
        // Lua's own message about a syntax error is the better one.
        if (is_one_named_test(own)) choice = {own[0], {}, {own[0].full_name()}};
        if (collide != own.end()) choice.function = *collide;
        if (collide != own.end() ? takes_more(*collide)
                                 : is_pinned || std::ranges::any_of(own, takes_more))
            throw;
    }
    return choice;
}

/// For `collide(a, b, motion)`.
Plan scene_shapes_plan(PairTypes types, bool with_motion) {
    const Outline nothing = outline_of("", Language::lua);
    const std::set<std::string> no_members;
    PlanMaker maker(nothing, no_members, {types.a, types.b}, false);
    std::vector<Argument> arguments{maker.scene_shape(0), maker.scene_shape(1)};
    if (with_motion) {
        arguments.push_back(
            vector_argument(nothing, {}, {0, Part::motion, 0}, {0, Part::motion, 1}));
    }
    Plan plan = maker.finish(std::nullopt, std::move(arguments));
    plan.labels = {{"The first argument", 0}, {"The second", 1}};
    plan.has_motion = with_motion;
    plan.takes_scene_shapes = true;
    return plan;
}

}  // namespace

Choice choose_in_lua(const Program& program, const Expectation& expected) {
    const Wishes& wishes = expected.wishes;
    Choice choice = lua_function_in(program, expected);
    std::vector<Plan>& plans = choice.plans;
    if (!plans.empty() && plans.front().piece_row) return choice;
    const bool names_tell = !plans.empty() && plans.front().has_evidence;
    const std::optional<PairTypes> types =
        wishes.types || !names_tell ? (wishes.types ? wishes.types : wishes.likely)
                                    : PairTypes{plans.front().types[0], plans.front().types[1]};
    const bool is_plain =
        !choice.function.receiver &&
        (plans.empty() || std::ranges::all_of(std::span(plans.front().arguments).first(2),
                                              [](const Argument& argument) {
                                                  return argument.form != Argument::Form::number;
                                              }));
    const bool takes_two =
        choice.function.parameters.size() <= 2 || plans.empty() || plans.front().has_motion ||
        (choice.function.name == "collide" && (choice.function.parameters.size() == 3 ||
                                               choice.function.parameters[2].name == "motion"));
    // A shape with a scene's keys is no list, and a loop over one would quietly do nothing.
    const bool takes_a_list =
        !plans.empty() &&
        std::ranges::any_of(choice.function.parameters,
                            [](const Variable& parameter) {
                                return parameter.is_listed && parameter.members.empty();
                            }) &&
        choice.function.name != "collide";
    if (takes_a_list) return choice;
    const bool is_pinned_otherwise = wishes.pins.any_shapes || wishes.pins.settled != Doubts() ||
                                     (types && wishes.pins.first.value_or(types->a) != types->a);
    if (!types || is_solid(types->a) || is_solid(types->b) || !is_plain || !takes_two ||
        (is_pinned_otherwise && !plans.empty()))
        return choice;
    const double cost = plans.empty() ? 0 : plans.front().cost;
    for (const bool with_motion : {true, false}) {
        plans.insert(plans.begin(), scene_shapes_plan(*types, with_motion));
        plans.front().cost = cost;
        plans.front().has_evidence = true;
    }
    return choice;
}

}  // namespace graze::code
