#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <string_view>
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
    /// A submission's end at the folder that it owns.
    std::vector<std::filesystem::path> folders_upwards() const;
    enum class Pick : std::uint8_t { nearest, highest };
    /// One of those folders that has a mark, or else an empty path. A mark is a file in it, such as
    /// "main.lua" or "*.sln", or its own name, such as "src/".
    std::filesystem::path top(std::initializer_list<std::string_view> marks,
                              Pick pick = Pick::nearest) const;
    /// Whether, in any language, the files round it are known to be one project's.
    bool is_in_a_project() const;
    /// The files of this language in a folder and below it that may be read, the nearest first.
    /// It passes over folders that hold another project, or another version of the user's file.
    const std::vector<std::filesystem::path>& files_below(const std::filesystem::path& folder);
    /// Whether it is a file that `add` would take.
    bool may_read(const std::filesystem::path& named) const;
    /// Empty if the file may not be read, is damaged or is huge. It lasts as long as the finder.
    const std::string& text_of(const std::filesystem::path& file);
    /// Among several submissions, whether the path is this one's. Otherwise all are.
    bool owns(const std::filesystem::path& path) const;

private:
    Language language_;
    const Access& access_;
    std::filesystem::path own_file_;
    std::vector<ImportedFile> found_;
    std::set<std::pair<std::filesystem::path, std::filesystem::path>> seen_;
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> listings_;
    std::map<std::filesystem::path, std::string> texts_;
    std::size_t bytes_left_ = 64U << 20U;
};

}  // namespace graze::code
