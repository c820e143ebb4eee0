#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "graze/code/run/understanding.hpp"
#include "graze/text/format.hpp"
#include "graze/text/json_writer.hpp"
#include "session/level_view.hpp"
#include "session/view_file.hpp"
#include "session/view_words.hpp"

namespace graze {
namespace {

using namespace view_words;

enum class Audience : std::uint8_t { others, self };

/// With how each is read now, so that whoever opens the view sees the same.
std::vector<CodeFile> code_in(const Session& session) {
    std::vector<CodeFile> files;
    // A teacher's own solution must not go out with the assignment.
    if (session.lesson_step() != nullptr) return files;
    for (const Scripts::Entry& entry : session.scripts.all()) {
        CodeFile& file = files.emplace_back(entry);
        // A guess that is pinned would become a verdict.
        if (entry.latest.algorithm && script::is_judged(*entry.latest.algorithm))
            file.setting.corrections = script::understanding_of(*entry.latest.algorithm)->pins;
    }
    return files;
}

/// A script goes by its file's name alone, since its folders are nobody else's business.
class SharedNames {
public:
    SharedNames(const Session& session, Audience audience) {
        if (audience == Audience::self) {
            for (const CodeFile& file : session.scripts.all())
                names_[file.id] = lasting_id(session, file);
            return;
        }
        std::set<std::string> taken;
        for (const CodeFile& file : code_in(session)) {
            const std::string stem = path_text(path_from(file.id).stem());
            const std::string_view extension = facts_of(file.language).extension;
            std::string name = stem + std::string(extension);
            for (int copy = 2; !taken.insert(name).second; ++copy)
                name = fmt::format("{}-{}{}", stem, copy, extension);
            names_[file.id] = name;
        }
    }

    /// Empty for a script that has been closed.
    std::string operator()(const std::string& id) const {
        if (names_.contains(id)) return names_.at(id);
        return find_algorithm(id) ? id : "";
    }

