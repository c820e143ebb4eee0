#pragma once

#include <filesystem>
#include <vector>

#include "graze/code/run/access.hpp"
#include "graze/code/run/program.hpp"

namespace graze::script {

struct ImportedFile {
    std::filesystem::path file;
    /// For Python and Java, its path below the folder in which the language looks for it.
    std::filesystem::path name;
};

/// The user's other source files that this one imports or includes, directly or not, as far as
/// `access` lets it. The first of `roots` is the file's own folder. Only Python looks in the rest.
std::vector<ImportedFile> imports_of(const Program& program,
                                     const std::vector<std::filesystem::path>& roots,
                                     const Access& access);

}  // namespace graze::script
