#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "graze/code/run/installed.hpp"
#include "graze/code/write/export.hpp"
#include "session/code/coding.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

Choice file_choice(const Scripts& scripts) {
    Choice choice;
    for (const Scripts::Entry& entry : scripts.all()) {
        choice.add((entry.is_modified() ? "*" : "") + entry.name(), command(show_code, entry.id),
                   &entry == scripts.current());
    }
    return choice;
}

Choice language_choice(const Session& session) {
    const code::Language current = session.scripts.current()->language;
    Choice choice;
    for (const code::Language language : code::all_languages) {
        const code::LanguageFacts& facts = facts_of(language);
        if (!session.host.is_a_page() || facts.runs_in_a_page || language == current)
            choice.add(facts.title, command(choose_language, language), language == current);
    }
    return choice;
}

Phrase idle_status(const Session& session, const Scripts::Entry& entry) {
    if (entry.is_loading()) {
        return {facts_of(entry.language).is_compiled ? "Compiling…" : "Running…",
                draw::Role::faint};
    }
    const bool follows_its_file = entry.watch && !session.host.is_a_page();
    return {fmt::format("It runs as you type{}, {}.", follows_its_file ? " or save its file" : "",
                        code::is_sandboxed(entry.language) ? "in a sandbox"
                                                           : "with your rights and no sandbox"),
            draw::Role::faint};
}

/// A list for each thing about the reading that could be otherwise.
std::vector<Choice> corrections_for(const Session& session, const Algorithm& algorithm,
                                    const code::CodeReading& read) {
    std::vector<Choice> lists(4);
    const auto offer = [&](Choice& list, std::string_view label, const code::Pins& change) {
        list.add(label, command(correct_reading, algorithm.id, change),
                 read.pins.overlaid(change) == read.pins);
    };
    for (const std::string& function : read.functions)
        offer(lists[0], function.empty() ? "No function" : function, {.function = function});
    // It never ran, so there is no reading to correct.
    if (read.objection && read.sentences.empty())
        return read.functions.empty() ? std::vector<Choice>() : std::vector{lists[0]};

    const PairTypes own = read.pins.types.value();
    std::vector<PairTypes> pairs{own};
    pairs.insert(pairs.end(), read.pairs.begin(), read.pairs.end());
    const PairTypes in_view = types_of(session.subject.value().pair);
    if (is_solid(in_view.b) == is_solid(own.b) && !is_solid(in_view.a))
        pairs.push_back({in_view.a, in_view.b});
    std::set<std::set<ShapeType>> seen;
    for (const PairTypes types : pairs) {
        if (!seen.insert({types.a, types.b}).second) continue;
        offer(lists[1], fmt::format("{} and {}", noun_for(types.a), noun_for(types.b)),
              {.types = types});
    }
    const Question& asked = algorithm.asks();
    for (const Question* question : questions::all()) {
        if (question->accepts(own.a, own.b) &&
            question->is_about_movers() == asked.is_about_movers())
            offer(lists[2], question->words.title, {.question = question});
    }
    if (read.pins.touching) {
        offer(lists[3], "Touching is a hit", {.touching = true});
        offer(lists[3], "Touching is a miss", {.touching = false});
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
    if (!read.objection.value().can_be_settled || session.scripts.find(algorithm.id) == nullptr)
        return std::nullopt;
    return Button{
        "Yes, judge it",
        command(correct_reading, algorithm.id, read.pins.overlaid({.is_all_settled = true})),
        "Settles the reading. Whatever it then gets wrong is its own fault."};
}

Details::Reading reading_of(const Session& session, const Algorithm& algorithm) {
    const code::CodeReading& read = *code::code_reading_of(algorithm);
    Details::Reading reading{algorithm.summary};
    const Scripts::Entry* entry = session.scripts.find(algorithm.id);
    if (entry == nullptr) return reading;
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
    reading.actions.push_back({"Copy this reading", copy_line, line});
    if (read.pins.is_all_settled && entry->setting.corrections.is_all_settled) {
        reading.actions.push_back({"Read it afresh",
                                   command(correct_reading, algorithm.id, code::Pins()),
                                   "Forgets what has been settled about how it is called."});
    }
    if (!is_in_view) reading.actions.push_back(edit);
    return reading;
}

std::optional<CodePane> code_pane(const Session& session) {
    const Scripts::Entry* entry = session.scripts.current();
    if (entry == nullptr || !session.scripts.pane_is_open) return std::nullopt;
    CodePane pane{.files = file_choice(session.scripts),
                  .language = language_choice(session),
                  .highlighting = entry->language,
                  .text = entry->text,
                  .revision = entry->revision,
                  .status = idle_status(session, *entry),
                  .edit = edit_code};
    pane.actions = {
        {"New", start_code, "Starts another function, for the pair and the question in view."},
        {"Save", command(save_code, Command())},
        {"Remove", close_code, "Takes this code out of the table. Its file is left alone."},
        {"Hide", toggle_code_pane}};
    if (entry->waits_for_consent) {
        const bool is_typed_here =
            entry->origin == CodeFile::Origin::pane && !facts_of(entry->language).has_functions;
        pane.status = {is_typed_here ? "It would run with your rights, and no sandbox."
                                     : "This code came from elsewhere, and has not been run. It "
                                       "would run with your rights, and no sandbox. Read it first.",
                       draw::Role::current};
        if (session.host.is_a_page()) pane.status.text = code::missing_toolchain(entry->language);
        if (!session.host.is_a_page())
            pane.run = {"Run it", [](Session& later) { later.scripts.run(); }};
        return pane;
    }
    const auto& algorithm = entry->latest.algorithm;
    const Row* row =
        algorithm ? visible_row(session, session.bench.lineup.variant(algorithm)) : nullptr;
    if (algorithm) {
        pane.console =
            code::code_reading_of(*algorithm)->printed + (row != nullptr ? row->printed : "");
    }
    if (const code::Objection* objection = algorithm ? code::objection_of(*algorithm) : nullptr) {
        pane.status = {"Not judged. " + objection->cause, draw::Role::current};
        pane.error_line = objection->line;
        // The Workbench asks this beside the table.
        if (!session.subject && !objection->call.empty()) {
            pane.run = judge_as_called(session, *algorithm);
            pane.status.text += ' ' + objection->call;
            if (pane.run)
                pane.status.text += " Is that how your game calls it and reads its answer?";
        } else if (objection->call.empty() && entry->setting.corrections != code::Pins()) {
            pane.run = {"Read it afresh", command(correct_reading, entry->id, code::Pins())};
        }
        return pane;
    }
    const std::string& error = row != nullptr ? row->failure : entry->latest.error;
    if (error.empty()) return pane;
    pane.status = row != nullptr && !row->is_judged
                      ? Phrase{"Not judged. " + error, draw::Role::current}
                      : Phrase{error, draw::Role::missed};
    pane.error_line = row != nullptr ? row->failure_line : entry->latest.line;
    if (!algorithm && entry->setting.corrections != code::Pins())
        pane.run = {"Read it afresh", command(correct_reading, entry->id, code::Pins())};
    return pane;
}

}  // namespace graze::view
