#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/analysis/wording.hpp"
#include "graze/figures/figures.hpp"
#include "graze/play/level/stage.hpp"
#include "graze/referee/rebound.hpp"
#include "graze/text/format.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

using draw::Role;

std::string shouted(std::string word) {
    for (char& letter : word)
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return word;
}

std::string note_on(const Session& session) {
    const Pair& pair = session.subject.value().pair;
    std::string note = rounding_note(pair).value_or("");
    if (session.subject->question->is_a_bounce() && !has_two_free_bodies(pair) &&
        velocities_of(pair).b != Vec{})
        note = "b is not a body like a, so it is a wall, and its motion is not used.";
    const Pair in_float = rounded_to(pair, Precision::float32);
    const Relation relation = relation_of(in_float.a, in_float.b);
    if (relation == relation_of(pair.a, pair.b) ||
        session.bench.lineup.precision == Precision::float64)
        return note;
    return fmt::format("{}{}Rounded to float they are {}, and float algorithms are judged on that.",
                       note, note.empty() ? "" : " ", name_of(relation));
}

std::string of_which_frame(const Subject& subject) {
    return subject.frame ? fmt::format(" of frame {}", subject.frame->number) : "";
}

Referee referee_of(const Session& session) {
    if (session.bench.verdicts_hidden)
        return {.word = "?", .detail = "The referee's answer is hidden. R reveals it."};
    const Subject& subject = session.subject.value();
    const Question::Headline lines = subject.question->headline(subject.pair);
    Referee referee{shouted(lines.word), lines.rest + of_which_frame(subject), lines.detail,
                    note_on(session)};
    if (subject.frame) {
        const Answer whole = subject.question->exact_answer(subject.whole_move());
        referee.detail = fmt::format("The table judges that frame. In the whole move, t = {}.",
                                     brief_text(whole.time.value(), 6));
    } else if (!session.tab->subject_query().clock.is_one_step() && subject.unfit == nullptr) {
        referee.detail = "They never meet, so the table takes the whole move as one step.";
    } else if (session.workbench.has_frames() && !session.bench.clock.is_one_step() &&
               session.tab->map(0)) {
        referee.detail = "While the map is shown, the whole move is taken as one step.";
    }
    return referee;
}

Phrase verdict_of(const Session& session, const Variant& variant) {
    const Row* row = visible_row(session, variant);
    if (row == nullptr) return {session.bench.verdicts_hidden ? "?" : "…", Role::faint};
    if (!row->is_judged) return {"not judged", Role::current};
    return row->judgement ? Phrase{row->verdict, role_for(*row->judgement)}
                          : Phrase{"✗ error", Role::missed};
}

TableRow row_for(const Session& session, const Variant& variant) {
    TableRow shown{.id = variant->id,
                   .name = variant->name,
                   .hint = fmt::format("{} is {}. Origin: {}.", variant->id,
                                       name_of(variant->status), variant->origin),
                   .ticked = !session.bench.lineup.unticked.contains(variant->id),
                   .chosen = variant == session.subject.value().variant()};
    if (!shown.ticked) return shown;
    shown.verdict = verdict_of(session, variant);
    shown.this_pair = time_of(session, variant, &Timings::Entry::this_pair);
    shown.mixed = time_of(session, variant, &Timings::Entry::mixed);
    const Row* row = visible_row(session, variant);
    if (row == nullptr || !row->judgement) return shown;
    shown.answer = variant->asks().brief(row->judgement->answer);
    shown.at_fault = row->judgement->at_fault();
    return shown;
}

void sort_rows(std::vector<TableRow>& rows, int order) {
    const auto key = [column =
                          abs(order)](const TableRow& row) -> std::pair<double, std::string_view> {
        if (column == name_column) return {0, row.name};
        if (column == answer_column) return {0, row.answer};
        if (column == verdict_column) return {row.at_fault ? 0 : 1, row.verdict.text};
        const Time& time = column == pair_column ? row.this_pair : row.mixed;
        return {time.text.empty() ? HUGE_VAL : time.median, {}};
    };
    if (order != 0) {
        std::ranges::stable_sort(rows, [&](const TableRow& p, const TableRow& q) {
            return order > 0 ? key(p) < key(q) : key(q) < key(p);
        });
    }
}

/// One that is written for just these shapes, if there is one.
const Variant* sound_one_among(const std::vector<Variant>& variants) {
    const auto merit = [](const Variant& one) {
        return one->status != graze::Status::sound ? 0 : one->types() ? 2 : 1;
    };
    const auto best = std::ranges::max_element(variants, {}, merit);
    return merit(*best) > 0 ? &*best : nullptr;
}

Table table_of(const Session& session) {
    const Subject& subject = session.subject.value();
    const std::vector<Variant>& variants = subject.variants;
    Table table{.sort_order = session.workbench.sort_order, .note = timing_note(session)};
    const auto own =
        std::ranges::find_if(variants, [](const Variant& one) { return one->is_foreign(); });
    const Variant* sound = own != variants.end() ? sound_one_among(variants) : nullptr;
    const bool is_folded = session.bench.is_table_folded;
    std::size_t others = 0;
    for (const Variant& variant : variants) {
        const bool stays = own == variants.end() || variant->is_foreign() || &variant == sound ||
                           variant == subject.variant();
        others += stays ? 0 : 1;
        if (stays || !is_folded) table.rows.push_back(row_for(session, variant));
    }
    if (others > 0) {
        table.fold = {is_folded ? fmt::format("Show {} more", others) : "Show fewer",
                      [is_folded](Session& later) { later.bench.is_table_folded = !is_folded; }};
    }
    sort_rows(table.rows, table.sort_order);
    return table;
}

