#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/lexer.hpp"
#include "graze/code/run/imports.hpp"

/// How the files of a C or C++ project name one another.
namespace graze::code {

struct Include {
    std::string name;  ///< With forward slashes.
    bool is_quoted = false;

    /// As in <cmath> or <stdio.h>.
    bool is_standard() const;
};

/// The word after its `#`.
std::string_view directive_name(const Token& directive);
/// Nothing for any other token.
std::optional<Include> include_in(const Token& token);
std::vector<Include> includes_in(std::string_view text);

/// In small letters.
std::string folded(const std::filesystem::path& path);
/// How many folders two paths start with in common.
std::ptrdiff_t shared_depth(const std::filesystem::path& a, const std::filesystem::path& b);
/// Whether it is a .c or a .cpp, and not a header.
bool is_a_source(const std::filesystem::path& file);

/// Which of the files is meant. The project's build settings are not known, and Windows ignores
/// case, so it is the nearest whose path ends in that way.
std::optional<std::size_t> file_meant(const Include& include, const std::filesystem::path& from,
                                      std::span<const std::filesystem::path> files);

/// Adds the headers that a file includes, and the sources that define what those declare. If
/// the first that it adds is a source, the file is to be compiled as a part of that.
void find_project_files(ImportFinder& finder, std::string_view text, const ImportedFile& from);

}  // namespace graze::code
