#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graze/code/languages/remote.hpp"

namespace graze::code {

/// The names that the preprocessor is given for the parts of a translation unit. A neighbour's is
/// its own name after this mark.
inline constexpr std::string_view neighbour_mark = "@";
inline constexpr std::string_view own_part = "Code";
inline constexpr std::string_view stand_in_part = "stand-in";
inline constexpr std::string_view bindings_part = "bindings";
/// It is left in place of a header that is nowhere to be found, with that header's name.
inline constexpr std::string_view absent_mark = "#pragma graze_absent ";

/// The sources among its neighbours that define something that this code needs.
std::vector<const Neighbour*> sources_needed(const Program& program, std::string_view code);

/// Copies the user's files into the work folder, with each #include pointing at the right copy.
/// Returns the path of a file that includes all that is needed, and ends with the bindings.
std::string write_project(const Build& build, const std::string& bindings);

}  // namespace graze::code
