#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/read/language.hpp"
#include "graze/code/run/access.hpp"
#include "graze/io/source.hpp"

namespace graze::code {

struct ImportedFile {
    std::filesystem::path file;
    /// Its path below the folder in which the language looks for it.
    std::filesystem::path name;
    std::string text = {};
};

/// The folder of a file that is on the disk. Empty for pasted code.
std::filesystem::path folder_of(const Source& source);

/// Finds the user's other source files that one imports or includes, directly or not, as far as
/// `access` lets it. It reads declarations, and runs nothing.
class ImportFinder {
public:
    ImportFinder(Language language, std::vector<std::filesystem::path> its_roots,
                 const Access& access)
        : roots(std::move(its_roots)), language_(language), access_(access) {}

    std::vector<std::filesystem::path> roots;  ///< The file's own folder, and then libraries.
    /// Files of the project that are asked for and are not there, as the code names them.
    std::set<std::string> missing;

    /// The nearest come first.
    std::vector<ImportedFile> find_all(const Source& source);

    // For its language to call.

    /// Returns whether the file is there, and may be read.
    bool add(const std::filesystem::path& folder, const std::filesystem::path& name);
    /// The file's own folder and the few above it, any of which may be the top of its project.
    std::vector<std::filesystem::path> folders_upwards() const;
    /// The files of this language in a folder and below it that may be read, the nearest first.
    /// It passes over folders that hold another project, or another version of the user's file.
    const std::vector<std::filesystem::path>& files_below(const std::filesystem::path& folder);
    /// Whether it is a file that `add` would take.
    bool may_read(const std::filesystem::path& named) const;

private:
    Language language_;
    const Access& access_;
    std::filesystem::path own_file_;
    std::vector<ImportedFile> found_;
    std::set<std::pair<std::filesystem::path, std::filesystem::path>> seen_;
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> listings_;
};

}  // namespace graze::code
