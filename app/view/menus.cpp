#include "view/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "graze/code/write/export.hpp"
#include "graze/code/write/pair_test.hpp"
#include "graze/figures/figures.hpp"
#include "graze/play/games/game_figure.hpp"
#include "graze/referee/solids/whole.hpp"
#include "session/code/adapting.hpp"
#include "session/code/coding.hpp"
#include "session/files.hpp"
#include "session/lessons/teaching.hpp"
#include "session/sharing.hpp"
#include "state/editing.hpp"
#include "state/presets.hpp"

namespace graze::view {
namespace {

/// The first canvas in view, as it would be printed.
std::optional<draw::Picture> picture_in_view(const Session& session) {
    const draw::Look look{session.settings.theme};
    const auto of_canvas = [&look](const Canvas& canvas) {
        return std::optional(
            project_with_legend(canvas.drawing, canvas.camera, look, canvas.legend));
    };
    return std::visit(
        Overloaded{[&](const CompareSnapshot& tab) {
                       return tab.panes.empty() ? std::nullopt
                                                : of_canvas(tab.panes.front().canvas);
                   },
                   [&](const PlaySnapshot& tab) {
                       if (const auto* game = std::get_if<GameSnapshot>(&tab.shown)) {
                           return std::optional(project(game->fields.front().drawing,
                                                        camera_for(game->game, {1000, 750}), look));
                       }
                       const std::vector<Canvas>& all = std::get<LevelSnapshot>(tab.shown).canvases;
                       return all.empty() ? std::nullopt : of_canvas(all.front());
                   },
                   [&](LessonsSnapshot tab) {
                       if (tab.crowd_field) tab.canvas.camera.fit(*tab.crowd_field, 0.97);
                       return tab.has_a_canvas ? of_canvas(tab.canvas) : std::nullopt;
                   },
                   [&](const auto& tab) { return of_canvas(tab.canvas); }},
        snapshot_of(session).content);
}

void export_canvas(Session& session, const std::string& extension) {
    if (const std::optional<draw::Picture> picture = picture_in_view(session))
        return export_picture(session, *picture, extension);
    session.bench.complain("There is no picture here to export.");
}

void copy_as_test(Session& session, code::Language language) {
    if (!session.subject) return;
    const Subject& subject = *session.subject;
    session.host.set_clipboard(pair_test(subject.pair, language,
                                         !subject.is_asked() || subject.variant()->touching,
                                         *subject.question));
    session.bench.tell(fmt::format("Copied the pair and its exact answer as a {} assertion.",
                                   facts_of(language).title));
}

void load_preset(Session& session, const Preset* preset) {
    after_saving_changes(session, [preset](Session& later) {
        show_a_tab_for_any_scene(later);
        open_preset(later.bench, *preset);
    });
}

void zoom_interface(Session& session, double change) {
    session.settings.zoom = std::clamp(session.settings.zoom + change, 0.75, 2.0);
}

void toggle_theme(Session& session) {
    session.settings.theme_chosen = true;
    draw::Theme& theme = session.settings.theme;
    theme = theme == draw::Theme::light ? draw::Theme::dark : draw::Theme::light;
}

void show_help(Session& session) {
    session.prompts.push_back(
        {.title = "Graze " GRAZE_VERSION, .choices = {{"Close"}}, .kind = Prompt::Kind::help});
}

Command toggling(bool Workbench::*flag) {
    return [flag](Session& session) { session.bench.*flag = !(session.bench.*flag); };
}

MenuItem file_menu(const Session& session) {
    MenuItem recent{.label = "Recent files", .enabled = !session.settings.recent.empty()};
    for (const std::string& path : session.settings.recent)
        recent.items.push_back({path, command(open_file, path)});
    MenuItem examples{"Presets"};
    for (const Preset& preset : presets())
        examples.items.push_back({preset.scene.title, command(load_preset, &preset)});
    const bool is_coding = session.scripts.pane_has_focus && session.scripts.pane_is_open &&
                           session.tab->traits().has_a_code_pane;
    const auto save_typed = session.scripts.adapter_has_focus ? save_adapter : save_code;
    const Command save_this = session.lessons.tutor.is_active()
                                  ? Command(save_attempt)
                                  : command(is_coding ? save_typed : save, Command());
    std::vector<MenuItem> items{
        {"New", new_scene, {'N', control}},
        {"Open…", choose_and_open, {'O', control}},
        examples,
        {},
        {"New function for this pair", start_code},
        {"New lesson from this view…", start_lesson_from_view, {}, session.subject.has_value()},
        {"Remove the code", close_code, {}, !session.scripts.empty()},
        {},
        {"Save", save_this, {'S', control}},
        {"Save as…", command(save_as, Command()), {'S', control | shift}},
        {"Export SVG…", command(export_canvas, ".svg")},
        {"Export PNG…", command(export_canvas, ".png"), {'E', control}},
        {},
        {"Copy a link to this view", copy_link, {'L'}},
        {"Copy the code to embed it", copy_embed_code},
        {"Save the view…", save_view},
        {"Save as a web page…", save_as_web_page}};
    if (!session.host.is_a_page()) {
        items.insert(items.begin() + 2, recent);
        items.insert(items.end(), {{}, {"Quit", quit, {'Q', control}}});
    }
    return {.label = "File", .items = std::move(items)};
}

MenuItem edit_menu(const Session& session) {
    const Workbench& bench = session.bench;
    const bool editing = session.tab->traits().edits_scene;
    const bool selected = editing && bench.selected;
    const bool is_convex = session.subject &&
                           !has_a_solid(session.subject->pair.a, session.subject->pair.b) &&
                           !session.subject->question->is_about_movers();
    MenuItem sound{.label = "Copy a sound algorithm as", .enabled = is_convex};
    for (const code::Language language : languages_with_exports()) {
        sound.items.push_back(
            {std::string(facts_of(language).title), command(copy_algorithm, "", language)});
    }
    MenuItem tests{.label = "Copy this pair as a test", .enabled = is_convex};
    for (const code::Language language : languages_with_pair_tests()) {
        tests.items.push_back(
            {std::string(facts_of(language).title), command(copy_as_test, language)});
    }
    const bool can_undo = editing && (bench.document.can_undo() || !bench.parked.empty());
    const bool is_the_users = session.chosen() != nullptr && (*session.chosen())->is_foreign();
    std::vector<MenuItem> items{
        {"Undo", on_bench(undo), {'Z', control}, can_undo},
        {"Redo", on_bench(redo), {'Z', control | shift}, editing && bench.document.can_redo()},
        {"Copy", copy, {'C', control}, selected},
        {"Paste", paste, {'V', control}},
        {"Duplicate", on_bench(duplicate_selected), {'D', control}, selected},
        {"Delete", on_bench(delete_selected), {key::erase}, selected},
        {"Make them touch", touch_partner, {'T'}, session.subject.has_value()},
        {},
        tests,
        {"Copy as tests for your function", copy_tests, {}, is_the_users},
        sound};
    return {.label = "Edit", .items = std::move(items)};
}

MenuItem view_menu(const Session& session) {
    const Workbench& bench = session.bench;
    const bool editing = session.tab->traits().edits_scene;
    const bool paired = session.subject.has_value();
    MenuItem asking{.label = "Question", .enabled = session.tab->traits().shows_any_scene};
    for (const Question* question : questions::all()) {
        const int digit = '1' + static_cast<int>(asking.items.size());
        const std::string title(question->words.title);
        const bool is_asked = question == &session.tab->question();
        asking.items.push_back({title, command(set_question, question), {digit}, true, is_asked});
    }
    const Command flip = [](Session& later) {
        later.bench.document.set_y_up(!later.bench.scene().y_up);
    };
    const Command hide = toggling(&Workbench::verdicts_hidden);
    std::vector<MenuItem> items{
        asking,
        {"Fit", fit, {key::home}},
        {"Snap to grid", toggling(&Workbench::snap), {'G'}, editing, bench.snap},
        {"Y axis up", flip, {}, editing, bench.scene().y_up},
        {"Error map", toggle_map, {'M'}, editing, session.bench.overlays.map != MapMode::off},
        {"Minkowski difference", toggle_minkowski, {'K'}, editing, bench.overlays.minkowski},
        {"Your code", toggle_code_pane, {'E'}, true, session.scripts.pane_is_open},
        {"Step forwards", command(step_by, 1), {'.'}, paired},
        {"Step backwards", command(step_by, -1), {','}, paired},
        {"Present", toggle_presenting, {key::f5}},
        {"Hide the verdicts", hide, {'R'}, editing, bench.verdicts_hidden},
        {"Light theme", toggle_theme, {}, true, session.settings.theme == draw::Theme::light},
        {"Larger text", command(zoom_interface, 0.125), {'=', control}},
        {"Smaller text", command(zoom_interface, -0.125), {'-', control}}};
    return {.label = "View", .items = std::move(items)};
}

}  // namespace

std::vector<MenuItem> menus_of(const Session& session) {
    MenuItem help{.label = "Help", .items = {{"Keys and pointer", show_help, {key::f1}}}};
    if (session.host.is_a_page())
        help.items.push_back({"Licences", [](Session& later) { later.host.show_notices(); }});
    return {file_menu(session), edit_menu(session), view_menu(session), help};
}

}  // namespace graze::view
