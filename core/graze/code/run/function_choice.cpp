#include "graze/code/run/function_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "graze/code/languages/support.hpp"
#include "graze/code/read/needs.hpp"
#include "graze/code/read/vocabulary.hpp"
#include "graze/code/run/bindings.hpp"
#include "graze/code/run/code_reading.hpp"
#include "graze/code/run/function_labels.hpp"
#include "graze/text/format.hpp"

namespace graze::code {
namespace {

struct Candidate {
    const Function* function;
    std::vector<Plan> plans;
    double cost = 0;
};

/// A function that cannot be judged as it stands.
struct Refusal {
    const Function* function;
    std::string cause;
};

bool calls(const Outline& outline, const Function& caller, const Function& called) {
    return caller.name != called.name && calls(outline, caller, called.name);
}

std::size_t input_count(const Function& function) {
    return function.parameters.size() + (function.receiver ? 1 : 0);
}

bool gives_something_back(const Program& program, const Candidate& candidate) {
    const Plan& plan = candidate.plans.front();
    return returns_something(program, *candidate.function) || plan.doubts.has(Doubt::body) ||
           (plan.moves_a_shape &&
            question_in_name(candidate.function->name) != &questions::move()) ||
           std::ranges::any_of(plan.arguments, &Argument::is_an_output) ||
           std::ranges::count(plan.arguments, Argument::Form::result, &Argument::form) > 0;
}

/// Its last line is a comparison that goes nowhere, so only the word `return` is missing.
bool ends_in_a_lost_test(const Tokens& tokens, const Function& function) {
    Stretch last{function.body.end - 1, function.body.end};
    while (last.begin > function.body.begin &&
           (tokens.is_any(last.begin, " } ") || !tokens.starts_a_line(last.begin)))
        --last.begin;
    return tokens.find(last, " < <= > >= ") < last.end &&
           tokens.find(last, " if while for = += -= ") == last.end;
}

/// The one function that nothing else in the file calls, if there is just one, and it answers for
/// two things. A paste is mostly such a function, with its helpers.
const Function* sole_root(const Program& program) {
    constexpr std::size_t most_in_a_paste = 12;
    std::span<const Function> all = program.outline.functions;
    all = all.first(
        static_cast<std::size_t>(std::ranges::find_if(all, &Function::is_elsewhere) - all.begin()));
    if (all.size() > most_in_a_paste) return nullptr;
    std::vector<const Function*> roots;
    for (const Function& function : all) {
        const auto calls_it = [&](const Function& other) {
            return calls(program.outline, other, function);
        };
        if (std::ranges::none_of(all, calls_it)) roots.push_back(&function);
    }
    const bool is_one = roots.size() == 1;
    return is_one && input_count(*roots[0]) >= 2 && returns_something(program, *roots[0]) ? roots[0]
                                                                                          : nullptr;
}

/// It works on the game's own variables, or moves a shape and does not say why.
bool is_a_part_of_the_game(const Program& program, const Candidate& candidate) {
    const Plan& plan = candidate.plans.front();
    const auto is_a_whole_shape = [](const Argument& outer) { return !outer.parts.empty(); };
    return std::ranges::any_of(plan.outer, is_a_whole_shape) ||
           (plan.moves_a_shape && !returns_something(program, *candidate.function) &&
            question_in_name(candidate.function->name) != &questions::push());
}

/// Lower for the function that the file is more likely to be about.
double cost_of(const Program& program, const Candidate& candidate,
               const std::vector<Candidate>& all, const Question* asked) {
    const Function& function = *candidate.function;
    const Plan& plan = candidate.plans.front();
    const Question* suggested = question_in_name(function.name);
    const bool is_a_helper = std::ranges::any_of(all, [&](const Candidate& other) {
        return calls(program.outline, *other.function, function) &&
               gives_something_back(program, other) && !is_a_part_of_the_game(program, other);
    });
    const Tokens& tokens = program.outline.tokens;
    const std::size_t end = program.outline.own_tokens;
    const bool ends_the_file = tokens[end - 2] == "return" && tokens[end - 1] == function.path &&
                               support_for(program.language).grammar.has_scripts;
    return plan.cost / 2 - (ends_the_file ? 30 : 0) + (is_a_helper ? 3 : 0) +
           (gives_something_back(program, candidate) ? 0 : 10) +
           (is_a_part_of_the_game(program, candidate) ? 4 : 0) -
           (function.name == "collide" ? 8 : 0) - (function.is_exported ? 1 : 0) +
           (plan.types == std::array{ShapeType::point, ShapeType::point} ? 3 : 0) +
           (suggested == nullptr ? 1
            : suggested == asked ? -2.5
                                 : 0);
}

[[noreturn]] void fail_to_find(const Program& program, const std::string& wanted) {
    program.check_brackets();
    support_for(program.language).explain_no_function(program);
    const std::string bare = wanted.substr(0, wanted.find('@'));
    const std::string_view text = program.source.text;
    if (const std::size_t at = text.find(' ' + bare + '(');
        !bare.empty() && at != std::string_view::npos && !program.outline.mentions(bare)) {
        const auto line = static_cast<int>(1 + std::ranges::count(text.substr(0, at), '\n'));
        throw NotJudged(program.at_line(line, fmt::format("`{}` is commented out", bare)));
    }
    std::vector<std::string> names;
    for (const Function& function : program.outline.functions) {
        if (names.size() < 20 && !function.is_elsewhere)
            names.push_back(label_of(program.outline, function));
    }
    if (names.empty()) {
        throw NotJudged(program.at_line(
            1, fmt::format("no {} function was found; the file must define one that takes two "
                           "shapes, at its top level or in a class",
                           facts_of(program.language).title)));
    }
    throw NotJudged(program.at_line(1, fmt::format("there is no function called {}; there are: {}",
                                                   wanted, joined_text(names, ", "))));
}

/// As `makeBall(x, y, r)` does, if it returns an object and has that object's methods in it.
bool only_makes_an_object(const Outline& outline, const Function& function) {
    const Stretch body = function.body;
    const auto is_inside = [body](const Function& other) {
        return other.body.begin > body.begin && other.body.end < body.end &&
               question_in_name(other.name) != nullptr;
    };
    const Tokens& tokens = outline.tokens;
    const std::size_t result =
        tokens[body.begin] == "{" ? tokens.find(tokens.inside(body.begin), " return ") : body.begin;
    return tokens[result + 1] == "{" && question_in_name(function.name) == nullptr &&
           std::ranges::any_of(outline.functions, is_inside);
}

std::size_t members_within(const Variable& variable) {
    std::size_t count = variable.parts.size();
    for (const Variable& part : variable.parts) count += members_within(part);
    return count;
}

/// It reads far more of one input than any shape has, and so would be very slow to plan.
bool takes_a_whole_game(const Function& function) {
    const auto is_vast = [](const Variable& input) { return members_within(input) > 80; };
    return (function.receiver && is_vast(*function.receiver)) ||
           std::ranges::any_of(function.parameters, is_vast);
}

/// Working out plans is slow, so a long file's functions are first sifted by their names.
std::vector<const Function*> worth_planning(const Outline& outline, const std::string& wanted) {
    constexpr std::size_t most_in_a_short_file = 60;
    std::vector<std::pair<int, const Function*>> ranked;
    for (const Function& function : outline.functions) {
        const bool is_named = is_labelled(function, wanted);
        if (function.is_elsewhere || (!is_named && only_makes_an_object(outline, function)))
            continue;
        if (!is_named && outline.functions.size() > most_in_a_short_file &&
            takes_a_whole_game(function))
            continue;
        int promise = question_in_name(function.name) != nullptr ? 10 : 0;
        for (const std::string& word : words_in(function.name))
            promise += type_called(word) ? 3 : 0;
        // More than a few promise no more, and are the slowest to plan.
        const std::size_t counted = min<std::size_t>(function.parameters.size(), 4);
        for (const Variable& parameter : std::span(function.parameters).first(counted))
            promise += 1 + static_cast<int>(min<std::size_t>(parameter.members.size(), 2));
        ranked.emplace_back(is_named ? 1000 : promise, &function);
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, const Function*>::first);
    if (ranked.size() > most_in_a_short_file) {
        // Each function that is listed is loaded again by its name, and so plans these again.
        const std::size_t with_a_named_one = outline.own_tokens > 30'000 ? 2 : 12;
        ranked.resize(wanted.empty() ? 24 : with_a_named_one);
    }
    std::vector<const Function*> kept;
    kept.reserve(ranked.size());
    for (const auto& [promise, function] : ranked) kept.push_back(function);
    std::ranges::sort(kept);
    return kept;
}

/// Of a mover, it is no help to hear why it is no test of two shapes.
Refusal refusal_of(const Function& function, std::string cause) {
    if (question_in_name(function.name) == &questions::move())
        cause = fmt::format("{} cannot be called: {}", function.name, what_a_mover_takes);
    return {&function, std::move(cause)};
}

/// A sentence to follow the cause, on the missing files that may define a type. It may be empty.
std::string where_a_type_may_be(const Program& program, const std::string& cause) {
    std::vector<std::string> files;
    for (const std::string& file : program.missing) {
        // Such a file is missed by the name of its one class.
        const bool is_a_class = file.ends_with(".java") || file.ends_with(".cs");
        if (files.size() < 4 &&
            (!is_a_class || cause.find(path_text(path_from(file).stem())) != std::string::npos))
            files.push_back(file);
    }
    if (files.empty()) return "";
    return fmt::format(". It may be in {}, which Graze did not find", joined_text(files, " or "));
}

/// Higher for one that is more likely to be what its file is about.
std::size_t rank_of(const Refusal& refusal) {
    const auto is_a_shape = [](const std::string& word) { return type_called(word).has_value(); };
    const auto shapes = std::ranges::count_if(words_in(refusal.function->name), is_a_shape);
    return refusal.function->parameters.size() + 3 * static_cast<std::size_t>(shapes) +
           (question_in_name(refusal.function->name) != nullptr ? 20 : 0);
}

bool is_about_vectors(const Candidate& candidate) {
    return candidate.plans.front().types == std::array{ShapeType::point, ShapeType::point};
}

/// Whether `helper` only serves `other`, which is what the user means. A game's loop calls its test
/// of two shapes as well, and that does not make the test a helper.
bool only_serves(const Program& program, const Candidate& helper, const Function& other,
                 const Wishes& wishes, const Question* asked) {
    const Question* suggested = question_in_name(other.name);
    const bool looks_like_a_test = suggested != nullptr && input_count(other) >= 2;
    if (is_about_vectors(helper) && !wishes.types && looks_like_a_test) return true;
    if (suggested == nullptr && other.parameters.empty()) return false;
    const Needs needs = needs_of(program.outline, other);
    if (std::ranges::count(needs.functions, helper.function) == 0) return false;
    if (helper.plans.front().piece_row) return false;
    if (wishes.types || wishes.question != nullptr) {
        // It was asked for by its shapes, and its names may only just stretch to them.
        return looks_like_a_test && returns_something(program, other) &&
               helper.plans.front().cost > 1.4;
    }
    if (asked != nullptr && asked->is_about_movers()) return true;
    const Plan& plan = helper.plans.front();
    const bool barely_fits =
        question_in_name(helper.function->name) == nullptr && plan.cost > 1 && !plan.is_by_order;
    if (barely_fits || &other == sole_root(program)) return true;
    if (suggested == &questions::move()) return input_count(other) >= 1;
    // One that tries a whole test on each thing in a list is the game's loop.
    const bool is_a_whole_test = question_in_name(helper.function->name) != nullptr &&
                                 std::ranges::count(plan.types, ShapeType::point) == 0 &&
                                 std::ranges::count(plan.types, ShapeType::segment) == 0;
    if (is_a_whole_test) return false;
    return looks_like_a_test && (returns_something(program, other) || !suggested->is_yes_or_no());
}

/// The line where a distance between two points is compared with something. Zero if there is none.
int line_of_a_test_built_on(const Tokens& tokens, std::size_t own_tokens,
                            const Function& distance) {
    for (std::size_t at = 0; at < own_tokens; ++at) {
        if (tokens[at] != distance.name || tokens[at + 1] != "(") continue;
        const int line = tokens.at(at).line;
        const bool is_kept = tokens[at - 1] == "=";
        for (std::size_t next = tokens.after(at + 1);
             next < tokens.size() && tokens.at(next).line <= line + (is_kept ? 3 : 0); ++next) {
            if (line != distance.line && tokens.is_any(next, " < <= > >= ")) return line;
        }
        if (tokens.is_any(at - 1, " < <= > >= ")) return line;
    }
    return 0;
}

/// Throws NotJudged if the file is plainly about something other than the function that fits.
void refuse_a_helper(const Program& program, const Candidate& chosen,
                     const std::vector<Refusal>& refusals, const std::vector<std::string>& choices,
                     const Wishes& wishes, const Question* asked) {
    const auto refuse = [&](int line, const std::string& subject, const std::string& cause) {
        CodeReading read{.language = program.language, .pins = {.function = subject}};
        read.functions = {subject};
        read.functions.insert(read.functions.end(), choices.begin(), choices.end());
        const std::string message =
            fmt::format("{}. `{}` is only a helper; to judge that, add `{}`.", cause,
                        choices.front(), pin_line(program.language, "function=" + choices.front()));
        throw NotJudged(program.at_line(line, message),
                        std::make_shared<const CodeReading>(std::move(read)));
    };
    for (const Refusal& refusal : refusals) {
        const Function& other = *refusal.function;
        if (&other != chosen.function && only_serves(program, chosen, other, wishes, asked))
            refuse(other.line, label_of(program.outline, other), refusal.cause);
    }
    if (!is_about_vectors(chosen) || wishes.types) return;
    if (const int line = line_of_a_test_built_on(program.outline.tokens, program.outline.own_tokens,
                                                 *chosen.function)) {
        refuse(line, "", "The test here is in no function that Graze can call");
    }
}

[[noreturn]] void refuse_for_no_answer(const Program& program, const Candidate& chosen,
                                       const Wishes& wishes) {
    const Outline& outline = program.outline;
    const int line = chosen.function->line;
    const std::string cause =
        refusal_of(*chosen.function, returns_nothing_text(chosen.function->name)).cause + '.';
    if (wishes.pins.is_all_settled ||
        (!chosen.function->receiver && chosen.plans.front().outer.empty() &&
         !reads_an_argument(outline, *chosen.function)) ||
        ends_in_a_lost_test(outline.tokens, *chosen.function))
        throw program.error_at(line, cause);
    throw NotJudged(program.at_line(line, cause + ' ' + adapter_advice));
}

void put_in_order(std::vector<Candidate>& candidates, const Program& program, const Wishes& wishes,
                  const Question* asked) {
    const Function* const root =
        wishes.types || wishes.question != nullptr ? nullptr : sole_root(program);
    for (Candidate& candidate : candidates) {
        candidate.cost =
            cost_of(program, candidate, candidates, asked) - (candidate.function == root ? 12 : 0);
        // A test of a point is seldom a file's main one.
        if (!wishes.likely &&
            std::ranges::count(candidate.plans.front().types, ShapeType::point) > 0)
            candidate.cost += 1.5;
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
}

}  // namespace

std::string returns_nothing_text(const std::string& function, bool may_move_a_shape) {
    return fmt::format("`{}` returns nothing, and Graze {}", function,
                       may_move_a_shape ? "could not read what it does to its shapes as a push"
                                        : "does not see it push a shape out");
}

bool returns_something(const Program& program, const Function& function) {
    const Tokens& tokens = program.outline.tokens;
    const LanguageSupport& language = support_for(program.language);
    if (language.facts.is_compiled) return function.result.base != "void";
    for (std::size_t at = function.body.begin; at < function.body.end; ++at) {
        const bool is_bare = tokens.is_any(at + 1, " ; } end ") ||
                             (language.grammar.line_ends_a_return && tokens.starts_a_line(at + 1));
        if (tokens[at] == "return" && !is_bare) return true;
    }
    return language.is_one_expression(tokens, function);
}

Choice choose_function(const Program& program, const Wishes& wishes, const Question* asked) {
    const Outline& outline = program.outline;
    const std::string& wanted = wishes.pins.function;
    const auto is_meant = [&](const auto& found) {
        return wanted.empty() || is_labelled(*found.function, wanted);
    };
    std::vector<Candidate> candidates;
    std::vector<Refusal> refusals;
    for (const Function* function : worth_planning(outline, wanted)) {
        try {
            candidates.push_back({function, plans_for(outline, *function, wishes)});
            if (!gives_something_back(program, candidates.back()))
                refusals.push_back(refusal_of(*function, returns_nothing_text(function->name)));
        } catch (const InputError& error) {
            std::string cause =
                fmt::format("{} cannot be called: {}", function->name, error.what());
            if (cause.ends_with("definition")) cause += where_a_type_may_be(program, cause);
            refusals.push_back(refusal_of(*function, std::move(cause)));
        }
    }
    put_in_order(candidates, program, wishes, asked);
    std::ranges::stable_sort(refusals, std::greater(), rank_of);

    // A file with a bracket astray is not as it looks, and its own language will say so.
    const bool is_whole = !outline.tokens.unmatched();
    const auto chosen = std::ranges::find_if(candidates, is_meant);
    if (chosen == candidates.end()) {
        const auto refusal = std::ranges::find_if(refusals, is_meant);
        if (refusal == refusals.end() || !is_whole) fail_to_find(program, wanted);
        throw NotJudged(
            program.at_line(refusal->function->line, refusal->cause + ". " + adapter_advice));
    }
    if (!support_for(program.language).grammar.nothing_is_a_miss &&
        !gives_something_back(program, *chosen) && is_whole) {
        refuse_for_no_answer(program, *chosen, wishes);
    }

    Choice choice{*chosen->function, chosen->plans, {label_of(outline, *chosen->function)}};
    for (const Candidate& other : candidates) {
        const bool is_mere_arithmetic =
            is_about_vectors(other) && question_in_name(other.function->name) == nullptr;
        if (&other != &*chosen && !is_mere_arithmetic && gives_something_back(program, other))
            choice.functions.push_back(label_of(outline, *other.function));
    }
    if (wanted.empty() && is_whole && (wishes.types || !wishes.pins.is_all_settled))
        refuse_a_helper(program, *chosen, refusals, choice.functions, wishes, asked);
    if (facts_of(program.language).is_compiled) {
        const std::string key = bindings_key(program, *chosen->function, chosen->plans.front());
        std::erase_if(choice.plans, [&](const Plan& plan) {
            return bindings_key(program, *chosen->function, plan) != key;
        });
    }
    return choice;
}

}  // namespace graze::code
