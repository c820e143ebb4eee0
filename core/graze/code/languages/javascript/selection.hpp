#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "graze/code/languages/javascript/script.hpp"
#include "graze/code/run/engine.hpp"

namespace graze::code::js {

/// One file of a project, and which of its parts have to run.
struct ProjectFile {
    ProjectFile(const std::filesystem::path& its_path, const std::string& its_text);
    ProjectFile(const ProjectFile&) = delete;
    ProjectFile& operator=(const ProjectFile&) = delete;

    std::string_view text_of(Stretch code) const;

    std::filesystem::path path;
    std::string text;
    Tokens tokens;
    Script script;

    bool is_a_module = false;  ///< Otherwise its top level is shared with all the other scripts.
    bool is_used = false;
    std::map<std::string, std::size_t> sources;  ///< The files that its imports turn out to mean.
    std::set<std::size_t> statements;
    std::set<std::size_t> scopes;  ///< Those that are entered, some only for what they declare.
    std::set<std::pair<std::size_t, std::string>> names;  ///< With their scopes.
    std::set<std::string> exports;
    /// For each scope, the names that it lends to the caller, and what they stand for there.
    std::map<std::size_t, std::map<std::string, std::string>> lent;
    /// The names that a statement was chosen for assigning to.
    std::map<std::size_t, std::set<std::string>> assigned;
    std::set<std::size_t> earlier;  ///< The scripts that have to run before this one.
};

/// The parts of a project that some code at the end of its first file needs.
struct Selection {
    std::deque<ProjectFile> files;
    std::set<std::size_t> adapter;  ///< Its statements, in the first file.
    std::set<std::string> absent;   ///< Objects and functions that no file has, as `document`.
    std::set<std::string> of_the_window;  ///< Globals that are read as `window.name`.
    std::set<std::string> set_anywhere;   ///< With graze_set().
};

/// `text` is what is run of the program's own file.
Selection select_for(const Entry& entry, const std::string& text, const std::string& caller);

}  // namespace graze::code::js
