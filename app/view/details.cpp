#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graze/analysis/fit_bounce.hpp"
#include "graze/code/run/code_reading.hpp"
#include "graze/code/write/export.hpp"
#include "graze/figures/figures.hpp"
#include "graze/questions/move_faults.hpp"
#include "session/code/coding.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using draw::Role;

/// Each line's values from its latest run, up to the current step.
std::map<int, std::vector<TracedValue>> values_by_line(const Trace& trace, std::size_t current,
                                                       const std::string& file) {
    std::map<int, std::vector<TracedValue>> values;
    for (std::size_t i = 0; i < trace.size() && i <= current; ++i) {
        if (trace[i].file != file) continue;
        for (const TracedValue& value : trace[i].values) {
            std::vector<TracedValue>& line = values[trace[i].line];
            std::erase_if(line, [&](const TracedValue& old) { return old.name == value.name; });
            line.push_back(value);
        }
    }
    return values;
}

void add_hunt_news(Details& details, const Session& session, const Variant& variant) {
    const HuntResult* result = session.workbench.hunt_of(variant);
    if (result == nullptr) return;
    std::optional<Button> load;
    if (result->example && !session.workbench.has_loaded_its_find()) {
        const char* kind = result->judgement.marginal  ? "Marginal case for "
                           : result->edge_case.empty() ? "Counterexample to "
                                                       : "Edge case for ";
        load = {"Load one",
                command(show_example, *result->example, variant->id, kind + variant->name)};
    }
    details.about.push_back(
        {load,
         {in_brief(session, *variant.algorithm, summary_of(variant, *result)), Role::current}});
}

void add_remarks_on_bounce(Details& details, const Row& row, const Answer& exact) {
    const Judgement& judgement = row.judgement.value();
    for (const Quantity fault : judgement.wrong.list())
        details.news.push_back({sentence_for(fault), role_for(judgement)});
    for (const Quantity note : judgement.notes.list()) {
        details.news.push_back(
            {sentence_for(note) + " That is a designer's choice, and no fault.", Role::faint});
    }
    if (exact.time > 0.0 && !judgement.answer.hit) {
        details.news.push_back(
            {"They are still clear, so the bounce may wait for the next frame.", Role::faint});
    }
    if (std::string later = aftermath_text(row.aftermath, judgement.at_fault()); !later.empty())
        details.news.push_back({std::move(later), Role::current});
}

void add_games(Details& details, const Algorithm& bounce) {
    for (const games::Game game : {games::Game::breakout, games::Game::pong}) {
        if (!can_swap_in(bounce, game)) continue;
        details.games.push_back({fmt::format("Watch it in {}", title_of(game)),
                                 on_tab(&Session::play, &PlayTab::watch_bounce, game, bounce.id),
                                 "Plays the game with this bounce, beside a repaired one."});
    }
}

void add_description(Details& details, const Variant& variant) {
    const Algorithm& algorithm = *variant.algorithm;
    std::string facts = fmt::format("{}  ·  {}  ·  {}", algorithm.origin, name_of(algorithm.status),
                                    name_of(variant.tuning.precision));
    if (!algorithm.asks().touch_rule())
        facts += fmt::format("  ·  touching is a {}", algorithm.touching ? "hit" : "miss");
    details.about.push_back({{}, {facts, Role::faint}});
    if (!algorithm.is_foreign()) details.about.push_back({{}, {algorithm.summary}});
    if (!algorithm.is_foreign() && algorithm.asks().is_a_bounce())
        details.about.push_back({{}, {habits_text(algorithm.habits), Role::faint}});
    for (const Fault& fault : algorithm.faults) {
        details.about.push_back(
            {Button{"Show it", command(show_example, fault.example, algorithm.id,
                                       "Fault of " + algorithm.name)},
             {fault.text, Role::missed}});
    }
    if (const auto repair = find_algorithm(algorithm.repair)) {
        details.about.push_back(
            {Button{"Repair", on_bench(&Workbench::choose, repair->id), "Choose " + repair->name},
             {repair->summary, Role::right}});
    }
}

std::optional<Choice> copy_choice(const Algorithm& algorithm) {
    // Finding out means translating it, which is too slow for every frame.
    static std::map<std::string, bool> exportable;
    if (algorithm.status != graze::Status::sound) return std::nullopt;
    if (!exportable.contains(algorithm.id)) exportable[algorithm.id] = can_be_exported(algorithm);
    if (!exportable[algorithm.id]) return std::nullopt;
    Choice choice{Choice::none};
    for (const code::Language language : languages_with_exports())
        choice.add(facts_of(language).title, command(copy_algorithm, algorithm.id, language));
    return choice;
}

