#include "graze/code/languages/command/command_runner.hpp"
#include "graze/code/languages/support.hpp"
#include "graze/code/run/installed.hpp"

namespace graze::code {
namespace {

class ShellCommand final : public LanguageSupport {
public:
    using LanguageSupport::LanguageSupport;

    void read_outline(Outline& /*outline*/) const override {}
    std::string missing_tools() const override { return missing_programs(facts.title, {"sh"}, ""); }
    bool is_sandboxed() const override { return false; }
    std::shared_ptr<UserRunner> runner_for(const std::string& text,
                                           const Question& question) const override {
        return command_runner(text, question);
    }
};

}  // namespace

const LanguageSupport& command_support() {
    // No extension chooses it, since opening a file must never be enough to run a shell.
    static const ShellCommand command({.facts = {.id = "command",
                                                 .title = "Command",
                                                 .extension = ".command",
                                                 .comment = "#",
                                                 .has_functions = false},
                                       .starter = "# It is sent a case on each line, and prints an "
                                                  "answer for each.\nsed 's/.*/false/'\n"});
    return command;
}

}  // namespace graze::code
