#include "session/prompts.hpp"

#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>

#include "graze/text/escape.hpp"

namespace graze {
namespace {

bool is_showing(const Session& session, Prompt::Kind kind) {
    return !session.prompts.empty() && session.prompts.front().kind == kind;
}

Prompt take_prompt(Session& session) {
    Prompt prompt = std::move(session.prompts.front());
    session.prompts.pop_front();
    return prompt;
}

/// For a path from Graze's own dialog, which has not asked about a file that exists.
void take_path(Session& session, const FileRequest& request, const std::string& path) {
    if (!request.saving) return attempt(session, request.title, command(request.then, path));
    const Written kind = request.writes;
    const bool may_hold_work =
        kind == Written::scene || kind == Written::view || kind == Written::saved_page;
    std::optional<std::string> objection = reason_to_keep({path, kind});
    std::error_code absent;
    if (!objection && may_hold_work && std::filesystem::exists(path_from(path), absent))
        objection = printable(path) + " exists already";
    if (!objection) return attempt(session, request.title, command(request.then, path));
    ask(session, "Replace the file?", *objection + '.',
        {{"Choose another…", command(ask_for_a_file, request)},
         {"Replace", command(request.then, path)},
         {"Cancel"}});
}

}  // namespace

void ask(Session& session, std::string title, std::string message,
         std::vector<Prompt::Choice> choices) {
    session.prompts.push_back({std::move(title), std::move(message), std::move(choices)});
}

void inform(Session& session, std::string title, std::string message) {
    ask(session, std::move(title), std::move(message), {{"OK"}});
}

void attempt(Session& session, const std::string& failure_title, const Command& action) {
    try {
        action(session);
    } catch (const InputError& error) {
        inform(session, failure_title, error.what());
    }
}

void answer_prompt(Session& session, std::size_t choice) {
    if (session.prompts.empty() || choice >= session.prompts.front().choices.size()) return;
    const Command action = take_prompt(session).choices[choice].action;
    if (action) action(session);
}

void ask_about_changed_file(Session& session, const std::string& name, Command save_elsewhere,
                            Command overwrite) {
    ask(session, "The file has changed",
        name +
            " is not as it was when this window read it. Another program or window may have "
            "changed it, and saving over it would erase that.",
        {{"Save as…", std::move(save_elsewhere)}, {"Overwrite", std::move(overwrite)}, {"Cancel"}});
}

void ask_for_a_file(Session& session, const FileRequest& request) {
    std::optional<Job<std::string>> dialog = session.host.ask_for_a_file(request);
    if (!dialog) {
        return session.prompts.push_front(
            {.title = request.title, .kind = Prompt::Kind::own_file, .file = request});
    }
    session.file_dialog.start(std::move(*dialog));
    // The browser's dialog is another window, and this one must not change under it.
    const Command cancel = [](Session& waiting) { waiting.file_dialog.cancel(); };
    session.prompts.push_front({request.title,
                                "Choose the file in the browser's dialog.",
                                {{"Cancel", cancel}},
                                Prompt::Kind::browser_file,
                                request});
}

void ask_where_to_save(Session& session, std::string title, std::string suggestion, Written kind,
                       PathAction then) {
    ask_for_a_file(session,
                   {{std::move(title), std::move(suggestion), true}, std::move(then), kind});
}

void ask_and_write(Session& session, std::string title, std::string suggestion, Written kind,
                   const std::string& bytes, const PathAction& then) {
    const PathAction write = [bytes, then](Session& later, const std::string& path) {
        write_atomically(path, bytes);
        then ? then(later, path) : later.bench.tell("Saved " + printable(path));
    };
    ask_where_to_save(session, std::move(title), std::move(suggestion), kind, write);
}

void collect_file_choice(Session& session) {
    const std::optional<std::string> path = session.file_dialog.take();
    const std::optional<std::string> failure = session.file_dialog.take_failure();
    if ((!path && !failure) || !is_showing(session, Prompt::Kind::browser_file)) return;
    const FileRequest request = take_prompt(session).file;
    if (failure) inform(session, request.title, *failure);
    // A page sees only copies. Its browser asks about the real file, and downloads replace nothing.
    if (path && !path->empty()) attempt(session, request.title, command(request.then, *path));
}

void choose_path(Session& session, const std::string& path) {
    if (!is_showing(session, Prompt::Kind::own_file)) return;
    const FileRequest request = take_prompt(session).file;
    if (!path.empty()) take_path(session, request, path);
}

void parse_and_ask(Session& session, Source source,
                   const std::function<void(Session&, Input)>& then) {
    // Only a short text can be bare numbers, and only those are read twice.
    Source kept = source.text.size() <= limits::bare_number_bytes ? source : Source{};
    try {
        then(session, parse_whole(std::move(source), {.keeps_scenery = true}));
    } catch (const AmbiguousNumbers& ambiguous) {
        session.prompts.push_back({.title = "What do these four numbers mean?",
                                   .choices = {{"Cancel"}},
                                   .kind = Prompt::Kind::readings,
                                   .readings = {std::move(kept), ambiguous.open, {}, then}});
    }
}

void choose_reading(Session& session, Reading reading, bool for_the_rest) {
    if (!is_showing(session, Prompt::Kind::readings)) return;
    OpenReadings& open = session.prompts.front().readings;
    open.chosen.push_back(reading);
    if (open.chosen.size() < open.groups.size() && !for_the_rest) return;
    const OpenReadings settled = take_prompt(session).readings;
    attempt(session, "Those numbers were not used", [&](Session& same) {
        settled.then(same, parse_whole(settled.source, {settled.chosen}));
    });
}

}  // namespace graze
