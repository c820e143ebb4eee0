#include "session/view_file.hpp"

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/geometry/transform.hpp"
#include "graze/scene/shape_json.hpp"
#include "session/code/shared_scripts.hpp"
#include "session/stored_fields.hpp"

namespace graze {
namespace {

constexpr int view_format = 2;

/// What a view holds of the choices on the workbench, whichever tab is showing.
struct StoredBench : BenchChoices {
    std::vector<std::string> verdicts;  ///< For when it is embedded.
    Framing camera;
};

/// Those that the user has picked out: the panes, or the ticked rows, or else the chosen one.
std::vector<std::string> chosen_verdicts(const Session& session) {
    if (session.embedded) return session.workbench.embedded_verdicts;
    std::vector<std::string> ids;
    for (const Variant& variant : session.compare.panes()) ids.push_back(variant->id);
    if (session.chosen() == nullptr || !ids.empty()) return ids;
    for (const Variant& variant : session.subject->variants) {
        if (!session.bench.lineup.unticked.contains(variant->id)) ids.push_back(variant->id);
    }
    const bool picked =
        ids.size() < session.subject->variants.size() && !ids.empty() && ids.size() <= 6;
    return picked ? ids : std::vector{session.subject->variant()->id};
}

/// For a scene of so many bodies.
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
    std::optional<std::size_t> step;
    if (stored.step != StoredBench::last_step) step = stored.step;
    field("step", step, Within{0, 999'999});
    stored.step = step.value_or(StoredBench::last_step);
    field("hidden", stored.verdicts_hidden);
    field.if_present("folded", stored.is_table_folded);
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
    const draw::Camera camera =
        session.tab->traits().moves_its_camera ? draw::Camera{} : session.bench.camera;
    StoredBench stored{
        session.bench, chosen_verdicts(session), {camera.center, camera.size / camera.scale}};
    if (audience == Audience::self && session.presenting) stored.verdicts_hidden = false;
    if (audience == Audience::others && session.chosen() != nullptr)
        stored.lineup.chosen = (*session.chosen())->id;
    return stored;
}

/// For when that scene is on the workbench.
void restore_bench(Session& session, const StoredBench& stored, std::size_t bodies) {
    Workbench& bench = session.bench;
    const BenchChoices before = std::exchange<BenchChoices>(bench, stored);
    bench.lineup.available = before.lineup.available;
    bench.overlays.part_of_the_story = before.overlays.part_of_the_story;
    if (bench.pinned == bench.selected) bench.pinned.reset();
    // A lesson may have other shapes by now.
    if (bench.scene().bodies.size() != bodies) {
        bench.selected = before.selected;
        bench.pinned = before.pinned;
    }
    session.workbench.embedded_verdicts = stored.verdicts;
    session.tab->keep_in_view(stored.camera);
    if (session.tab->traits().moves_its_camera) ++bench.fit_requests;
}

/// The window shows none of a scene's own keys, so the user cannot know what they would give away.
JsonText scene_json(Scene scene) {
    scene.own_keys.clear();
    for (Body& body : scene.bodies) body.own_keys.clear();
    return JsonText::verbatim(scene_text(scene));
}

void drop_member(JsonNode& object, std::string_view key) {
    std::erase_if(object.children, [key](const JsonNode& child) { return child.key == key; });
}

void set_member(JsonNode& object, const std::string& key, const std::string& word) {
    drop_member(object, key);
    object.children.push_back({.source = object.source,
                               .offset = object.offset,
                               .type = JsonNode::Type::string,
                               .text = word,
                               .key = key});
}

/// Turns a view of format 1, whose tabs included Motion, Level and Games, into one of format 2.
void upgrade_view_of_seven_tabs(JsonNode& view, bool is_to_be_embedded) {
    const std::string tab = view.string_or("tab");
    if (tab == "motion") set_member(view, "tab", "workbench");
    // Only Motion cut a move into frames, and embedded it was shown as the Workbench.
    if (tab == "motion" && !is_to_be_embedded) {
        set_member(view, "question", "sweep");
        set_member(view, "map", "off");
    } else {
        drop_member(view, "frames");
    }
    if (tab == "level" || tab == "games") {
        set_member(view, "tab", "play");
        set_member(view, "play", tab == "level" ? "level" : "game");
    }
    for (JsonNode& member : view.children) {
        const JsonNode* number = member.key == "lesson" ? member.find("number") : nullptr;
        if (number != nullptr) set_member(member, "name", brief_text(number->number()));
    }
}

/// In the present format, whichever it was written in.
JsonNode view_in(Source& source, bool is_to_be_embedded) {
    JsonNode root = parse_json_document(source);
    const double format = root.at("graze_view").number();
    if (format == 1) {
        upgrade_view_of_seven_tabs(root, is_to_be_embedded);
    } else if (format != view_format) {
        root.at("graze_view").fail("this Graze reads view formats 1 and 2; use a newer one");
    }
    return root;
}

/// `open_scene` puts a scene of so many bodies on the workbench, unless the view is of a lesson.
Command read_parts(const Session& session, const JsonNode& root, std::size_t bodies,
                   const Command& open_scene) {
    StoredFields view(root);
    std::vector<Command> parts;
    if (const JsonNode* scripts = root.find("scripts")) parts.push_back(read_scripts(*scripts));
    Words tab_ids;
    for (const Tab* tab : session.tabs) {
        tab_ids.emplace_back(tab->name.id);
        // Before the scripts, which ask whether the tab has a code pane.
        if (Command part = tab->store(view, Audience::self)) parts.insert(parts.begin(), part);
    }
    StoredBench bench;
    bench_fields(view, bench, bodies);
    parts.push_back(command(restore_bench, bench, bodies));
    const Command arrange = [parts](Session& later) {
        for (const Command& part : parts) part(later);
    };

    if (Command open_the_lesson = read_lesson_place(root, arrange)) return open_the_lesson;
    std::size_t tab = 0;
    view("tab", tab, tab_ids);
    return [open_scene, tab, arrange](Session& later) {
        if (open_scene) open_scene(later);
        later.tabs[tab]->show();
        arrange(later);
    };
}

}  // namespace

std::string view_text(const Session& session, Audience audience) {
    const bool is_own = audience == Audience::self;
    const Scene& scene = session.bench.scene();
    const StoredFields::Naming naming = names_in_a_view(session, audience);
    StoredFields view(naming);
    view.json().add("graze_view", view_format).add("tab", session.tab->name.id);

    StoredBench bench = stored_bench(session, audience);
    bench_fields(view, bench, scene.bodies.size());
    if (!is_own) view.json().add("scripts", scripts_json(session, naming));
    for (const Tab* tab : session.tabs) {
        if (is_own || tab->is_in_view()) tab->store(view, audience);
    }
    const bool shows_a_lesson = session.lessons.step() != nullptr;
    if (shows_a_lesson) write_lesson_place(view, session.lessons.course, audience);
    if (!is_own || shows_a_lesson) view.json().add("scene", scene_json(scene));
    if (is_own) return view.json().add("shape_count", scene.bodies.size()).text();
    return view.json().text() + '\n';
}

std::string view_of_pair(const Scene& scene, const Question& question,
                         const std::optional<CodeFile>& code) {
    const BoxD bounds = bounds_of(scene.pair(0, 1));
    const double extent = 2.2 * max({size_of(bounds).x, size_of(bounds).y, 1e-3});
    StoredBench bench{{.selected = 0, .pinned = 1, .question = &question},
                      {},
                      {center_of(bounds), {extent, extent}}};
    JsonText scripts = JsonText::array();
    if (code) {
        bench.lineup.chosen = code->id;
        bench.overlays.map = MapMode::verdicts;
        scripts.push(script_json(*code, true));
    }
    StoredFields view;
    view.json().add("graze_view", view_format).add("tab", "workbench");
    bench_fields(view, bench, scene.bodies.size());
    return view.json().add("scripts", scripts).add("scene", scene_json(scene)).text();
}

bool is_view(const Source& source) {
    return std::string_view(source.text).substr(0, 200).find("\"graze_view\"") !=
           std::string_view::npos;
}

Command read_view(const Session& session, Source source, bool is_to_be_embedded) {
    const JsonNode root = view_in(source, is_to_be_embedded);
    const Scene scene = scene_from(root.at("scene"));
    return read_parts(session, root, scene.bodies.size(), [scene](Session& later) {
        later.workbench.show();
        later.lessons.course.close(later.bench);
        later.bench.visit(scene);
        if (!later.embedded) later.bench.document.mark_shared();
    });
}

Command read_own_view(const Session& session, Source source) {
    const JsonNode root = view_in(source, false);
    const double bodies = root.at("shape_count").number_within(0, limits::shapes);
    return read_parts(session, root, static_cast<std::size_t>(bodies), {});
}

}  // namespace graze
