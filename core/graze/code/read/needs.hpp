#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graze/code/read/outline.hpp"

namespace graze::code {

/// What a function uses, together with the helpers that it calls.
struct Needs {
    /// A variable or a constant that is declared outside those functions.
    struct Outer {
        std::string name;
        const Function* user = nullptr;
        /// The game gives it its value as it runs: it starts empty, or other code changes it.
        bool is_state = false;
    };

    std::vector<const Function*> functions;  ///< Itself first.
    std::set<std::string> words;             ///< That stand alone.
    std::set<std::string> members;           ///< That follow a dot or an arrow.
    std::set<std::string> locals;            ///< Parameters too.
    std::vector<Outer> outer;
    /// The first number that is too large or too odd to be part of a formula, such as 32 or 0.8.
    std::string constant;

    bool uses(const std::string& name) const {
        return words.contains(name) || members.contains(name);
    }
};

/// It points into the outline and at the function.
Needs needs_of(const Outline& outline, const Function& function);

/// The names that a file may read from an object. Those of methods end in "()".
std::set<std::string> member_names(const Outline& outline);
/// The names that a function and its helpers may read from an object.
std::set<std::string> member_names(const Outline& outline, const Function& function);
/// The names that it, or a helper in its file, reads and that are neither local nor called.
std::vector<std::string> free_names(const Outline& outline, const Function& function);

/// Whether the function's body has a call of something with this name.
bool calls(const Outline& outline, const Function& function, std::string_view name);
bool reads_an_argument(const Outline& outline, const Function& function);

/// Whether its text has a root, a square or a word for a distance, as a test of a circle must.
bool measures_a_distance(const Outline& outline, const Needs& needs);

}  // namespace graze::code
