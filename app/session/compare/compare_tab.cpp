#include "session/compare/compare_tab.hpp"

#include "graze/code/run/code_reading.hpp"
#include "session/session.hpp"
#include "session/stored_fields.hpp"

namespace graze {
namespace {

struct StoredComparison {
    struct Pane {
        std::string id;
        Precision precision = Precision::float32;
    };

    bool construction = false;
    std::vector<Pane> panes;
};

void comparison_fields(StoredFields& field, StoredComparison& stored) {
    field("construction", stored.construction);
    field("panes", stored.panes, [](StoredFields& member, StoredComparison::Pane& pane) {
        member("algorithm", pane.id, AlgorithmId{});
        member("precision", pane.precision, Words{"float", "double"});
    });
    field.require(stored.panes.size() >= 2 && stored.panes.size() <= Comparison::most_panes,
                  "panes", "expected 2 to 6 panes");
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
    if (subject && subject->is_asked()) panes_ = filled.fill(subject->variants, subject->variant());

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

Command CompareTab::store(StoredFields& view, Audience /*audience*/) const {
    std::optional<StoredComparison> stored;
    if (!panes_.empty()) stored = {comparison.construction};
    for (const Variant& pane : panes_)
        stored.value().panes.push_back({pane->id, pane.tuning.precision});
    view("compare", stored, comparison_fields);
    if (!stored) return {};

    Comparison restored;
    restored.count = static_cast<int>(stored->panes.size());
    restored.construction = stored->construction;
    for (std::size_t i = 0; i < stored->panes.size(); ++i) {
        restored.choose(i, stored->panes[i].id);
        restored.set_precision(i, stored->panes[i].precision);
    }
    return [restored](Session& session) { session.compare.comparison = restored; };
}

}  // namespace graze