/// It has no answers to hunt among or to step through, so all the room goes to the question.
Details not_judged(const Session& session, Details details) {
    const Algorithm& algorithm = *session.subject.value().variant().algorithm;
    const code::Objection& objection = *code::objection_of(algorithm);
    details.hunt.enabled = false;
    details.about.push_back(
        {{}, {"Not judged. " + in_brief(session, algorithm, objection.cause), Role::current}});
    if (!objection.call.empty()) details.about.push_back({{}, {objection.call}});
    if (const std::optional<Button> agree = judge_as_called(session, algorithm))
        details.about.push_back({agree, {"Is that how your game calls it and reads its answer?"}});
    details.reading = reading_of(session, algorithm);
    return details;
}

}  // namespace

Steps steps_of(const Session& session) {
    if (session.bench.verdicts_hidden)
        return {"The steps give the answer away, so they are hidden too."};
    const Variant& variant = session.subject.value().variant();
    const code::CodeReading* read = code::code_reading_of(*variant.algorithm);
    if (read != nullptr && !read->is_steppable) {
        return {
            "Lua, JavaScript and Python can be stepped through. In other languages, print what you "
            "want to see: it shows in the code pane, for the pair in view."};
    }
    const Row* row = session.answers.find(variant);
    if (row == nullptr || row->sources.empty()) return {"Waiting for the script…"};

    const Trace& trace = row->trace;
    Steps steps{.file = variant->file,
                .language = read != nullptr ? read->language : code::Language::cpp,
                .count = trace.size()};
    if (!trace.empty()) {
        steps.step = min(session.bench.step, trace.size() - 1);
        steps.file = trace[steps.step].file;
    }
    const CoveredListing& source = *std::ranges::find_if(
        row->sources,
        [&](const CoveredListing& other) { return other.listing.file == steps.file; });
    auto values = values_by_line(trace, steps.step, steps.file);
    for (std::size_t i = 0; i < source.listing.lines.size(); ++i) {
        const ListingLine& line = source.listing.lines[i];
        steps.lines.push_back(
            {line.number,
             read != nullptr ? line.code
                             : with_number_type(line.code, name_of(variant.tuning.precision)),
             source.ran[i], !trace.empty() && line.number == trace[steps.step].line,
             std::move(values[line.number])});
    }
    steps.file = in_brief(session, *variant.algorithm, steps.file);
    return steps;
}

Details details_of(const Session& session) {
    const Variant& variant = session.subject.value().variant();
    const bool stepping = session.bench.overlays.construction;
    Details details{.name = variant->name, .id = variant->id};
    details.modes = {toggle("About", command(show_steps, false), !stepping),
                     toggle("Step through", command(show_steps, true), stepping)};
    details.hunt = {session.workbench.is_hunting() ? "Stop" : "Hunt",
                    on_tab(&Session::workbench, &WorkbenchTab::start_or_stop_hunt)};
    // A tooltip would cover the result that appears beneath the button.
    details.hunt.tip =
        "Hunt searches for a small case that this algorithm gets wrong, and loads it.";
    const Row* row = visible_row(session, variant);
    if (variant->is_foreign()) details.functions = functions_of(session, *variant.algorithm);
    if (!code::is_judged(*variant.algorithm)) return not_judged(session, std::move(details));
    const std::string failure =
        row != nullptr ? in_brief(session, *variant.algorithm, row->failure) : "";
    if (row != nullptr && !row->is_judged) {
        details.news.push_back({"Not judged. " + failure, Role::current});
    } else if (!failure.empty()) {
        details.news.push_back({failure, Role::missed});
    }
    if (row != nullptr && !row->remark.empty())
        details.news.push_back({row->remark + '.', Role::current});
    if (row != nullptr && row->judgement && row->judgement->answer.move &&
        !row->judgement->wrong.empty()) {
        const Judgement& judgement = *row->judgement;
        details.news.push_back({diagnosis_of(judgement.wrong.list().front(), row->pair,
                                             *judgement.answer.move, variant->skin)
                                    .sentence,
                                Role::missed});
    }
    if (row != nullptr && row->judgement && variant->asks().is_a_bounce() && !stepping)
        add_remarks_on_bounce(details, *row, session.subject.value().exact);
    if (stepping) {
        details.steps = steps_of(session);
        return details;
    }
    if (row != nullptr) details.claims = row->claims;
    if (variant->asks().is_a_bounce()) add_games(details, *variant.algorithm);
    add_hunt_news(details, session, variant);
    add_description(details, variant);
    if (variant->is_foreign()) details.reading = reading_of(session, *variant.algorithm);
    details.copy_as = copy_choice(*variant.algorithm);
    if (variant->id == "swept/substeps") details.substeps = session.bench.lineup.substeps;
    return details;
}

}  // namespace graze::view
