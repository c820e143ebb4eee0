#include "session/view_file.hpp"

#include <optional>
#include <string_view>
#include <vector>

#include "graze/geometry/transform.hpp"
#include "graze/scene/shape_json.hpp"
#include "session/commands.hpp"
#include "session/lessons/stored_lessons.hpp"
#include "session/older_views.hpp"
#include "session/shared_scripts.hpp"
#include "session/workbench/stored_bench.hpp"

namespace graze {
namespace {

constexpr int view_format = 2;

/// The window shows none of a scene's own keys, so the user cannot know what they would give away.
JsonText scene_json(Scene scene) {
    scene.own_keys.clear();
    for (Body& body : scene.bodies) body.own_keys.clear();
    return JsonText::verbatim(scene_text(scene));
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

    std::optional<LessonPlace> lesson;
    view("lesson", lesson, lesson_fields);
    if (lesson) return opening_of(*lesson, scene_from(root.at("scene")), arrange);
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
    std::optional<LessonPlace> lesson = place_in(session.lessons, audience);
    view("lesson", lesson, lesson_fields);
    if (!is_own || lesson) view.json().add("scene", scene_json(scene));
    if (is_own) return view.json().add("shape_count", scene.bodies.size()).text();
    return view.json().text() + '\n';
}

std::string view_of_pair(const Scene& scene, const Question& question,
                         const std::optional<CodeFile>& code) {
    const BoxD bounds = bounds_of(scene.pair(0, 1));
    const double extent = 2.2 * max({size_of(bounds).x, size_of(bounds).y, 1e-3});
    StoredBench bench{.question = &question,
                      .selected = 0,
                      .pinned = 1,
                      .camera = {center_of(bounds), {extent, extent}}};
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
