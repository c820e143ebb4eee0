#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "graze/code/read/language.hpp"
#include "graze/platform/sandbox.hpp"
#include "graze/support/job.hpp"

namespace graze::code {

using Words = std::vector<std::string>;

/// Where a language's tools are on this machine, past any shim of pyenv, asdf or the like.
struct Toolchain {
    std::string compiler;  ///< Empty if the language needs none.
    std::string runtime;   ///< Likewise.
    std::vector<std::filesystem::path>
        parts;  ///< The files and folders that the tools are made of.
    /// Where the user keeps libraries, by PYTHONPATH and the like. These may be any folders at all.
    std::vector<std::filesystem::path> libraries;
    /// The few variables that the tools need, as NAME=value. Others may hold secrets.
    std::vector<std::string> environment;
    /// The folder of the runtime's own libraries, where the compiler must be told of it.
    std::filesystem::path framework;
};

/// Why this language cannot be run here. Empty if it can.
std::string missing_toolchain(Language language);

/// The tools are asked once, and their answers are kept. Throws NotJudged.
Toolchain installed_toolchain(Language language);

/// As missing_toolchain(), for a language that needs these programs.
std::string missing_programs(std::string_view title, const Words& programs,
                             std::string_view advice);

struct ToolRun {
    bool succeeded = false;
    std::string output;  ///< With its errors.
};
/// For up to a minute.
ToolRun run_tool(const Words& command, const Cancelled& cancelled,
                 const platform::Sandbox* sandbox);
/// What a tool prints about itself. None of the user's code runs, so it is not confined. Throws
/// NotJudged.
std::string ask_tool(const Words& command);
/// What follows `label` on each line that has it. Other lines are warnings and greetings.
Words labelled(std::string_view output, std::string_view label);
/// A shim is a script, or a link to its manager's program. Anything else need not be asked.
bool is_a_shim(const std::string& name);

/// Only the folders that hold programs and libraries, since a prefix such as ~/.local also holds
/// the user's data.
void add_prefix(Toolchain& tools, const std::filesystem::path& prefix);
/// Returns its path.
std::string add_program(Toolchain& tools, const std::filesystem::path& program);
/// The first on the PATH. It may hand over to a later one, as ccache does.
std::string add_from_path(Toolchain& tools, const std::string& name);
/// The folders of /etc in which a system keeps a runtime's settings, such as java-17-openjdk.
void add_settings(Toolchain& tools, std::string_view start);

/// Whether `path` is `folder` or is below it, going by their names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);
/// With its links followed, as far as it exists.
std::filesystem::path real_path(const std::filesystem::path& path);
/// Whether it is the user's home folder, or one above that.
bool holds_home(const std::filesystem::path& folder);

}  // namespace graze::code