Invitation invitation_to_bounce() {
    Invitation invitation{
        "This pair has no bounce",
        "A bounce needs a circle or a box that moves, and a convex shape for it to hit."};
    for (const Preset* preset : presets_for(questions::bounce()))
        invitation.buttons.push_back({preset->scene.title, command(visit_preset, preset)});
    return invitation;
}

}  // namespace

const Row* visible_row(const Session& session, const Variant& variant) {
    return session.bench.verdicts_hidden ? nullptr : session.answers.find(variant);
}

Phrase result_of(const Session& session, const Variant& variant) {
    Phrase result = verdict_of(session, variant);
    const Row* row = visible_row(session, variant);
    if (row != nullptr && row->judgement)
        result.text = variant->asks().brief(row->judgement->answer) + "   " + result.text;
    return result;
}

Time time_of(const Session& session, const Variant& variant, Series Timings::Entry::*series) {
    const Timings::Entry* entry = session.times.find(variant);
    if (entry == nullptr) return {};
    const Series& samples = entry->*series;
    const Capabilities capabilities = variant->runner->capabilities();
    const Timings& built_in = session.times.built_in();
    Time time{duration_text(samples.median()), samples.median(), samples.spread()};
    if (const Series* fastest = built_in.fastest(series))
        time.ratio = ratio_text(samples, *fastest);
    time.tip = fmt::format("Median {}, spread {}, from {}.", time.text,
                           duration_text(samples.spread()), capabilities.engine);
    if (!capabilities.comparable_times) {
        time.tip += "\nIt is interpreted, which costs far more than the method does.";
    } else if (variant->is_foreign()) {
        time.tip += "\nIt is timed inside its own process, on the same pairs as the others.";
    } else {
        time.tip += fmt::format("\nAn empty call takes {}, which is not subtracted.",
                                duration_text(built_in.empty_loop.median()));
    }
    return time;
}

std::string timing_note(const Session& session) {
    if (!clock_can_time()) return "This browser's clock is too coarse to time anything.";
    if (const std::string& failure = session.times.failure(); !failure.empty())
        return "Not timed: " + failure + (failure.ends_with('.') ? "" : ".");
    return session.host.is_a_page() ? "The times are WebAssembly's, in this browser." : "";
}

std::string referee_line(const Session& session) {
    const Subject& subject = session.subject.value();
    if (session.bench.verdicts_hidden) return "Referee: ?";
    return "Referee: " + referee_text(*subject.question, subject.pair) + of_which_frame(subject);
}

std::optional<Invitation> invitation_of(const Session& session) {
    if (!session.subject) {
        return Invitation{"It takes two shapes to collide",
                          "Add some in the Workbench, or choose File, Presets."};
    }
    const Question* unfit = session.subject->unfit;
    if (unfit == nullptr && session.subject->variants.empty()) {
        const Referee referee = referee_of(session);
        return Invitation{
            fmt::format("{}  {}", referee.word, referee.rest),
            referee.detail +
                " That is the referee's answer. None of the algorithms takes this pair of shapes."};
    }
    if (unfit == nullptr) return std::nullopt;
    const Pair& pair = session.subject->pair;
    if (unfit->is_about_movers()) {
        const bool has_a_body = unfit->accepts(type_of(pair.a), type_of(pair.b));
        return Invitation{
            has_a_body ? "Nothing is moving yet" : "This pair has no character",
            "A mover is the code that takes a character by its motion, and stops or "
            "slides it at whatever is solid.",
            {{has_a_body ? "Give the selected shape a motion" : "Add a character",
              supply_what_is_needed},
             {"Watch movers in the Play tab", on_tab(&Session::play, &PlayTab::show_the_level)}}};
    }
    if (unfit->is_a_bounce()) return invitation_to_bounce();
    if (!unfit->needs_motion()) {
        return Invitation{"This pair has no ray",
                          "A ray is a segment, read from its start to its end. The question is "
                          "where it first meets the other shape.",
                          {{"Add a ray", supply_what_is_needed}}};
    }
    Invitation invitation{"Nothing is moving yet",
                          "A game tests once a frame, so a fast shape can step over a slow one. A "
                          "sweep asks when the two first meet along the way.",
                          {{"Give the selected shape a motion", supply_what_is_needed}}};
    for (Button& example : sweep_examples()) {
        example.label = "Example: " + example.label;
        invitation.buttons.push_back(std::move(example));
    }
    return invitation;
}

Results results_of(const Session& session) {
    Results results{invitation_of(session)};
    if (results.invitation) return results;
    results.referee = referee_of(session);
    results.table = table_of(session);
    results.details = details_of(session);
    return results;
}

Stage stage_of(const Session& session, std::span<const Variant> variants, bool with_times) {
    Stage stage{.heading = referee_line(session),
                .is_wordy = session.subject.value().question != &questions::overlap()};
    for (const Variant& variant : variants) {
        const bool twice = std::ranges::count_if(variants, [&](const Variant& other) {
                               return other->id == variant->id;
                           }) > 1;
        const bool retuned = twice || variant.tuning.precision != variant->precision;
        Stage::Line line{
            retuned ? fmt::format("{}, {}:", variant->name, name_of(variant.tuning.precision))
                    : variant->name + ":",
            result_of(session, variant)};
        const Timings::Entry* times = session.times.find(variant);
        if (with_times && times != nullptr && !session.bench.verdicts_hidden) {
            line.result.text = fmt::format("{} on this pair, {} on varied pairs",
                                           duration_text(times->this_pair.median()),
                                           duration_text(times->mixed.median()));
        }
        stage.lines.push_back(std::move(line));
    }
    return stage;
}

}  // namespace graze::view
