#include "session/workbench/workbench_tab.hpp"

#include <algorithm>

#include "graze/code/run/code_reading.hpp"
#include "session/commands.hpp"
#include "session/workbench/first_look.hpp"

namespace graze {

WorkbenchTab::WorkbenchTab(Session& session)
    : PairTab(session, {"workbench", "Workbench",
                        "Drag two shapes, and see which algorithms get them right. Paste your own "
                        "function here."}),
      test_writer(session.jobs),
      hunter_(session.jobs),
      plotter_(session.jobs) {}

Tab::Traits WorkbenchTab::traits() const {
    return {.edits_scene = true,
            .shows_any_scene = true,
            .has_a_code_pane = true,
            .shows_times = !session_.embedded && !session_.presenting,
            .presents_in_small_type = has_frames()};
}

bool WorkbenchTab::has_frames() const {
    return &question() == &questions::sweep();
}

SubjectQuery WorkbenchTab::subject_query() const {
    // A map is about the move as one step, so the frames wait until it is put away.
    const bool is_cut = has_frames() && session_.bench.overlays.map == MapMode::off;
    return {&question(), is_cut ? session_.bench.clock : FrameClock{}};
}

void WorkbenchTab::leave() {
    hunter_.cancel();
    if (hunt_result_ && !hunt_result_->finished) hunt_result_.reset();
    stop_plotting();
}

void WorkbenchTab::collect(double /*seconds*/) {
    Workbench& bench = session_.bench;
    if (const auto failure = hunter_.take_failure()) bench.complain(*failure);
    if ((hunter_.busy() || hunt_result_) &&
        (hunted_on_ != bench.openings || &hunted_->asks() != &question())) {
        hunter_.cancel();
        hunt_result_.reset();
    }
    if (auto result = session_.may_change_scene() ? hunter_.take() : std::nullopt)
        take_hunt_result(std::move(*result));

    if (const std::optional<std::string> tests = test_writer.take()) {
        session_.host.set_clipboard(*tests);
        bench.tell("Copied a test file. Its first lines say how to run it.");
    }
    if (const auto failure = test_writer.take_failure())
        bench.complain("No tests were copied: " + *failure);

    if (auto curves = plotter_.take()) miss_curves_ = std::move(*curves);
    if (auto failure = plotter_.take_failure()) plot_failure_ = std::move(*failure);
}

void WorkbenchTab::start_or_stop_hunt() {
    const std::optional<Subject>& subject = session_.subject;
    hunt_result_.reset();
    if (hunter_.busy()) return hunter_.cancel();
    if (!subject || !subject->is_asked()) return;
    hunted_ = subject->variant();
    unasked_on_.reset();
    hunted_on_ = session_.bench.openings;
    session_.bench.overlays.construction = false;
    hunter_.start(hunt(hunted_, {.seed = ++hunts_, .types = types_of(subject->pair)}));
}

void WorkbenchTab::take_a_first_look() {
    const Variant* chosen = session_.chosen();
    // A command is started afresh for every pair.
    if (chosen == nullptr || !(*chosen)->is_foreign() || !code::is_judged(*chosen->algorithm) ||
        !(*chosen)->runner->capabilities().answers_again || !(*chosen)->types())
        return;
    hunt_result_.reset();
    hunted_ = *chosen;
    hunted_on_ = session_.bench.openings;
    unasked_on_ = session_.bench.document.revision();
    hunter_.start(first_look(hunted_, session_.subject.value().pair));
}

bool WorkbenchTab::may_load_unasked(const HuntResult& result) const {
    const Variant* chosen = session_.chosen();
    return chosen != nullptr && *chosen == hunted_ && result.edge_case.empty() &&
           result.is_judged && unasked_on_ == session_.bench.document.revision() &&
           !session_.presenting;
}

void WorkbenchTab::take_hunt_result(HuntResult result) {
    const bool worth_loading = result.finished &&
                               (!result.judgement.marginal || hunted_->status == Status::flawed) &&
                               (!unasked_on_ || may_load_unasked(result));
    if (worth_loading && result.example) {
        const Notice notice = session_.bench.notice;
        show_example(session_, *result.example, hunted_->id, "Counterexample to " + hunted_->name);
        if (unasked_on_) session_.bench.notice = notice;
    }
    has_loaded_its_find_ = worth_loading;
    hunt_result_ = std::move(result);
    hunted_on_ = session_.bench.openings;
}

const HuntResult* WorkbenchTab::hunt_of(const Variant& variant) const {
    return hunt_result_ && hunt_result_->tried > 0 && hunted_ == variant ? &*hunt_result_ : nullptr;
}

bool WorkbenchTab::shows_the_plot() const {
    const bool has_room =
        !session_.embedded && (session_.presenting || !session_.scripts.pane_is_open);
    return has_frames() && session_.chosen() != nullptr && has_room && !map(0);
}

/// Tests at rest join in, asked once in each frame. The chosen one comes first, and scripts last.
std::vector<Variant> WorkbenchTab::variants_to_plot() const {
    const Lineup& lineup = session_.bench.lineup;
    const Subject& subject = session_.subject.value();
    std::vector<Variant> variants = subject.variants;
    for (Variant& at_rest : lineup.fitting(subject.pair, questions::overlap()))
        variants.push_back(std::move(at_rest));
    std::erase_if(variants, [&](const Variant& variant) {
        return lineup.unticked.contains(variant->id) || !code::is_judged(*variant.algorithm);
    });
    std::stable_partition(variants.begin(), variants.end(),
                          [&](const Variant& variant) { return variant->id == lineup.chosen; });
    std::stable_partition(variants.begin(), variants.end(),
                          [](const Variant& variant) { return !variant->is_foreign(); });
    return variants;
}

void WorkbenchTab::stop_plotting() {
    if (std::exchange(plotted_, std::nullopt)) plotter_.cancel();
    miss_curves_.clear();
}

void WorkbenchTab::update(double /*seconds*/) {
    if (std::exchange(wants_a_first_look, false)) take_a_first_look();
    if (!shows_the_plot()) return stop_plotting();
    const std::pair wanted(session_.subject.value().whole_move(), variants_to_plot());
    if (std::exchange(plotted_, wanted) == wanted) return;
    plot_failure_.clear();
    plotter_.start(graze::miss_curves(wanted.second, wanted.first));
}

}  // namespace graze
