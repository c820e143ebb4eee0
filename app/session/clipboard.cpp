#include "session/files.hpp"

#include <utility>

#include "graze/text/format.hpp"
#include "session/code/coding.hpp"
#include "session/play/level_commands.hpp"
#include "session/prompts.hpp"
#include "session/sharing.hpp"
#include "state/editing.hpp"

namespace graze {
namespace {

void add_pasted(Session& session, Input input) {
    Workbench& bench = session.bench;
    // A level or a case is a whole picture. A case's two shapes must stay each other's partners.
    if (input.format == Format::cases || is_a_level(input) ||
        session.tab->traits().plays_the_scene) {
        bench.visit({});
        return adopt(session, std::move(input), "-");
    }
    const BoxD bounds = input.scene.bounds();
    const std::size_t first = bench.scene().bodies.size();
    add_bodies(bench, std::move(input.scene.bodies));
    if (bench.scene().bodies.size() == first + 2) bench.pinned = first + 1;
    if (!bench.shows_all_of(bounds)) ++bench.fit_requests;
    if (!input.warnings.empty()) bench.complain(joined_text(input.warnings, "\n"));
}

}  // namespace

void copy(Session& session) {
    if (!session.bench.selected) return;
    session.host.set_clipboard(copy_selected(session.bench));
    session.bench.tell("Copied the selected shape as scene JSON.");
}

void paste(Session& session) {
    attempt(session, "Nothing was pasted", [](Session& same) {
        const std::optional<std::string> text = same.host.clipboard();
        if (!text) return;
        Source source = decode("clipboard", *text);
        if (is_shared(source)) return open_shared(same, std::move(source));
        if (classroom::is_lesson(source)) return same.lessons.files.open(std::move(source), false);
        if (is_script(source) && same.lessons.tutor.is_active()) {
            return ask(same, "Replace your code?",
                       "The code on the clipboard would take the place of the exercise's.",
                       {{"Replace", [code = source.text](
                                        Session& later) { later.lessons.tutor.replace(code); }},
                        {"Cancel"}});
        }
        if (is_script(source)) return paste_code(same, source);
        const Tab::Traits tab = same.tab->traits();
        if ((!tab.edits_scene && !tab.plays_the_scene) || same.lessons.shows_a_slide()) {
            throw InputError(
                "This tab takes links and code. To paste shapes, go to the Workbench.");
        }
        parse_and_ask(same, std::move(source), add_pasted);
    });
}

}  // namespace graze
