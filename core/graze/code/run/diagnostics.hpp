#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graze/code/run/engine.hpp"

/// Tells a mistake in the user's code from something that Graze or the machine lacks.
namespace graze::script {

/// The first error that a compiler reports.
struct CompileError {
    enum class Blame : std::uint8_t { code, missing_part, call, machine };

    Blame blame = Blame::code;
    int line = 1;
    std::string cause;

    /// ScriptError if the code is to blame, and otherwise NotJudged.
    [[noreturn]] void raise(const Program& program) const;
};

/// For C# and Java, whose adapter is written into one of the user's lines, `source` is what was
/// compiled and `adapter` is the name of the adapter's function.
CompileError first_error(const Entry& entry, const std::string& output,
                         std::string_view source = "", std::string_view adapter = "");

/// If code failed with `cause` only for want of a module, or of what confinement kept from it, says
/// so, with the next step. `greeting` is what it printed as it loaded.
std::optional<std::string> out_of_reach(const Entry& entry, std::string_view cause,
                                        std::string_view greeting, bool is_confined);

}  // namespace graze::script
