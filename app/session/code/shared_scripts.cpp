#include "session/code/shared_scripts.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "graze/code/run/code_reading.hpp"
#include "graze/text/escape.hpp"

namespace graze {
namespace {

/// With how each is read now, so that whoever opens the view sees the same.
std::vector<CodeFile> code_to_share(const Session& session) {
    std::vector<CodeFile> files;
    // A teacher's own solution must not go out with the assignment.
    if (session.lessons.step() != nullptr) return files;
    for (const Script& entry : session.scripts.all()) {
        CodeFile& file = files.emplace_back(entry);
        file.supplied = entry.used_files.value_or(UsedFiles{}).files;
        // A guess that is pinned would become a verdict, and so would what only an adapter settles.
        if (entry.is_judged() && entry.adapter.empty())
            file.setting.corrections = code::code_reading_of(*entry.latest.algorithm)->pins;
    }
    return files;
}

/// A view may also hold Lua as a lesson does, with its reading in separate keys.
std::string reading_in(const JsonNode& node) {
    if (node.find("lua") == nullptr) return node.at("reading").string();
    return fmt::format("{} {} touching={}", node.at("pair").string(), node.at("question").string(),
                       node.at("touching").boolean() ? "yes" : "no");
}

CodeFile code_in(const JsonNode& node) {
    const std::optional<code::Language> language =
        code::language_named(node.string_or("language", "lua"));
    if (!language) node.at("language").fail("expected a language, such as lua, js or python");
    // It must never pass for a built-in algorithm, or for a path on this machine.
    const std::string& name = node.at("name").string();
    if (!(name.ends_with(facts_of(*language).extension) || code::language_of_file(name)) ||
        name.find_first_of("/\\") != std::string::npos) {
        node.at("name").fail(
            fmt::format("expected a file's name, ending in {}", facts_of(*language).extension));
    }
    const std::string& text = node.at(node.find("lua") != nullptr ? "lua" : "code").string();
    const std::string reading = reading_in(node);
    CodeFile file{name, *language, CodeFile::Origin::view, text, text};
    file.is_from_a_link = true;
    file.setting = {.types = PairTypes{}, .types_are_a_guess = true};
    try {
        file.setting.corrections = code::parse_pins(reading);
    } catch (const InputError& error) {
        node.fail(error.what());
    }
    StoredFields fields(node);
    fields.if_present("adapter", file.adapter);
    fields.if_present("project", file.supplied, project_fields);
    file.kept_adapter = file.adapter;
    // The user must be able to read all that would run with their own rights.
    if (!code::is_sandboxed(*language)) {
        file.supplied = {};
        file.shows_adapter = !file.adapter.empty();
    }
    return file;
}

/// The user's own code stays, so a view's that has the same name cannot.
void add_shared_code(Session& session, const CodeFile& file) {
    Scripts& scripts = session.scripts;
    const Script* own = scripts.find(file.id);
    if (own != nullptr && own->text == file.text && own->adapter == file.adapter &&
        std::ranges::includes(own->all_neighbours().texts, file.supplied.texts))
        return scripts.show(file.id);
    if (own != nullptr) {
        CodeFile moved = *own;
        moved.supplied = own->all_neighbours();
        moved.id = scripts.free_id(path_text(path_from(file.id).stem()), moved.language);
        // It has no file under its new name, so only the user may close it.
        moved.origin = CodeFile::Origin::pane;
        moved.kept_text.clear();
        scripts.close(file.id, session.bench);
        session.bench.tell(fmt::format("This view has a {} too, so yours is now {}.",
                                       printable(file.id), printable(moved.id)));
        scripts.add(std::move(moved));
    }
    scripts.add(file);
}

}  // namespace

std::string lasting_id(const Session& session, const CodeFile& file) {
    const bool has_a_path = file.origin == CodeFile::Origin::disk && !session.host.is_a_page();
    return has_a_path ? lasting_path(file.id) : file.id;
}

StoredFields::Naming names_in_a_view(const Session& session, Audience audience) {
    std::map<std::string, std::string> names;
    if (audience == Audience::self) {
        for (const CodeFile& file : session.scripts.all())
            names[file.id] = lasting_id(session, file);
    } else {
        std::set<std::string> taken;
        for (const CodeFile& file : code_to_share(session)) {
            const std::string stem = path_text(path_from(file.id).stem());
            const std::string extension = code::language_of_file(file.id)
                                              ? path_text(path_from(file.id).extension())
                                              : std::string(facts_of(file.language).extension);
            std::string name = stem + extension;
            for (int copy = 2; !taken.insert(name).second; ++copy)
                name = fmt::format("{}-{}{}", stem, copy, extension);
            names[file.id] = name;
        }
    }
    return [names](const std::string& id) -> std::string {
        if (names.contains(id)) return names.at(id);
        return find_algorithm(id) ? id : "";
    };
}

void with_used_files(Session& session, const Command& action) {
    if (code_to_share(session).empty() || session.scripts.find_used_files()) return action(session);
    session.scripts.when_used_files_are_known = action;
    session.bench.tell("Finding the files that your function uses…");
}

std::string remarks_on_neighbours(const Session& session) {
    std::string remarks;
    for (const CodeFile& file : code_to_share(session)) {
        const std::optional<UsedFiles>& used = session.scripts.find(file.id)->used_files;
        if (used && !used->are_enough) {
            remarks += fmt::format(" It lacks the other files of {}, so send those too.",
                                   printable(file.name()));
        } else if (!file.supplied.empty()) {
            remarks += fmt::format(" It holds {} too, which {} uses.", file.supplied.in_words(),
                                   printable(file.name()));
        }
    }
    return remarks;
}

void project_fields(StoredFields& field, ProjectFiles& files) {
    using File = std::pair<std::string, std::string>;
    std::vector<File> list(files.texts.begin(), files.texts.end());
    field("folder", files.place);
    field("files", list, [](StoredFields& member, File& file) {
        member("path", file.first);
        member("code", file.second);
    });
    files.texts = {list.begin(), list.end()};
    field.require(files.stays_within_itself(), "files", "expected paths within the project");
}

JsonText script_json(CodeFile file, bool is_shown) {
    StoredFields fields;
    fields.json()
        .add("name", file.id)
        .add("language", facts_of(file.language).id)
        .add("reading", file.setting.corrections.text())
        .add("shown", is_shown)
        .add("code", file.text);
    if (!file.adapter.empty()) fields("adapter", file.adapter);
    if (!file.supplied.empty()) fields("project", file.supplied, project_fields);
    return fields.json();
}

JsonText scripts_json(const Session& session, const StoredFields::Naming& naming) {
    const Scripts& scripts = session.scripts;
    JsonText list = JsonText::array();
    for (CodeFile& file : code_to_share(session)) {
        const bool is_shown = scripts.pane_is_open && scripts.current()->id == file.id;
        file.id = naming(file.id);
        list.push(script_json(file, is_shown));
    }
    return list;
}

Command read_scripts(const JsonNode& list) {
    constexpr std::size_t most_scripts = 32;
    if (list.array().size() > most_scripts) list.fail("a view may hold at most 32 scripts");
    std::vector<CodeFile> files;
    std::string shown;
    for (const JsonNode& node : list.array()) {
        files.push_back(code_in(node));
        if (node.find("shown") != nullptr && node.at("shown").boolean()) shown = files.back().id;
    }
    return [files, shown](Session& session) mutable {
        Scripts& scripts = session.scripts;
        std::vector<std::string> earlier;
        for (const CodeFile& file : scripts.all()) {
            if (file.origin == CodeFile::Origin::view && !file.has_changes() &&
                !file.has_own_reading())
                earlier.push_back(file.id);
        }
        for (const std::string& id : earlier) scripts.close(id, session.bench);
        for (const CodeFile& file : files) {
            add_shared_code(session, file);
            // The pane is where the user is asked.
            if (scripts.current()->waits_for_consent && shown.empty()) shown = file.id;
        }
        scripts.show(shown);
        scripts.pane_is_open = !shown.empty();
        if (!shown.empty() && scripts.current()->waits_for_consent &&
            !session.tab->traits().has_a_code_pane) {
            session.bench.complain(
                printable(shown) +
                " came with this view, and has not been run. See the Workbench's code pane.");
        }
    };
}

}  // namespace graze
