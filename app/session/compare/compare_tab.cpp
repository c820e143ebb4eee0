#include <algorithm>

#include "session/compare/compare_tab.hpp"

#include "graze/code/run/code_reading.hpp"
#include "session/session.hpp"
#include "session/stored_fields.hpp"

namespace graze {
namespace {

/// For a pane whose own choice does not fit: the chosen one, or the first that no other pane shows.
Comparison::Pane replacement(const Comparison& comparison, std::size_t pane,
                             const Subject& subject) {
    const auto is_free = [&](const Variant& variant) {
        return std::none_of(comparison.panes.begin(), comparison.panes.begin() + comparison.count,
                            [&](const Comparison::Pane& other) { return other.id == variant->id; });
    };
    if (is_free(subject.variant())) return {subject.variant()->id};
    const auto free = std::ranges::find_if(subject.variants, is_free);
    if (free != subject.variants.end()) return {(*free)->id};
    // With every algorithm shown already, the other precision is the one thing left to see.
    const Variant& again = subject.variants[pane % subject.variants.size()];
    return {again->id,
            again.tuning.precision == Precision::float32 ? Precision::float64 : Precision::float32};
}

/// A variant for each pane, from those that fit the pair.
std::vector<Variant> fill_panes(Comparison& comparison, const Subject& subject) {
    std::vector<Variant> shown;
    for (std::size_t i = 0; i < static_cast<std::size_t>(comparison.count); ++i) {
        Comparison::Pane& pane = comparison.panes.at(i);
        const auto is_own = [&pane](const Variant& variant) { return variant->id == pane.id; };
        if (std::ranges::none_of(subject.variants, is_own))
            pane = replacement(comparison, i, subject);
        const Variant& variant = *std::ranges::find_if(subject.variants, is_own);
        shown.emplace_back(variant.algorithm, pane.precision.value_or(variant.tuning.precision),
                           variant.tuning.substeps);
    }
    return shown;
}

void comparison_fields(StoredFields& field, Comparison& comparison) {
    std::vector<Comparison::Pane>& panes = comparison.panes;
    panes.resize(static_cast<std::size_t>(comparison.count));
    field("construction", comparison.construction);
    field("panes", panes, [](StoredFields& member, Comparison::Pane& pane) {
        member("algorithm", pane.id, AlgorithmId{});
        member("precision", pane.precision, Words{"float", "double"});
    });
    field.require(panes.size() >= 2 && panes.size() <= Comparison::most_panes, "panes",
                  "expected 2 to 6 panes");
    comparison.count = static_cast<int>(panes.size());
    panes.resize(Comparison::most_panes);
}

}  // namespace

CompareTab::CompareTab(Session& session)
    : PairTab(session, {"compare", "Compare", "Several algorithms side by side, on one pair."}) {}

Tab::Traits CompareTab::traits() const {
    return {.edits_scene = true,
            .shows_any_scene = true,
            .shows_times = !session_.embedded,
            .refits_on_resize = true};
}

void CompareTab::update(double /*seconds*/) {
    const std::optional<Subject>& subject = session_.subject;
    // A pane must not give up for good on a script that is still loading.
    Comparison trial = comparison;
    Comparison& filled = session_.scripts.busy() ? trial : comparison;
    panes_.clear();
    if (subject && subject->is_asked()) panes_ = fill_panes(filled, *subject);

    const std::pair shown(&question(), session_.bench.overlays.map);
    if (std::exchange(fitted_for_, shown) != shown) refit();
}

std::vector<Answers::Request> CompareTab::requests() const {
    std::vector<Answers::Request> requests;
    requests.reserve(panes_.size());
    for (const Variant& variant : panes_) requests.push_back({variant, true});
    return requests;
}

std::optional<MapSubject> CompareTab::map(std::size_t pane) const {
    if (!wants_a_map() || pane >= panes_.size() || !code::is_judged(*panes_[pane].algorithm))
        return std::nullopt;
    return MapSubject{session_.subject.value().pair, panes_[pane]};
}

void CompareTab::fit(draw::Camera& camera) const {
    camera.fit(session_.subject ? bounds_of_subject() : session_.bench.scene().bounds(), 0.78);
}

Command CompareTab::store(StoredFields& view, Audience audience) const {
    std::optional<Comparison> stored;
    if (!panes_.empty() || audience == Audience::self) stored = comparison;
    for (std::size_t i = 0; i < panes_.size(); ++i)
        stored.value().panes[i] = {panes_[i]->id, panes_[i].tuning.precision};
    view("compare", stored, comparison_fields);
    if (!stored) return {};
    return [restored = *stored](Session& session) { session.compare.comparison = restored; };
}

}  // namespace graze
