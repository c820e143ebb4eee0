#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graze/code/run/engine.hpp"

/// Telling a crash that is the code's own from one that comes of how Graze ran it.
namespace graze::code {

/// Ends the error of a call that was never made, since all before it had crashed.
inline constexpr std::string_view not_run_mark = " (on earlier cases, so this one was not run)";

/// Why this error may not be the function's fault, with the next step. Empty if it is. `line` is
/// where it was raised, and `is_common` says whether most calls end in it.
std::string excuse_for_crash(const std::string& error, int line, bool is_common,
                             const Entry& entry);

/// If the error is for want of a global that another file may define, says so, with the next step.
std::string need_from_elsewhere(const Entry& entry, const std::string& error);

/// Whether a file's failure to load may be for want of its engine or its other files. In homework,
/// which has neither, it must say so.
bool lacks_its_surroundings(const Entry& entry, const ScriptError& error);

/// The next step for a name that has no value. It names the project's missing files.
std::string where_it_may_be(const Entry& entry, std::string_view name);

/// Whether a name that is not defined is a slip, and not something from another file.
bool is_a_slip_of_its_own(const std::string& name, const Needs& needs);

/// Whether it called for a part of an engine that Graze's stand-in does not have.
bool is_a_gap_in_a_stand_in(const std::string& error);

/// If code failed with `cause` only for want of a module, or of what confinement kept from it, says
/// so, with the next step. `greeting` is what it printed as it loaded.
std::optional<std::string> out_of_reach(const Entry& entry, std::string_view cause,
                                        std::string_view greeting, bool is_confined);
/// The next step, for something that confinement withheld.
std::string_view way_to_reach(const Entry& entry);

/// Messages quote with ‘these’, `these' or 'these'.
std::string first_quoted(std::string_view text);

}  // namespace graze::code
