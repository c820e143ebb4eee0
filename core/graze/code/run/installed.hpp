#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "graze/code/read/language.hpp"

namespace graze::script {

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
    /// For C# with dotnet, the folder of the runtime's own libraries. `compiler` is then csc.dll.
    std::filesystem::path dotnet_framework;
};

/// Why this language cannot be run here. Empty if it can.
std::string missing_toolchain(code::Language language);

/// The tools are asked once, and their answers are kept. Throws NotJudged.
Toolchain installed_toolchain(code::Language language);

/// Whether `path` is `folder` or is below it, going by their names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);
/// With its links followed, as far as it exists.
std::filesystem::path real_path(const std::filesystem::path& path);
/// Whether it is the user's home folder, or one above that.
bool holds_home(const std::filesystem::path& folder);

}  // namespace graze::script
