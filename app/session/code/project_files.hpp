#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "graze/code/run/program.hpp"

/// The other files of a user's project, apart from the disk that they came from.
namespace graze {

struct ProjectFiles {
    /// The code's own folder and a few above it, such as "game/src". Imports may name them.
    std::string place;
    std::map<std::string, std::string> texts;  ///< By each one's path from that folder.

    bool operator==(const ProjectFiles&) const = default;
    bool empty() const { return texts.empty(); }
    /// Such as "vec.h and shapes.h", or "5 other files".
    std::string in_words() const;
    /// Whether no path could lead out of a project's folder, as a link's might.
    bool stays_within_itself() const;
};

/// What a program has found round it, and what it has not.
struct Neighbourhood {
    ProjectFiles files;
    std::set<std::string> missing;     ///< As the code names them.
    std::vector<std::string> watched;  ///< The paths at which a change could change its verdict.
};

Neighbourhood neighbourhood_of(const code::Program& program);

/// Whether code in some language could import a file of this name, as JavaScript does JSON.
bool may_be_imported(const std::string& name);

/// Where an import such as "./lib/vec" or "lib.vec" looks, from the code's folder. A module's name
/// is given this extension.
std::filesystem::path path_of_import(std::string name, const std::filesystem::path& extension);

/// A project that is laid out in a temporary folder, for as long as this lives.
class ScratchProject {
public:
    /// Throws InputError.
    ScratchProject(const Source& code, const ProjectFiles& files);

    const std::filesystem::path& top() const { return top_.path; }
    const std::string& code_path() const { return code_path_; }

private:
    struct Folder {
        Folder() = default;
        Folder(const Folder&) = delete;
        Folder& operator=(const Folder&) = delete;
        ~Folder();

        std::filesystem::path path;
    };

    Folder top_;
    std::string code_path_;
};

}  // namespace graze
