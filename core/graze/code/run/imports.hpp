#pragma once

#include <filesystem>
#include <set>
#include <utility>
#include <vector>

#include "graze/code/run/access.hpp"
#include "graze/code/run/program.hpp"

namespace graze::code {

struct ImportedFile {
    std::filesystem::path file;
    /// Its path below the folder in which the language looks for it.
    std::filesystem::path name;
};

/// Finds the user's other source files that one imports or includes, directly or not, as far as
/// `access` lets it. It reads declarations, and runs nothing.
class ImportFinder {
public:
    ImportFinder(const Program& program, std::vector<std::filesystem::path> its_roots,
                 const Access& access)
        : roots(std::move(its_roots)), program_(program), access_(access) {}

    std::vector<std::filesystem::path> roots;  ///< The file's own folder, and then libraries.

    std::vector<ImportedFile> find_all();
    /// For its language to call. Returns whether the file is there, and may be read.
    bool add(const std::filesystem::path& folder, const std::filesystem::path& name);

private:
    bool may_read(const std::filesystem::path& file) const;

    const Program& program_;
    const Access& access_;
    std::vector<ImportedFile> found_;
    std::set<std::pair<std::filesystem::path, std::filesystem::path>> seen_;
};

}  // namespace graze::code