    JsonText list(const auto& ids) const {
        JsonText names = JsonText::array();
        for (const std::string& id : ids) names.push((*this)(id));
        return names;
    }

private:
    std::map<std::string, std::string> names_;
};

JsonText precision_json(std::optional<Precision> precision) {
    return precision ? JsonText(name_of(*precision)) : std::nullopt;
}

JsonText scripts_json(const Session& session, const SharedNames& name) {
    JsonText list = JsonText::array();
    for (const CodeFile& file : code_in(session)) {
        const bool is_shown =
            session.scripts.pane_is_open && session.scripts.current()->id == file.id;
        list.push(JsonText::object()
                      .add("name", name(file.id))
                      .add("language", facts_of(file.language).id)
                      .add("reading", file.setting.corrections.text())
                      .add("shown", is_shown)
                      .add("code", file.text));
    }
    return list;
}

/// Those that the user has picked out: the panes, or the ticked rows, or else the chosen one.
std::vector<std::string> chosen_verdicts(const Session& session) {
    if (session.embedded) return session.embedded_verdicts;
    std::vector<std::string> ids;
    for (const Variant& variant : session.panes) ids.push_back(variant->id);
    if (!session.subject || !session.subject->is_asked() || !ids.empty()) return ids;
    for (const Variant& variant : session.subject->variants) {
        if (!session.bench.lineup.unticked.contains(variant->id)) ids.push_back(variant->id);
    }
    const bool picked =
        ids.size() < session.subject->variants.size() && !ids.empty() && ids.size() <= 6;
    return picked ? ids : std::vector{session.subject->variant()->id};
}

JsonText compare_json(const Session& session, const SharedNames& name) {
    JsonText panes = JsonText::array();
    for (const Variant& pane : session.panes) {
        panes.push(JsonText::object()
                       .add("algorithm", name(pane->id))
                       .add("precision", name_of(pane.tuning.precision)));
    }
    return JsonText::object()
        .add("construction", session.comparison.construction)
        .add("panes", panes);
}

JsonText game_json(const Arcade& arcade, const SharedNames& name) {
    JsonText repairs = JsonText::array();
    for (const games::Repair repair : arcade.repairs())
        repairs.push(word_for(repair, repair_words));
    return JsonText::object()
        .add("game", name_of(arcade.game()))
        .add("rules", word_for(arcade.view(), rules_words))
        .add("repairs", repairs)
        .add("test", arcade.test() ? name((*arcade.test())->id) : "")
        .add("dt", arcade.input.dt);
}

JsonText crowd_json(const CrowdLab& crowd) {
    return JsonText::object()
        .add("from_scene", crowd.from_scene)
        .add("count", crowd.recipe.count)
        .add("density", crowd.recipe.density)
        .add("sizes", word_for(crowd.recipe.sizes, size_words))
        .add("layout", word_for(crowd.recipe.layout, layout_words))
        .add("method", info_of(crowd.method).id)
        .add("cell_scale", crowd.cell_scale)
        .add("moving", crowd.moving)
        .add("structure", crowd.structure);
}

JsonText lesson_json(const Course& course, Audience audience) {
    JsonText lesson = JsonText::object().add("step", course.index());
    JsonText handles = JsonText::array();
    for (const auto& [index, at] : course.pad.dragged())
        handles.push(JsonText::object().add("index", index).add("at", at));
    lesson.add("handles", handles);
    if (course.own_text.empty()) return lesson.add("name", course.key());
    return lesson.add("text", audience == Audience::self
                                  ? course.own_text
                                  : classroom::without_solutions(course.own_text));
}

/// The window shows none of a scene's own keys, so the user cannot know what they would give away.
JsonText scene_json(Scene scene) {
    scene.own_keys.clear();
    for (Body& body : scene.bodies) body.own_keys.clear();
    return JsonText::verbatim(scene_text(scene));
}

JsonText view_json(const Session& session, Audience audience) {
    const Workbench& bench = session.bench;
    const SharedNames name(session, audience);
    const bool is_shared = audience == Audience::others;
    // A level's camera moves in every frame, and is fitted afresh in any case.
    const draw::Camera camera =
        !is_shared && session.tab == Tab::level ? draw::Camera{} : session.camera();
    const std::string& chosen = is_shared && session.subject && session.subject->is_asked()
                                    ? session.subject->variant()->id
                                    : bench.lineup.chosen;
    JsonText view = JsonText::object();
    view.add("graze_view", 1)
        .add("tab", word_for(session.tab, tab_words))
        .add("question", bench.question->words.id)
        .add("selected", bench.selected)
        .add("pinned", bench.pinned)
        .add("algorithm", name(chosen))
        .add("unticked", name.list(bench.lineup.unticked))
        .add("verdicts", name.list(chosen_verdicts(session)))
        .add("precision", precision_json(bench.lineup.precision))
        .add("substeps", bench.lineup.substeps)
        .add("map", word_for(bench.overlays.map, map_words))
        .add("rival", name(bench.overlays.rival))
        .add("construction", bench.overlays.construction)
        .add("minkowski", bench.overlays.minkowski)
        .add("step", bench.step == Workbench::last_step ? std::nullopt : std::optional(bench.step))
        .add("hidden", bench.verdicts_hidden && (is_shared || !session.presenting))
        .add("camera", JsonText::object()
                           .add("center", camera.center)
                           .add("extent", camera.size / camera.scale))
        .add("frames",
             JsonText::object().add("rate", session.clock.rate).add("phase", session.clock.phase));
    if (is_shared) view.add("scripts", scripts_json(session, name));
    if (!session.panes.empty()) view.add("compare", compare_json(session, name));
    if (session.tab == Tab::level || !is_shared)
        view.add("level", level_json(session.level, name, is_shared));
    if (session.tab == Tab::games) view.add("game", game_json(session.arcade, name));
    if (session.tab == Tab::crowd) view.add("crowd", crowd_json(session.crowd));
    if (session.lesson_step() != nullptr) view.add("lesson", lesson_json(session.course, audience));
    if (is_shared || session.lesson_step() != nullptr) view.add("scene", scene_json(bench.scene()));
    return view;
}

}  // namespace

std::string view_text(const Session& session) {
    return view_json(session, Audience::others).text() + '\n';
}

std::string own_view_text(const Session& session) {
    return view_json(session, Audience::self)
        .add("shape_count", session.bench.scene().bodies.size())
        .text();
}

std::string lasting_id(const Session& session, const CodeFile& file) {
    const bool has_a_path = file.origin == CodeFile::Origin::disk && !session.host.is_a_page();
    return has_a_path ? lasting_path(file.id) : file.id;
}

}  // namespace graze
