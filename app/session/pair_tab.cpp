#include "session/pair_tab.hpp"

#include <algorithm>

#include "graze/code/run/code_reading.hpp"
#include "graze/figures/composition.hpp"
#include "session/session.hpp"
#include "state/editing.hpp"

namespace graze {
namespace {

/// Moves fitted shapes out from under a map's legend, to its right or below it.
void keep_clear_of_legend(draw::Camera& lens, const BoxD& bounds, double scale) {
    const Vec legend = Vec{235, 115} * scale;
    const Vec corner = min_each(lens.to_pixels(bounds.min), lens.to_pixels(bounds.max));
    if (corner.x >= legend.x || corner.y >= legend.y) return;
    const draw::Camera whole = lens;
    double best = 0;
    for (const Vec taken : {Vec{legend.x, 0}, Vec{0, legend.y}}) {
        draw::Camera rest = whole;
        rest.size = max_each(whole.size - taken, whole.size / 3);
        rest.fit(bounds, 0.85);
        if (rest.scale <= best) continue;
        best = rest.scale;
        lens.scale = min(rest.scale, whole.scale);
        lens.center = rest.center - lens.to_world_offset((whole.size - rest.size) / 2);
    }
}

}  // namespace

std::vector<Answers::Request> PairTab::requests() const {
    const Workbench& bench = session_.bench;
    const Subject& subject = session_.subject.value();
    const bool runs_all = subject_query().step != nullptr;
    std::vector<Answers::Request> requests;
    for (const Variant& variant : subject.variants) {
        const bool chosen = variant == subject.variant();
        if (chosen || runs_all || !bench.lineup.unticked.contains(variant->id))
            requests.push_back({variant, chosen && bench.overlays.construction});
    }
    return requests;
}

bool PairTab::wants_a_map() const {
    const Workbench& bench = session_.bench;
    return session_.chosen() != nullptr && bench.overlays.map != MapMode::off &&
           !bench.figures_hidden();
}

std::optional<MapSubject> PairTab::map(std::size_t pane) const {
    if (pane > 0 || !wants_a_map()) return std::nullopt;
    const Overlays& overlays = session_.bench.overlays;
    const Subject& subject = session_.subject.value();
    if (!code::is_judged(*subject.variant().algorithm)) return std::nullopt;
    MapSubject mapped{subject.pair, subject.variant()};
    if (overlays.map == MapMode::verdicts) return mapped;

    const auto rival = std::ranges::find_if(subject.variants, [&](const Variant& other) {
        return other->id == overlays.rival && other != mapped.variant &&
               code::is_judged(*other.algorithm) && &other->asks() == subject.question;
    });
    if (rival != subject.variants.end()) {
        mapped.rival = *rival;
    } else if (mapped.variant->runner->capabilities().both_precisions) {
        mapped.rival =
            Variant(mapped.variant.algorithm, Precision::float64, mapped.variant.tuning.substeps);
        mapped.variant.tuning.precision = Precision::float32;
    }
    return mapped;
}

void PairTab::click(Vec pixel) {
    const std::optional<MapSubject> mapped = map(0);
    if (!mapped) return;
    Workbench& bench = session_.bench;
    const ActivePair active = session_.subject.value();
    reshape(bench, active.a, mapped->placed(bench.camera.to_world(pixel)).a);
    bench.pinned = active.b;
}

BoxD PairTab::bounds_of_subject() const {
    const Subject& subject = session_.subject.value();
    return bounds_of(Focus{.pair = subject.whole_move(),
                           .question = subject.question,
                           .exact = subject.exact,
                           .map = map(0),
                           .minkowski = session_.bench.overlays.minkowski});
}

void PairTab::fit(draw::Camera& camera) const {
    BoxD bounds = session_.bench.scene().bounds();
    if (session_.subject) bounds = joined(bounds, bounds_of_subject());
    const bool under_legend = session_.presenting && session_.bench.overlays.map != MapMode::off;
    camera.fit(bounds, under_legend ? 0.68 : 0.78);
    if (!session_.presenting && !session_.embedded && map(0))
        keep_clear_of_legend(camera, bounds, session_.density * session_.settings.zoom);
    if (under_legend)
        camera.center = camera.to_world(camera.size / 2 - Vec{0, camera.size.y * 0.1});
}

}  // namespace graze
