#pragma once

#include "graze/code/languages/remote.hpp"

namespace graze::code {

writing::Spelling javascript_spelling();
/// Before each statement of each function, a call that records it.
std::string with_steps_recorded(const std::string& javascript);

namespace js {

// Each of these keeps the numbers of the lines.

/// A parameter's type stays, in a comment. A private `#name` becomes `__name`.
std::string without_types(std::string_view text, bool is_typescript);
std::string with_methods_in_a_class(std::string_view text);
/// Anything but a web page stays as it is.
std::string scripts_of_page(std::string page);

struct ScriptTag {
    std::string source;
    std::string_view code;
};
bool is_a_web_page(std::string_view text);
std::vector<ScriptTag> script_tags_in(std::string_view page);

void read_outline(Outline& outline);

/// The files that an import may mean, the likeliest first. `tops` may be the top of the project.
std::vector<std::filesystem::path> files_meant_by(std::string_view source,
                                                  const std::filesystem::path& folder,
                                                  const std::vector<std::filesystem::path>& tops);
/// For an import that means none of those: the one file that it may mean through an alias such as
/// `@engine`, or where capitals do not matter. Empty if there is not just one.
std::filesystem::path file_like(std::string_view source, const std::filesystem::path& importer,
                                const std::vector<std::filesystem::path>& files);
void find_imports(ImportFinder& finder, std::string_view text, const ImportedFile& from);

/// Whether its points should be p5.Vectors.
bool uses_p5_vectors(const Outline& outline);
/// If it is given p5.js's names, and is not plainly a sketch.
std::optional<ReadingGap> p5_gap(const Outline& outline, const Needs& needs);
/// A sentence on the libraries that Graze stands in for. Empty if the function uses none.
std::string libraries_assumed(const Outline& outline, const Needs& needs);
/// Adds the stand-ins that its own file uses to its outline, which then shows what they take.
void outline_stand_ins(Program& program);
/// The code that makes a project's surroundings: drivers/project.js, and what that needs.
std::string surroundings_of(const Outline& outline);
/// What a test file needs to get the function out of `file`.
writing::TestFileForm::Setup code_for_tests(const Entry& entry);

}  // namespace js
}  // namespace graze::code
