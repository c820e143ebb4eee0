#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "session/code/coding.hpp"
#include "tests/desk.hpp"

namespace graze {

/// A desk at the opening scene, which waits for the code that it is given.
struct CodeDesk : Desk {
    CodeDesk() { frame(welcome); }

    void settle() {
        run_until([this] { return !session.scripts.busy(); });
        frame();
        run_until([this] { return !session.answers.busy() && !session.workbench.is_hunting(); });
        frame();
        run_until([this] { return !session.answers.busy(); });
    }
    void apply(const Command& order) {
        frame(order);
        settle();
    }
    void drop(const std::vector<std::string>& paths) { apply(command(open_dropped, paths)); }
    /// Returns its path.
    std::string write(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories(path_from(folder.path(name)).parent_path());
        return folder.write(name, text);
    }
    /// The row of the code in the pane.
    view::TableRow own_row() const { return row(session.scripts.current()->id); }
    void paste_text(const std::string& text) {
        host.copied = text;
        press('V', control);
        settle();
    }
    void type(const std::string& text) {
        frame(command(edit_code, text));
        settle();
    }
    view::CodePane pane() const { return tab().code.value(); }
    view::Details::Reading reading() const { return tab().results.details.reading.value(); }
    void correct(const std::string& option) {
        for (const view::Choice& choice : reading().corrections) {
            const auto found = std::ranges::find(choice.options, option);
            if (found != choice.options.end())
                frame(choice.commands.at(static_cast<std::size_t>(found - choice.options.begin())));
        }
        for (const view::Details::Function& function : tab().results.details.functions) {
            if (function.choose.label == option) frame(function.choose.command);
        }
        settle();
    }
};

}  // namespace graze
