#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/run/launch.hpp"
#include "graze/code/write/export.hpp"
#include "graze/text/format.hpp"
#include "session/coding.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

Choice file_choice(const Scripts& scripts) {
    Choice choice;
    std::vector<std::string> ids;
    for (const Scripts::Entry& entry : scripts.all()) {
        if (&entry == scripts.current()) choice.index = ids.size();
        choice.options.push_back((entry.is_modified() ? "*" : "") + entry.name());
        ids.push_back(entry.id);
    }
    choice.choose = [ids](Session& later, std::size_t index) { show_code(later, ids[index]); };
    return choice;
}

Choice language_choice(const Session& session) {
    const code::Language current = session.scripts.current()->language;
    Choice choice;
    std::vector<code::Language> languages;
    for (const code::Language language : code::all_languages) {
        if (session.host.is_a_page() && language > code::Language::javascript &&
            language != current)
            continue;
        if (language == current) choice.index = languages.size();
        choice.options.emplace_back(facts_of(language).title);
        languages.push_back(language);
    }
    choice.choose = [languages](Session& later, std::size_t index) {
        choose_language(later, languages[index]);
    };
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

/// A list of ways to read one thing, each a label and the pins that it sets.
Choice correction(const std::string& id,
                  const std::vector<std::pair<std::string, code::Pins>>& ways,
                  const code::Pins& now) {
    Choice choice;
    for (const auto& [label, change] : ways) {
        if (now.overlaid(change) == now) choice.index = choice.options.size();
        choice.options.push_back(label);
    }
    choice.choose = [id, ways](Session& later, std::size_t index) {
        correct_reading(later, id, ways[index].second);
    };
    return choice;
}

std::vector<Choice> corrections_for(const Session& session, const Algorithm& algorithm,
                                    const code::CodeReading& read) {
    using Ways = std::vector<std::pair<std::string, code::Pins>>;
    const PairTypes own = read.pins.types.value();
    std::vector<Ways> lists(4);
    for (const std::string& function : read.functions) {
        lists[0].emplace_back(function.empty() ? "No function" : function,
                              code::Pins{.function = function});
    }
    // It never ran, so there is no reading to correct.
    if (read.objection && read.sentences.empty()) {
        return lists[0].empty() ? std::vector<Choice>()
                                : std::vector{correction(algorithm.id, lists[0], read.pins)};
    }
    std::vector<PairTypes> pairs{own};
    pairs.insert(pairs.end(), read.pairs.begin(), read.pairs.end());
    const PairTypes in_view = types_of(session.subject.value().pair);
    if (is_solid(in_view.b) == is_solid(own.b) && !is_solid(in_view.a))
        pairs.push_back({in_view.a, in_view.b});
    std::set<std::set<ShapeType>> seen;
    for (const PairTypes types : pairs) {
        if (seen.insert({types.a, types.b}).second) {
            lists[1].emplace_back(fmt::format("{} and {}", noun_for(types.a), noun_for(types.b)),
                                  code::Pins{.types = types});
        }
    }
    for (const Question* question : questions::all()) {
        if (question->accepts(own.a, own.b) &&
            question->is_about_movers() == algorithm.asks().is_about_movers())
            lists[2].emplace_back(question->words.title, code::Pins{.question = question});
    }
    if (read.pins.touching) {
        lists[3] = {{"Touching is a hit", {.touching = true}},
                    {"Touching is a miss", {.touching = false}}};
    }
    for (const code::Doubt doubt : code::all_doubts) {
        const bool is_about_moving =
            doubt == code::Doubt::mover &&
            (&algorithm.asks() == &questions::sweep() || &algorithm.asks() == &questions::push());
        if (!read.pins.settled.has(doubt) && !is_about_moving) continue;
        Ways& ways = lists.emplace_back(2);
        for (std::size_t i = 0; i < 2; ++i) {
            ways[i].first = facts_of(doubt).phrases.at(i);
            ways[i].second.settle(doubt, i == 1);
        }
    }
    std::vector<Choice> choices;
    for (const Ways& ways : lists) {
        if (ways.size() > 1) choices.push_back(correction(algorithm.id, ways, read.pins));
    }
    return choices;
}

}  // namespace

std::optional<Button> judge_as_called(const Session& session, const Algorithm& algorithm) {
    const code::CodeReading& read = *code::code_reading_of(algorithm);
    if (!read.objection.value().can_be_settled || session.scripts.find(algorithm.id) == nullptr)
        return std::nullopt;
    return Button{.label = "Yes, judge it",
                  .command = command(correct_reading, algorithm.id,
                                     read.pins.overlaid({.is_all_settled = true})),
                  .tip = "Settles the reading. Whatever it then gets wrong is its own fault."};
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
    if (read.language != code::Language::command) {
        reading.actions.push_back({.label = "Copy as tests",
                                   .command = copy_tests,
                                   .tip = "Copies a test file for this function, with its failures "
                                          "and the classic edge cases."});
    }
    if (std::ranges::count(languages_with_exports(), read.language) > 0) {
        reading.actions.push_back(
            {.label = "Copy a right one",
             .command = command(copy_algorithm, "", read.language),
             .tip = "Copies a sound algorithm for this pair and question, in this language."});
    }
    reading.actions.push_back({.label = "Copy this reading", .command = copy_line, .tip = line});
    if (read.pins.is_all_settled && entry->setting.corrections.is_all_settled) {
        reading.actions.push_back({.label = "Read it afresh",
                                   .command = command(correct_reading, algorithm.id, code::Pins()),
                                   .tip = "Forgets what has been settled about how it is called."});
    }
    if (!is_in_view) reading.actions.push_back(edit);
    return reading;
}

std::optional<CodePane> code_pane(const Session& session) {
    const Scripts::Entry* entry = session.scripts.current();
    if (entry == nullptr || !session.scripts.pane_is_open) return std::nullopt;
    CodePane pane{file_choice(session.scripts),
                  language_choice(session),
                  {{.label = "New",
                    .command = start_code,
                    .tip = "Starts another function, for the pair and the question in view."},
                   {"Save", command(save_code, Command())},
                   {.label = "Remove",
                    .command = close_code,
                    .tip = "Takes this code out of the table. Its file is left alone."},
                   {"Hide", toggle_code_pane}},
                  entry->language,
                  entry->text,
                  entry->revision,
                  0,
                  idle_status(session, *entry)};
    pane.edit = edit_code;
    if (entry->waits_for_consent) {
        const bool is_foreign =
            entry->origin != CodeFile::Origin::pane || entry->language != code::Language::command;
        pane.status = {
            fmt::format("{}It would run with your rights, and no sandbox.{}",
                        is_foreign ? "This code came from elsewhere, and has not been run. " : "",
                        is_foreign ? " Read it first." : ""),
            draw::Role::current};
        pane.run = {"Run it", [](Session& later) { later.scripts.run(); }};
        if (!session.host.is_a_page()) return pane;
        pane.status.text = code::missing_toolchain(entry->language);
        pane.run.reset();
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
