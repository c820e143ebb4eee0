#pragma once

#include "graze/code/languages/remote.hpp"

namespace graze::code {

writing::Spelling javascript_spelling();
void read_javascript(Outline& outline);
/// Before each statement of each function, a call that records it.
std::string with_steps_recorded(const std::string& javascript);

/// A module becomes a plain script. Its imports are not followed.
std::string without_modules(const std::string& text);
std::set<std::string> names_imported_by(const std::string& text);
/// The files that it names, from this folder.
void find_javascript_imports(ImportFinder& finder, const Tokens& tokens,
                             const std::filesystem::path& folder);

/// Whether its points should be p5.Vectors.
bool uses_p5_vectors(const Outline& outline);
/// The functions and constants of p5.js that a function uses, and its file does not define.
std::vector<std::string> borrowed_from_p5(const Outline& outline, const Needs& needs);
/// If it is given p5.js's names, and is not plainly a sketch.
std::optional<ReadingGap> p5_gap(const Outline& outline, const Needs& needs);

}  // namespace graze::code
