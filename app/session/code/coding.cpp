#include "session/code/coding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "graze/classroom/test_cases.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/code/run/starters.hpp"
#include "graze/code/write/export.hpp"
#include "graze/io/edited_file.hpp"
#include "graze/text/escape.hpp"
#include "session/code/adapting.hpp"
#include "session/commands.hpp"
#include "session/prompts.hpp"

namespace graze {
namespace {

void set_language_of_current(Session& session, code::Language language) {
    const std::string id = session.scripts.current()->id;
    session.scripts.set_language(language, session.bench);
    follow_renaming(session, id, session.scripts.current()->id);
}

void discard_current(Session& session) {
    discard_code(session, std::string(session.scripts.current()->id));
}

void add_and_show(Session& session, CodeFile file) {
    if (!session.tab->traits().has_a_code_pane) show_a_tab_for_any_scene(session);
    file.setting = {.types = session.tab->wanted_code().first,
                    .question = &session.tab->question(),
                    .question_is_a_guess = true,
                    .types_are_a_guess = true};
    session.scripts.add(std::move(file));
    session.scripts.pane_is_open = true;
    session.bench.notice = {};
}

bool is_an_untouched_starter(const Script* entry) {
    return entry != nullptr && entry->origin == CodeFile::Origin::pane && !entry->has_changes() &&
           (facts_of(entry->language).has_functions || !entry->is_trusted);
}

void add_starter(Session& session, code::Language language) {
    if (is_an_untouched_starter(session.scripts.current())) discard_current(session);
    const auto [types, question] = session.tab->wanted_code();
    const std::string text = code::starter_for(types, *question, language);
    add_and_show(session, {.id = session.scripts.free_id("mine", language),
                           .language = language,
                           .text = text,
                           .kept_text = text});
}

void write_code(Session& session, const std::string& path, const std::string& bytes,
                const Command& then) {
    attempt(session, "The code was not saved", [&](Session& same) {
        const Script* other = same.scripts.find(path);
        if (other != nullptr && other != same.scripts.current() && other->has_changes())
            throw InputError(other->name() + " is open too, with changes that this would erase.");
        const std::string id = same.scripts.current()->id;
        write_atomically(path, bytes);
        same.scripts.saved_as(path, bytes, same.bench);
        follow_renaming(same, id, path);
        same.settings.remember(path);
        same.bench.tell("Saved " + printable(path));
        if (then) then(same);
    });
}

void choose_file_for_code(Session& session, const std::string& suggestion, const std::string& bytes,
                          const Command& then) {
    const PathAction write = [bytes, then](Session& later, const std::string& path) {
        write_code(later, path, bytes, then);
    };
    ask_where_to_save(session, "Save the code", suggestion, Written::program, write);
}

std::string name_for_a_copy(const std::string& id) {
    const std::filesystem::path path = path_from(id);
    return path_text(path.parent_path() / path.stem()) + "-copy" + path_text(path.extension());
}

bool has_changed_on_disk(const Script& entry) {
    std::error_code absent;
    return entry.watch && std::filesystem::is_regular_file(path_from(entry.id), absent) &&
           read_bytes(entry.id) != entry.bytes;
}

/// Deals with the current code's changes, if it has any.
void after_saving_current(Session& session, const Command& action) {
    const Script& entry = *session.scripts.current();
    if (!entry.is_modified()) return action(session);
    ask(session, "Save the code?",
        fmt::format("“{}” has changes that are not saved.", entry.name()),
        {{"Save", command(save_code, action)}, {"Discard", action}, {"Cancel"}});
}

/// A corrected reading outlasts the window only as a pin line.
void offer_to_pin_reading(Session& session, const Command& then) {
    const Command forget = [then](Session& later) {
        later.scripts.correct({});
        then(later);
    };
    const Script& entry = *session.scripts.current();
    const std::string line = code::pin_line(entry.language, entry.setting.corrections.text());
    const Command pin = [line, then](Session& later) {
        const std::string& text = later.scripts.current()->text;
        later.scripts.replace_text(text + (text.ends_with('\n') ? "" : "\n") + line + '\n');
        later.scripts.correct({});
        save_code(later, then);
    };
    ask(session, "Keep the reading?",
        fmt::format("You corrected how “{}” is read. This line at its end would keep that:\n\n{}",
                    entry.name(), line),
        {{"Add the line", pin}, {"Discard", forget}, {"Cancel"}});
}

}  // namespace

void discard_code(Session& session, const std::string& id) {
    session.scripts.close(id, session.bench);
    for (Tab* tab : session.tabs) tab->forget_code(id);
}

void follow_renaming(Session& session, const std::string& id, const std::string& new_id) {
    Workbench& bench = session.bench;
    if (bench.lineup.chosen == id) bench.lineup.chosen = new_id;
    if (bench.overlays.rival == id) bench.overlays.rival = new_id;
    if (bench.lineup.unticked.erase(id) > 0) bench.lineup.unticked.insert(new_id);
    for (Tab* tab : session.tabs) tab->rename_code(id, new_id);
}

void paste_code(Session& session, const Source& source) {
    if (is_an_adapter_for_current(session, source)) return take_adapter(session, source, false);
    const code::Language language = code::language_of(source);
    if (is_an_untouched_starter(session.scripts.current())) discard_current(session);
    add_and_show(session, {.id = session.scripts.free_id("pasted", language),
                           .language = language,
                           .text = source.text,
                           .is_fresh = true});
}

void open_code_file(Session& session, const std::string& path, const Command& then) {
    // It is read after any prompt, whose Save may have changed it.
    const Command read = [path, then](Session& later) {
        const std::string bytes = read_bytes(path);
        const std::string text = editable_text(bytes);
        CodeFile file{.id = path,
                      .language = code::language_of({path, text}),
                      .origin = CodeFile::Origin::disk,
                      .text = text,
                      .kept_text = text,
                      .bytes = bytes,
                      .is_fresh = true};
        if (const Script* earlier = later.scripts.find(path)) {
            file.adapter = earlier->adapter;
            file.kept_adapter = earlier->kept_adapter;
            file.supplied = earlier->supplied;
            file.prefer_real_neighbours();
            file.shows_adapter = earlier->shows_adapter && !file.adapter.empty();
        }
        if (is_an_untouched_starter(later.scripts.current())) discard_current(later);
        add_and_show(later, std::move(file));
        later.settings.remember(path);
        if (then) then(later);
    };
    if (session.scripts.find(path) == nullptr) return read(session);
    session.scripts.show(path);
    after_saving_current(session, read);
}

void open_command(Session& session, const std::string& command) {
    add_and_show(session, {.id = session.scripts.free_id("mine", code::Language::command),
                           .language = code::Language::command,
                           .text = command,
                           .kept_text = command,
                           .is_trusted = true});
}

void start_code(Session& session) {
    const code::Language wanted = session.reading_language();
    add_starter(session, can_run(wanted) ? wanted : code::default_language);
}

void toggle_code_pane(Session& session) {
    const bool was_shown = session.scripts.pane_is_open && session.tab->traits().has_a_code_pane;
    if (!session.tab->traits().has_a_code_pane) session.workbench.show();
    session.scripts.pane_is_open = !was_shown;
    if (!was_shown && session.scripts.empty()) start_code(session);
}

void show_code(Session& session, const std::string& id) {
    if (!session.tab->traits().has_a_code_pane) session.workbench.show();
    session.scripts.show(id);
    session.scripts.pane_is_open = !session.scripts.empty();
    if (const auto algorithm = find_algorithm(id, session.bench.lineup.available))
        introduce_script(session, algorithm, false);
}

void edit_code(Session& session, const std::string& text) {
    const Script* entry = session.scripts.current();
    if (entry == nullptr) return;
    const bool is_pasted_over = is_mostly_new(entry->text, text);
    const bool may_be_another_language =
        is_pasted_over && !entry->watch && facts_of(entry->language).has_functions;
    if (is_pasted_over) session.scripts.withdraw_trust();
    session.scripts.edit(text);
    if (is_pasted_over && text.size() > 40) session.scripts.treat_as_pasted();
    const std::optional<code::Language> guess =
        may_be_another_language ? code::guess_language(text) : std::nullopt;
    if (guess && guess != entry->language) set_language_of_current(session, *guess);
}

void choose_language(Session& session, code::Language language) {
    if (facts_of(language).has_functions) session.settings.code_language = facts_of(language).id;
    if (is_an_untouched_starter(session.scripts.current())) return add_starter(session, language);
    set_language_of_current(session, language);
}

void correct_reading(Session& session, const std::string& id, const code::Pins& change) {
    if (session.scripts.find(id) == nullptr) return;
    session.scripts.show(id);
    code::Pins corrections = session.scripts.current()->setting.corrections;
    // What was settled about one function or pair says nothing of another.
    if (!change.function.empty()) corrections = {};
    if (!change.function.empty()) session.scripts.treat_as_fresh();
    if (change.types) corrections.first.reset();
    session.scripts.correct(change == code::Pins() ? change : corrections.overlaid(change));
}

void save_code(Session& session, const Command& then) {
    const Script* entry = session.scripts.current();
    if (entry == nullptr) return;
    const std::string copy = name_for_a_copy(entry->id);
    std::string bytes;
    try {
        bytes = with_edits(entry->bytes, entry->text);
    } catch (const InputError& error) {
        return ask(
            session, "The code was not saved",
            fmt::format("{} is unchanged, since {}. A copy would be in UTF-8, with the "
                        "letters that the pane shows.",
                        printable(entry->name()), error.what()),
            {{"Save a copy…", command(choose_file_for_code, copy, entry->text, then)}, {"Cancel"}});
    }
    const bool saves_in_place = entry->watch && !session.host.is_a_page();
    const Command write =
        command(saves_in_place ? write_code : choose_file_for_code, entry->id, bytes, then);
    if (!has_changed_on_disk(*entry)) return write(session);
    ask_about_changed_file(session, printable(entry->name()),
                           command(choose_file_for_code, copy, bytes, then), write);
}

void after_saving_code(Session& session, const Command& action) {
    const auto changed = std::ranges::find_if(session.scripts.all(), &CodeFile::has_changes);
    if (changed == session.scripts.all().end()) {
        const auto corrected = std::ranges::find_if(session.scripts.all(), [](const auto& entry) {
            return entry.watch && entry.has_own_reading() && entry.adapter.empty();
        });
        if (corrected == session.scripts.all().end()) return action(session);
        session.scripts.show(corrected->id);
        return offer_to_pin_reading(session, command(after_saving_code, action));
    }
    session.scripts.show(changed->id);
    const Command go_on = [action](Session& later) {
        if (later.scripts.current()->has_changes()) discard_current(later);
        after_saving_code(later, action);
    };
    after_saving_current(session, command(after_saving_adapter, go_on));
}

void close_code(Session& session) {
    if (!session.scripts.empty())
        after_saving_current(session, command(after_saving_adapter, Command(discard_current)));
}

void copy_tests(Session& session) {
    if (session.chosen() == nullptr || !(*session.chosen())->is_foreign()) return;
    const Variant& variant = *session.chosen();
    std::vector<Pair> found;
    if (const Row* row = session.answers.find(variant);
        row != nullptr && (!row->judgement || row->judgement->at_fault()))
        found.push_back(row->pair);
    session.workbench.test_writer.start(classroom::tests_for(variant, std::move(found)));
    session.bench.tell("Writing tests…");
}

void copy_algorithm(Session& session, const std::string& id, code::Language language) {
    const auto [types, question] = session.tab->wanted_code();
    const auto algorithm =
        id.empty() ? recommended_algorithm(types, *question) : algorithm_named(id);
    session.host.set_clipboard(exported(*algorithm, language));
    session.bench.tell(fmt::format("Copied {} as {}. It needs nothing else.", algorithm->id,
                                   facts_of(language).title));
}

}  // namespace graze
