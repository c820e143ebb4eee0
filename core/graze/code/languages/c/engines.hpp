#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "graze/code/languages/c/includes.hpp"
#include "graze/code/run/engine.hpp"

/// What C and C++ code takes from outside its project: game engines, and the standard library.
namespace graze::code {

/// Such a header is not followed. Its stand-in includes the real one, where that is installed.
bool is_an_engines_header(const Include& include, const std::filesystem::path& from);

/// Outlines the stand-ins for the program's engines, and the types that it uses and lacks.
void add_surroundings(Program& program);
/// The text of all that. Empty if there is none.
std::string_view surroundings_of(const Program& program);
/// The part of it that stands for types which the file lacks.
std::string_view guessed_types_of(const Program& program);
/// Such as "raylib and glm". Empty if it uses none.
std::string engines_of(const Program& program);
/// The same for those that this function uses.
std::string engines_used_by(const Entry& entry);

/// Graze leaves a shape's origin at its corner. Throws NotJudged if the game may move it, and the
/// function would then see the difference.
void check_sfml_origins(const Entry& entry);

/// The standard headers for the names that it uses. Other compilers bring in more of them unasked,
/// and so do headers that are missing here.
std::string usual_includes(const Program& program);
/// A `#define` for each macro that a library in one header asks for, such as X_IMPLEMENTATION.
std::string implementation_macros(const Program& program);

}  // namespace graze::code
