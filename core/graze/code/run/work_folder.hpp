#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/run/engine.hpp"
#include "graze/code/run/installed.hpp"
#include "graze/platform/sandbox.hpp"

namespace graze::code {

/// The scratch folder in which one file is compiled and run, and what can be reached from there.
class WorkFolder {
public:
    /// Throws NotJudged if there can be no such folder, or the code must be confined and cannot be.
    WorkFolder(const Entry& entry, const Toolchain& tools);

    std::string path(std::string_view name = "") const;
    /// Returns its path.
    std::string write(std::string_view name, std::string_view text) const;
    std::string write_driver(std::string_view name) const;

    /// Where the user's own headers and modules are to be looked for.
    std::string home() const;
    /// What it imports from folders of libraries that confined code may not list.
    const std::vector<Neighbour>& libraries() const { return libraries_; }
    /// Nothing if the code runs with the user's rights.
    const std::optional<platform::Sandbox>& sandbox() const { return sandbox_; }

    /// Runs a tool, confined as the code is.
    ToolRun run(const Words& command, const Cancelled& cancelled) const;

private:
    struct Scratch {
        Scratch();
        Scratch(const Scratch&) = delete;
        Scratch& operator=(const Scratch&) = delete;
        ~Scratch();

        std::filesystem::path path;
    };

    platform::Sandbox sandbox_for(const Entry& entry, const Toolchain& tools);

    Scratch scratch_;
    std::filesystem::path home_;
    std::vector<Neighbour> libraries_;
    std::optional<platform::Sandbox> sandbox_;
};

}  // namespace graze::code
