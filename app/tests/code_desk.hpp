#pragma once

#include <algorithm>
#include <string>

#include "session/code/coding.hpp"
#include "tests/desk.hpp"

namespace graze {

/// A desk at the opening scene, which waits for the code that it is given.
struct CodeDesk : Desk {
    CodeDesk() { frame(welcome); }

    void settle() {
        run_until([this] { return !session.scripts.busy(); });
        frame();
        run_until([this] { return !session.answers.busy(); });
    }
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
        settle();
    }
};

}  // namespace graze
