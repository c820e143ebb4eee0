#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "graze/code/languages/support.hpp"
#include "graze/code/run/bindings.hpp"
#include "graze/code/run/launch.hpp"
#include "graze/code/run/work_folder.hpp"

namespace graze::code {

struct ToolFacts {
    Words programs;           ///< That must be on the PATH.
    std::string_view advice;  ///< On how to get them.
    Words variables;          ///< Of the environment, that the tools may see.
    Words library_variables;  ///< The same, for lists of folders.
    /// Options with which a sound runtime succeeds. Empty if the build has shown that.
    Words self_test;
    bool steps_need_a_build = false;
};

/// A language whose code runs in a program of its own, beside its driver.
class RemoteLanguage : public LanguageSupport {
public:
    RemoteLanguage(LanguageDescription description, ToolFacts its_tools)
        : LanguageSupport(std::move(description)), tool_facts(std::move(its_tools)) {}

    ToolFacts tool_facts;

    /// Throws NotJudged.
    virtual void find_tools(Toolchain& tools) const = 0;
    /// Writes and compiles the program, and returns the command that runs it. Throws as launch().
    virtual Words build(Build& build) const = 0;
    /// Null if it has no way to run in a page.
    virtual std::unique_ptr<platform::Channel> start_in_a_page(const Entry& /*entry*/,
                                                               bool /*is_stepped*/) const {
        return nullptr;
    }
    /// Given what the self-test printed. Empty if the runtime will do.
    virtual std::string why_unfit(std::string_view /*said*/) const { return ""; }
    /// Gives the line and the cause of an error that came before its driver could run.
    virtual void explain_early_death(std::string_view /*printed*/, Outcome& /*outcome*/) const {}

    std::string missing_tools() const override {
        return missing_programs(facts.title, tool_facts.programs, tool_facts.advice);
    }
    bool is_sandboxed() const final {
        return platform::can_start_programs() ? platform::can_confine() : facts.runs_in_a_page;
    }
    std::unique_ptr<Engine> engine_for(const std::shared_ptr<const Entry>& entry,
                                       const Cancelled& cancelled) const final {
        return remote_engine(entry, cancelled);
    }
};

/// Throws std::bad_cast for any other language.
inline const RemoteLanguage& remote_support_for(Language language) {
    return dynamic_cast<const RemoteLanguage&>(support_for(language));
}

}  // namespace graze::code
