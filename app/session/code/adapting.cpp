#include "session/code/adapting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "graze/code/read/adapter.hpp"
#include "graze/code/read/needs.hpp"
#include "graze/io/edited_file.hpp"
#include "graze/text/escape.hpp"
#include "session/commands.hpp"
#include "session/prompts.hpp"

namespace graze {

void show_adapter(Session& session, bool shown) {
    if (!session.scripts.empty()) session.scripts.show_adapter(shown);
}

void edit_adapter(Session& session, const std::string& text) {
    if (!session.scripts.empty()) session.scripts.edit_adapter(text);
}

void drop_adapter(Session& session) {
    if (!session.scripts.empty()) session.scripts.replace_adapter("");
}

void bring_back_adapter(Session& session) {
    if (!session.scripts.empty())
        session.scripts.replace_adapter(session.scripts.current()->written.dropped);
}

void copy_adapter(Session& session) {
    if (session.scripts.empty()) return;
    session.host.set_clipboard(session.scripts.current()->shown_adapter());
    session.bench.tell("Copied the adapter. At the end of your file, it settles the reading.");
}

void save_adapter(Session& session, const Command& then) {
    const Script* script = session.scripts.current();
    if (script == nullptr || script->shown_adapter().empty()) return;
    const std::filesystem::path path = path_from(script->id);
    const PathAction write = [id = script->id, text = script->shown_adapter(), then](
                                 Session& later, const std::string& chosen) {
        const auto is_there = [&](const Script& open) {
            std::error_code absent;
            return open.watch &&
                   std::filesystem::equivalent(path_from(open.id), path_from(chosen), absent);
        };
        if (std::ranges::any_of(later.scripts.all(), is_there))
            throw InputError(printable(chosen) + " holds your code. Choose another name.");
        write_atomically(chosen, text);
        later.scripts.adapter_was_saved(id, text, chosen);
        later.bench.tell(
            fmt::format("Saved {}. Drop it with your code to use it again.", printable(chosen)));
        if (then) then(later);
    };
    ask_where_to_save(
        session, "Save the adapter",
        path_text(path.parent_path() / path.stem()) + "_adapter" + path_text(path.extension()),
        Written::program, write);
}

void after_saving_adapter(Session& session, const Command& action) {
    const Script& script = *session.scripts.current();
    if (!script.has_unsaved_adapter()) return action(session);
    ask(session, "Save the adapter?",
        fmt::format("Your adapter for “{}” has changes that are not saved.", script.name()),
        {{"Save", command(save_adapter, action)}, {"Discard", action}, {"Cancel"}});
}

bool is_an_adapter_for_current(const Session& session, const Source& source) {
    const Script* script = session.scripts.current();
    if (script == nullptr || !facts_of(script->language).has_functions ||
        source.text.size() > 20'000 || source.name == script->id)
        return false;
    const code::Outline given = code::outline_of(source.text, script->language);
    const code::Function* adapter = code::adapter_in(given);
    if (adapter == nullptr) return false;
    return std::ranges::any_of(
        code::outline_of(script->text, script->language).functions, [&](const code::Function& own) {
            return !given.defines(own.name) && calls(given, *adapter, own.name);
        });
}

void take_adapter(Session& session, const Source& source, bool is_from_a_file) {
    const Command take = [text = editable_text(source.text), is_from_a_file](Session& later) {
        if (!later.tab->traits().has_a_code_pane) later.workbench.show();
        later.scripts.withdraw_trust();
        later.scripts.replace_adapter(text);
        later.scripts.show_adapter(true);
        later.scripts.pane_is_open = true;
        if (is_from_a_file) later.scripts.adapter_was_saved(later.scripts.current()->id, text, "");
    };
    after_saving_adapter(session, take);
}

}  // namespace graze
