#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "graze/code/write/export.hpp"
#include "graze/text/escape.hpp"
#include "session/code/coding.hpp"
#include "view/parts.hpp"

/// How a user's function is read, and the ways to change that.
namespace graze::view {
namespace {

/// A list for each thing about the reading that could be otherwise.
std::vector<Choice> corrections_for(const Session& session, const Algorithm& algorithm,
                                    const code::CodeReading& read) {
    // It never ran, so there is no reading to correct.
    if (read.objection && read.sentences.empty()) return {};
    std::vector<Choice> lists(3);
    const auto offer = [&](Choice& list, std::string_view label, const code::Pins& change) {
        list.add(label, command(correct_reading, algorithm.id, change),
                 read.pins.overlaid(change) == read.pins);
    };
    if (read.pins.touching) {
        offer(lists[2], "Touching is a hit", {.touching = true});
        offer(lists[2], "Touching is a miss", {.touching = false});
    }
    // The rest is said in the adapter.
    if (!session.scripts.find(algorithm.id)->adapter.empty())
        return read.pins.touching ? std::vector{lists[2]} : std::vector<Choice>();

    const PairTypes own = read.pins.types.value();
    std::vector<PairTypes> pairs{own};
    pairs.insert(pairs.end(), read.pairs.begin(), read.pairs.end());
    const PairTypes in_view = types_of(session.subject.value().pair);
    if (is_solid(in_view.b) == is_solid(own.b) && !is_solid(in_view.a))
        pairs.push_back({in_view.a, in_view.b});
    std::set<std::set<ShapeType>> seen;
    for (const PairTypes types : pairs) {
        if (!seen.insert({types.a, types.b}).second) continue;
        offer(lists[0], fmt::format("{} and {}", noun_for(types.a), noun_for(types.b)),
              {.types = types});
    }
    const Question& asked = algorithm.asks();
    for (const Question* question : questions::all()) {
        if (question->accepts(own.a, own.b) &&
            question->is_about_movers() == asked.is_about_movers())
            offer(lists[1], question->words.title, {.question = question});
    }
    const bool moves_one = &asked == &questions::sweep() || &asked == &questions::push();
    for (const code::Doubt doubt : code::all_doubts) {
        if (!read.pins.settled.has(doubt) && (doubt != code::Doubt::mover || !moves_one)) continue;
        lists.emplace_back();
        for (std::size_t answer = 0; answer < 2; ++answer) {
            code::Pins change;
            change.settle(doubt, answer == 1);
            offer(lists.back(), facts_of(doubt).phrases.at(answer), change);
        }
    }
    std::erase_if(lists, [](const Choice& list) { return list.options.size() < 2; });
    return lists;
}

}  // namespace

std::optional<Button> judge_as_called(const Session& session, const Algorithm& algorithm) {
    const code::CodeReading& read = *code::code_reading_of(algorithm);
    const Script* script = session.scripts.find(algorithm.id);
    if (!read.objection.value().can_be_settled || script == nullptr || !script->adapter.empty())
        return std::nullopt;
    return Button{
        "Yes, judge it",
        command(correct_reading, algorithm.id, read.pins.overlaid({.is_all_settled = true})),
        "Settles the reading. Whatever it then gets wrong is its own fault."};
}

Details::Reading reading_of(const Session& session, const Algorithm& algorithm) {
    const code::CodeReading& read = *code::code_reading_of(algorithm);
    Details::Reading reading{algorithm.summary};
    const Script* entry = session.scripts.find(algorithm.id);
    if (entry == nullptr) return reading;
    if (!entry->functions.names.empty()) {
        code::CodeReading alone = read;
        alone.functions.clear();  // They have a list of their own.
        reading.text = alone.text();
    }
    reading.corrections = corrections_for(session, algorithm, read);
    const Button edit{"Edit", command(show_code, algorithm.id)};
    const bool is_in_view = session.scripts.pane_is_open && session.scripts.current() == entry &&
                            session.tab->traits().has_a_code_pane;
    if (read.objection) {
        if (!is_in_view) reading.actions = {edit};
        return reading;
    }
    const std::string line = code::pin_line(read.language, read.pins.text());
    const Command copy_line = [line](Session& later) {
        later.host.set_clipboard(line + '\n');
        later.bench.tell(
            "Copied a comment line. Put it in your code, and it will always be read this way.");
    };
    if (facts_of(read.language).has_functions) {
        reading.actions.push_back({"Copy as tests", copy_tests,
                                   "Copies a test file for this function, with its failures "
                                   "and the classic edge cases."});
    }
    if (std::ranges::count(languages_with_exports(), read.language) > 0) {
        reading.actions.push_back(
            {"Copy a right one", command(copy_algorithm, "", read.language),
             "Copies a sound algorithm for this pair and question, in this language."});
    }
    if (algorithm.asks().is_about_movers()) {
        reading.actions.push_back(
            {"Watch it in a level", on_tab(&Session::play, &PlayTab::show_the_level)});
    }
    if (entry->adapter.empty()) reading.actions.push_back({"Copy this reading", copy_line, line});
    if (entry->adapter.empty() && read.pins.is_all_settled &&
        entry->setting.corrections.is_all_settled) {
        reading.actions.push_back({"Read it afresh",
                                   command(correct_reading, algorithm.id, code::Pins()),
                                   "Forgets what has been settled about how it is called."});
    }
    if (!is_in_view) reading.actions.push_back(edit);
    return reading;
}

std::vector<Details::Function> functions_of(const Session& session, const Algorithm& algorithm) {
    const Script* script = session.scripts.find(algorithm.id);
    if (script == nullptr) return {};
    const FunctionList& list = script->functions;
    const code::Pins& corrections = script->setting.corrections;
    const std::string& read = code::code_reading_of(algorithm)->pins.function;
    const std::string& chosen = read.empty() ? corrections.function : read;
    const bool is_corrected =
        script->is_corrected && corrections != code::Pins{.function = corrections.function};
    std::vector<Details::Function> functions;
    for (const std::string& name : list.names) {
        const std::size_t index = functions.size();
        Details::Function& function = functions.emplace_back(Details::Function{
            toggle(printable(name),
                   command(correct_reading, algorithm.id, code::Pins{.function = name}),
                   name == chosen),
            "",
            {session.bench.verdicts_hidden ? "?" : "…", draw::Role::faint}});
        if (index >= list.verdicts.size() || session.bench.verdicts_hidden) continue;
        const classroom::Candidate& tried = list.verdicts[index];
        // The verdict on Graze's own reading says nothing of the user's.
        if (name == chosen && is_corrected) {
            function.verdict.text = "as you read it";
            continue;
        }
        constexpr std::array roles{draw::Role::right, draw::Role::current, draw::Role::missed,
                                   draw::Role::faint};
        function.choose.tip = script->latest.in_brief(tried.detail);
        function.task = tried.task;
        function.verdict = {std::string(tried.verdict_text()),
                            roles.at(static_cast<std::size_t>(tried.verdict))};
    }
    return functions;
}

std::string in_brief(const Session& session, const Algorithm& algorithm, std::string message) {
    const Script* script = session.scripts.find(algorithm.id);
    return script != nullptr ? script->latest.in_brief(std::move(message)) : message;
}

}  // namespace graze::view
