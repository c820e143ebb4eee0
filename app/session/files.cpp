#include "session/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "graze/import/level_parts.hpp"
#include "graze/text/escape.hpp"
#include "graze/text/format.hpp"
#include "picture/export.hpp"
#include "session/code/adapting.hpp"
#include "session/code/coding.hpp"
#include "session/code/projects.hpp"
#include "session/commands.hpp"
#include "session/play/level_commands.hpp"
#include "session/prompts.hpp"
#include "session/sharing.hpp"
#include "state/editing.hpp"
#include "state/presets.hpp"

namespace graze {
namespace {

/// A name beside the open file that is not the open file, unless that is a scene of ours.
std::string suggested_path(const Document& document, const std::string& extension) {
    const Document::Origin& origin = document.origin();
    const std::string& name = origin.path.empty() ? origin.former_name : origin.path;
    if (name.empty()) return "scene" + extension;
    std::filesystem::path path = path_from(name).replace_extension(extension);
    if (origin.is_import && path == path_from(name)) path.replace_extension(".graze" + extension);
    return path_text(path);
}

void save_to(Session& session, const std::string& path, const Command& then) {
    attempt(session, "The scene was not saved", [&](Session& same) {
        same.bench.document.save_as(path);
        same.settings.remember(path);
        same.bench.tell("Saved " + printable(path));
        if (then) then(same);
    });
}

/// Such as its sounds, its README or its package.json.
bool only_comes_with_a_game(const std::string& path) {
    const std::string ending = lower_case(path_text(path_from(path).extension()));
    if (is_among(ending, " .tmx .tmj .ldtk .wkt .jsonl ")) return false;
    if (!is_among(ending, " .json .md ")) return true;
    try {
        const Source source = read_source(path);
        const auto holds = [&](const char* key) {
            return source.text.find(key) != std::string::npos;
        };
        return !classroom::is_lesson(source) &&
               (ending == ".md" ||
                !(holds("\"graze") || holds("\"layers\"") || holds("\"shapes\"")));
    } catch (const InputError&) {
        return true;
    }
}

}  // namespace

void after_saving_changes(Session& session, const Command& action) {
    finish_typing(session.bench);
    const Document& document = session.bench.document;
    if (!document.modified()) return action(session);
    const bool needs_new_file = !document.path().empty() && !document.saves_in_place();
    ask(session, "Save the changes?",
        needs_new_file ? "You changed shapes from " + document.name() +
                             ". Saving writes a new scene, and leaves that file as it is."
                       : fmt::format("“{}” has changes that are not saved.", document.name()),
        {{"Save", command(save, action)}, {"Discard", action}, {"Cancel"}});
}

void adopt(Session& session, Input input, const std::string& path) {
    const std::vector<std::string> warnings = std::move(input.warnings);
    const bool is_to_be_played = is_a_level(input) || (session.tab->traits().plays_the_scene &&
                                                       input.format != Format::cases);
    show_a_tab_for_any_scene(session);
    session.bench.open(Document(std::move(input), path == "-" ? "" : path));
    if (is_to_be_played) session.play.choose_level(false);
    if (path != "-") session.settings.remember(path);
    if (!warnings.empty()) inform(session, "Opened, with warnings", joined_text(warnings, "\n\n"));
}

void open_source(Session& session, Source source, const std::string& path) {
    if (is_shared(source)) return open_shared(session, std::move(source));
    // A lesson in Markdown holds code too.
    if (!code::language_of_file(source.name) && classroom::is_lesson(source))
        return session.lessons.files.open(std::move(source), path != "-");
    if (is_script(source)) {
        if (path == "-") return paste_code(session, source);
        if (is_an_adapter_for_current(session, source)) return take_adapter(session, source, true);
        return open_code_file(session, path, {});
    }
    parse_and_ask(session, std::move(source), [path](Session& later, Input parsed) {
        const auto input = std::make_shared<Input>(std::move(parsed));
        after_saving_changes(
            later, [input, path](Session& last) { adopt(last, std::move(*input), path); });
    });
}

void open_file(Session& session, const std::string& path) {
    std::error_code absent;
    if (std::filesystem::is_directory(path_from(path), absent))
        return open_project(session, {path});
    attempt(session, "The file was not opened",
            [&](Session& same) { open_source(same, read_source(path), path); });
}

void open_dropped(Session& session, const std::vector<std::string>& paths) {
    bool was_lacking = false;
    attempt(session, "The file was not opened",
            [&](Session& same) { was_lacking = supply_what_code_lacks(same, paths); });
    if (was_lacking) return;
    std::vector<std::string> code;
    std::vector<std::string> others;
    for (const std::string& path : paths) {
        std::error_code absent;
        const bool is_code = std::filesystem::is_directory(path_from(path), absent) ||
                             !code_files_among({path}).empty();
        (is_code ? code : others).push_back(path);
    }
    // With no level among them, opening each says what is wrong.
    if (!std::ranges::all_of(paths, is_part_of_a_level)) std::erase_if(others, is_part_of_a_level);
    if (!code.empty()) std::erase_if(others, only_comes_with_a_game);
    for (const std::string& path : others) open_file(session, path);
    if (code.size() == 1) open_file(session, code.front());
    if (code.size() > 1) open_project(session, code);
}

void welcome(Session& session) {
    open_preset(session.bench, presets().front());
    session.bench.tell("Drag the ball along the plank, and watch Nearest vertices miss it.");
}

void choose_and_open(Session& session) {
    const std::vector<std::string>& recent = session.settings.recent;
    const PathAction open = [](Session& later, const std::string& path) {
        open_dropped(later, {path});
    };
    ask_for_a_file(session, {{"Open a file", recent.empty() ? "" : recent.front(), false}, open});
}

void new_scene(Session& session) {
    after_saving_changes(session, [](Session& later) {
        show_a_tab_for_any_scene(later);
        later.bench.open({});
    });
}

void turn_to_case(Session& session, std::size_t index) {
    const Document& document = session.bench.document;
    if (index >= document.cases().size() || index == document.case_index() ||
        !session.prompts.empty())
        return;
    after_saving_changes(session, [index](Session& later) {
        // Saving has made a scene of it.
        if (index >= later.bench.document.cases().size()) return;
        Document paged = std::move(later.bench.document);
        paged.show_case(index);
        later.bench.open(std::move(paged));
    });
}

void save(Session& session, const Command& then) {
    if (!finish_typing(session.bench)) return;
    const Document& document = session.bench.document;
    if (!document.saves_in_place()) return save_as(session, then);
    const Command elsewhere = command(save_as, then);
    const Command in_place = command(save_to, document.path(), then);
    if (document.changed_on_disk())
        return ask_about_changed_file(session, document.name(), elsewhere, in_place);
    std::error_code absent;
    const std::optional<std::string> lost =
        std::filesystem::is_regular_file(path_from(document.path()), absent)
            ? lost_by_saving(read_source(document.path()))
            : std::nullopt;
    if (!lost) return in_place(session);
    ask(session, "Saving would change more than the shapes",
        fmt::format("{} has {}, which a saved scene does not keep.", document.name(), *lost),
        {{"Save as…", elsewhere}, {"Overwrite", in_place}, {"Cancel"}});
}

void save_as(Session& session, const Command& then) {
    if (!finish_typing(session.bench)) return;
    const PathAction write = [then](Session& later, const std::string& path) {
        save_to(later, path, then);
    };
    ask_where_to_save(session, "Save the scene", suggested_path(session.bench.document, ".json"),
                      Written::scene, write);
}

void export_picture(Session& session, const draw::Picture& picture, const std::string& extension) {
    const PathAction write = [picture](Session& later, const std::string& path) {
        save_picture(picture, path);
        later.bench.tell("Exported " + printable(path));
    };
    ask_where_to_save(session, "Export the canvas",
                      suggested_path(session.bench.document, extension), Written::picture, write);
}

void quit(Session& session) {
    after_saving_changes(session, [](Session& later) {
        const Command leave = [](Session& last) { last.quitting = true; };
        if (later.bench.parked.empty())
            return after_saving_code(later, command(after_saving_lessons, leave));
        later.workbench.show();  // A lesson would put its own scene straight back.
        later.bench.go_back();
        quit(later);
    });
}

}  // namespace graze
