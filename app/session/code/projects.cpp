#include "session/code/projects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <optional>

#include "graze/classroom/submissions.hpp"
#include "graze/io/edited_file.hpp"
#include "graze/text/escape.hpp"
#include "session/code/adapting.hpp"
#include "session/code/coding.hpp"
#include "session/lessons/teaching.hpp"
#include "session/prompts.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

bool is_a_folder(const std::string& path) {
    std::error_code absent;
    return fs::is_directory(path_from(path), absent);
}

void mark_folders(Session& session, const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        if (is_a_folder(path))
            attempt(session, "The folder was not marked", command(open_submissions, path));
    }
}

bool is_teaching(const Session& session) {
    const LessonsTab& lessons = session.lessons;
    const classroom::Lesson* lesson = lessons.course.lesson();
    const bool has_an_exercise = lesson != nullptr && lesson->exercise() != nullptr;
    return lessons.is_in_view() &&
           (lessons.homework.page != Homework::Page::none || lessons.tutor.is_active() ||
            (has_an_exercise && !lessons.course.own_text.empty()));
}

void take_saved_adapter(Session& session, const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        const Source source = read_source(path);
        if (is_an_adapter_for_current(session, source)) return take_adapter(session, source, true);
    }
}

/// Whether the file declares a name that the code's complaint is about.
bool declares_what_is_lacking(const Script& script, const std::string& path) {
    const std::string trouble = script.latest.trouble();
    if (trouble.empty() || code::language_of_file(path) != code::language_of_file(script.id))
        return false;
    const std::string text = read_source(path).text;
    const code::Outline theirs = code::outline_of(text, script.language);
    const code::Outline ours = code::outline_of(script.text, script.language);
    const auto is_lacking = [&](const auto& declared) {
        const std::string& name = declared.name;
        return name.size() > 2 && ours.mentions(name) && !ours.defines(name) &&
               ours.record_named(name) == nullptr && trouble.find(name) != std::string::npos;
    };
    return std::ranges::any_of(theirs.records, is_lacking) ||
           std::ranges::any_of(theirs.functions, is_lacking);
}

/// Where the code looks for this file, from its own folder. Empty if it does not.
std::optional<fs::path> place_wanted_for(const Session& session, const std::string& path) {
    const Script& script = *session.scripts.current();
    const fs::path name = path_from(path).filename();
    for (const std::string& missing : script.latest.around.missing) {
        const fs::path wanted = path_of_import(missing, name.extension());
        if (wanted.stem() == name.stem()) return wanted.parent_path() / name;
    }
    // Only a new drop can tell of a change to these.
    if (session.host.is_a_page() || !script.watch) {
        for (const auto& [known, text] : script.latest.around.files.texts) {
            if (path_from(known).filename() == name) return path_from(known);
        }
    }
    return std::nullopt;
}

/// With the files that it imports in its turn.
void add_at(ProjectFiles& files, const fs::path& place, const std::string& path,
            code::Language language) {
    const auto add = [&files](const fs::path& where, const std::string& text) {
        const std::u8string key = where.lexically_normal().generic_u8string();
        files.texts[std::string(key.begin(), key.end())] = text;
    };
    for (const auto& [other, text] :
         neighbourhood_of(code::Program(read_source(path), language)).files.texts)
        add(place.parent_path() / path_from(other), text);
    add(place, editable_text(read_bytes(path)));
}

}  // namespace

void open_project(Session& session, const std::vector<std::string>& paths) {
    const std::vector<std::string> files = code_files_among(paths);
    const auto is_handed_in = [](const std::string& file) {
        return classroom::student_in(file).has_value();
    };
    if (std::ranges::any_of(paths, is_a_folder) &&
        (files.empty() || is_teaching(session) || std::ranges::any_of(files, is_handed_in)))
        return mark_folders(session, paths);
    session.scripts.survey.start(survey_project(paths, session.host.is_a_page()));
}

void collect_project(Session& session) {
    if (const std::optional<std::string> failure = session.scripts.survey.take_failure())
        inform(session, "The files were not opened", *failure);
    const std::optional<ProjectSurvey> survey = session.scripts.survey.take();
    if (!survey || survey->files.empty()) return;
    if (survey->is_a_class && std::ranges::any_of(survey->dropped, is_a_folder))
        return mark_folders(session, survey->dropped);
    const Command finish = [survey](Session& later) {
        later.scripts.set_project(survey->files);
        take_saved_adapter(later, survey->adapters);
    };
    attempt(session, "The file was not opened",
            command(open_code_file, survey->files.front(), finish));
}

void switch_to_file(Session& session, const std::string& path) {
    const Script* left = session.scripts.current();
    if (left == nullptr) return;
    const bool holds_work = left->has_changes() || left->has_own_reading();
    open_code_file(session, path,
                   [project = left->project, id = left->id, holds_work](Session& later) {
                       later.scripts.set_project(project);
                       const std::string opened = later.scripts.current()->id;
                       if (!holds_work && id != opened) discard_code(later, id);
                       later.scripts.show(opened);
                   });
}

bool supply_what_code_lacks(Session& session, const std::vector<std::string>& paths) {
    constexpr std::size_t most_read = 8;
    const Script* script = session.scripts.current();
    if (script == nullptr || !script->can_have_an_adapter() || is_teaching(session)) return false;
    std::vector<std::string> files = code_files_among(paths);
    // Data, such as JSON, counts only under the very name that is missing.
    for (const std::string& missing : script->latest.around.missing) {
        std::ranges::copy_if(paths, std::back_inserter(files), [&](const std::string& path) {
            return !code::language_of_file(path) && may_be_imported(path) &&
                   path_from(path).filename() == path_from(missing).filename();
        });
    }
    const auto is_the_code = [script](const std::string& file) {
        return path_from(file).filename() == path_from(script->id).filename();
    };
    // Code that has its verdict does not take over what may be meant as the next thing to judge.
    if (std::ranges::any_of(files, is_the_code) ||
        (script->is_judged() &&
         (files.size() > most_read || std::ranges::any_of(files, is_about_collisions))))
        return false;

    ProjectFiles added;
    for (const std::string& file : files) {
        std::optional<fs::path> place = place_wanted_for(session, file);
        if (!place && files.size() <= most_read && declares_what_is_lacking(*script, file))
            place = path_from(file).filename();
        if (place) add_at(added, *place, file, script->language);
    }
    // A file that is dropped again, and did not help, is meant to be opened.
    const ProjectFiles known = script->all_neighbours();
    if (added.empty() || !added.stays_within_itself() ||
        (!script->is_judged() && std::ranges::includes(known.texts, added.texts)))
        return false;
    session.bench.tell(fmt::format("{} now has {}.", printable(script->name()), added.in_words()));
    session.scripts.supply(added);
    return true;
}

}  // namespace graze
