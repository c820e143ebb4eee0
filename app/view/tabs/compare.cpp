#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "graze/analysis/wording.hpp"
#include "graze/broadphase/kernels.hpp"
#include "view/parts.hpp"

namespace graze::view {
namespace {

std::string work_of(const Session& session, const Variant& variant) {
    const Row* row = session.answers.find(variant);
    if (row != nullptr && !row->judgement) return row->failure;
    // Presenting hides the list that would show the precision.
    std::string work =
        session.presenting ? std::string(name_of(variant.tuning.precision)) + "  " : "";
    work += time_of(session, variant, &Timings::Entry::this_pair).text + "    ";
    if (row == nullptr || !row->counts) return work + variant->runner->capabilities().engine;
    const OperationCounts& counts = *row->counts;
    return work + fmt::format("{} ×,  {} ÷,  {} √,  {} comparisons", counts.multiplies,
                              counts.divides, counts.square_roots, counts.comparisons);
}

CompareSnapshot::Pane pane_of(const Session& session, std::size_t index, double weight) {
    const Variant& variant = session.compare.panes()[index];
    CompareSnapshot::Pane pane{
        canvas_of(session, {.variant = &variant,
                            .pane = index,
                            .construction = session.compare.comparison.construction,
                            .compact = true,
                            .weight = weight})};
    const auto choose = [index](Session& later, const Comparison::Pane& wanted) {
        later.compare.comparison.panes.at(index) = wanted;
    };
    for (const Variant& other : session.subject.value().variants) {
        pane.algorithm.add(other->name, command(choose, Comparison::Pane{other->id}),
                           other->id == variant->id);
    }
    for (const Precision precision : {Precision::float32, Precision::float64}) {
        pane.precision.add(name_of(precision),
                           command(choose, Comparison::Pane{variant->id, precision}),
                           precision == variant.tuning.precision);
    }
    pane.precision.enabled = variant->runner->capabilities().both_precisions;
    pane.result = result_of(session, variant);
    // An embedded view times nothing.
    if (!session.embedded) pane.work = work_of(session, variant);
    if (const std::optional<MapSurvey>& areas = session.maps[index].picture().areas)
        pane.errors = "Map: " + errors_text(session.maps[index].subject().value(), *areas);
    return pane;
}

void add_bars(CompareSnapshot& tab, const Session& session) {
    const Timings& built_in = session.times.built_in();
    tab.chart_note =
        (session.host.is_a_page() ? "WebAssembly; an empty call is " : "An empty call takes ") +
        duration_text(built_in.empty_loop.median());
    if (!clock_can_time()) tab.chart_note = timing_note(session);
    std::vector<Variant> timed;
    for (const Variant& variant : session.compare.panes()) {
        if (std::ranges::count(timed, variant) > 0) continue;
        timed.push_back(variant);
        const std::string kind = variant->is_foreign()
                                     ? variant->runner->capabilities().engine
                                     : std::string(name_of(variant.tuning.precision));
        tab.bars.push_back({variant->name + ", " + kind,
                            time_of(session, variant, &Timings::Entry::this_pair),
                            time_of(session, variant, &Timings::Entry::mixed)});
    }
    const Series* fastest = built_in.fastest(&Timings::Entry::mixed);
    const Series& kernel = built_in.kernel;
    const Pair& pair = session.subject.value().pair;
    const auto twin = broadphase::kernel_for(type_of(pair.a), type_of(pair.b));
    if (kernel.empty() || fastest == nullptr || !twin) return;
    tab.bars.push_back({fmt::format("Vector kernel, {}", broadphase::vector_target()),
                        {fmt::format("{} on many pairs at once", twin_of(*twin))},
                        {duration_text(kernel.median()), kernel.median(), kernel.spread(),
                         fmt::format("{:.0f}× as fast", fastest->median() / kernel.median())},
                        true});
}

}  // namespace

CompareSnapshot content_of(const CompareTab& compare, const Session& session, double weight) {
    CompareSnapshot tab{.invitation = invitation_of(session), .status = editing_status(session)};
    if (tab.invitation) return tab;
    const bool constructs = compare.comparison.construction;
    const Command construct = [constructs](Session& later) {
        later.compare.comparison.construction = !constructs;
    };
    tab.tools = {toggle("Construction", construct, constructs,
                        "Draws what each algorithm works out on the way."),
                 toggle("Error maps", toggle_map, session.bench.overlays.map != MapMode::off,
                        "Tries each algorithm with a in every place (M).")};
    tab.referee = referee_line(session);
    for (std::size_t index = 0; index < compare.panes().size(); ++index)
        tab.panes.push_back(pane_of(session, index, weight));
    if (!session.embedded && (!session.presenting || tab.panes.size() <= 3)) add_bars(tab, session);
    return tab;
}

}  // namespace graze::view
