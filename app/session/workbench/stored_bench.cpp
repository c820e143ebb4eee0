#include "session/workbench/stored_bench.hpp"

#include <utility>

namespace graze {
namespace {

/// Those that the user has picked out: the panes, or the ticked rows, or else the chosen one.
std::vector<std::string> chosen_verdicts(const Session& session) {
    if (session.embedded) return session.workbench.embedded_verdicts;
    std::vector<std::string> ids;
    for (const Variant& variant : session.compare.panes()) ids.push_back(variant->id);
    if (!session.subject || !session.subject->is_asked() || !ids.empty()) return ids;
    for (const Variant& variant : session.subject->variants) {
        if (!session.bench.lineup.unticked.contains(variant->id)) ids.push_back(variant->id);
    }
    const bool picked =
        ids.size() < session.subject->variants.size() && !ids.empty() && ids.size() <= 6;
    return picked ? ids : std::vector{session.subject->variant()->id};
}

}  // namespace

void bench_fields(StoredFields& field, StoredBench& stored, std::size_t bodies) {
    const Within body{0, static_cast<double>(bodies) - 1};
    field("question", stored.question);
    field("selected", stored.selected, body);
    field("pinned", stored.pinned, body);
    field("algorithm", stored.lineup.chosen, AlgorithmId{});
    field("unticked", stored.lineup.unticked, AlgorithmId{});
    field("verdicts", stored.verdicts, AlgorithmId{});
    field("precision", stored.lineup.precision, Words{"float", "double"});
    field("substeps", stored.lineup.substeps, Within{1, 64});
    field("map", stored.overlays.map, Words{"off", "verdicts", "disagreement"});
    field("rival", stored.overlays.rival, AlgorithmId{});
    field("construction", stored.overlays.construction);
    field("minkowski", stored.overlays.minkowski);
    field("step", stored.step, Within{0, 999'999});
    field("hidden", stored.verdicts_hidden);
    field("camera", stored.camera, [](StoredFields& member, Framing& camera) {
        member("center", camera.center, Within{-1e300, 1e300});
        member("extent", camera.extent, Within{1e-300, 1e300});
    });
    field.if_present("frames", stored.clock, [](StoredFields& member, FrameClock& clock) {
        member("rate", clock.rate, Within{lowest_frame_rate, highest_frame_rate});
        member("phase", clock.phase, Within{0, 0.99});
    });
}

StoredBench stored_bench(const Session& session, Audience audience) {
    const Workbench& bench = session.bench;
    const bool is_shared = audience == Audience::others;
    const draw::Camera camera =
        session.tab->traits().moves_its_camera ? draw::Camera{} : bench.camera;
    StoredBench stored{
        .question = bench.question,
        .selected = bench.selected,
        .pinned = bench.pinned,
        .lineup = bench.lineup,
        .verdicts = chosen_verdicts(session),
        .overlays = bench.overlays,
        .verdicts_hidden = bench.verdicts_hidden && (is_shared || !session.presenting),
        .camera = {camera.center, camera.size / camera.scale},
        .clock = bench.clock};
    if (bench.step != Workbench::last_step) stored.step = bench.step;
    if (is_shared && session.subject && session.subject->is_asked())
        stored.lineup.chosen = session.subject->variant()->id;
    return stored;
}

void restore_bench(Session& session, const StoredBench& stored, std::size_t bodies) {
    Workbench& bench = session.bench;
    bench.lineup.available = std::exchange(bench.lineup, stored.lineup).available;
    bench.overlays.part_of_the_story =
        std::exchange(bench.overlays, stored.overlays).part_of_the_story;
    bench.question = stored.question;
    // A lesson may have other shapes by now.
    if (bench.scene().bodies.size() == bodies) {
        bench.selected = stored.selected;
        bench.pinned = stored.pinned != stored.selected ? stored.pinned : std::nullopt;
    }
    bench.step = stored.step.value_or(Workbench::last_step);
    bench.verdicts_hidden = stored.verdicts_hidden;
    bench.clock = stored.clock;
    session.workbench.embedded_verdicts = stored.verdicts;
    session.tab->keep_in_view(stored.camera);
    if (session.tab->traits().moves_its_camera) ++bench.fit_requests;
}

}  // namespace graze
