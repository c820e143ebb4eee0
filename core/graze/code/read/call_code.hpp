#pragma once

#include <span>
#include <string>
#include <vector>

#include "graze/code/read/plan.hpp"

namespace graze::code {

/// Writes a plan's arguments as source code.
class CallWriter {
public:
    /// With a row, its numbers are written out. Without, the code reads them from `v`, after `o`.
    CallWriter(Language language, const Function& function, const Plan& plan,
               std::span<const double> row = {})
        : language_(language), function_(function), plan_(plan), row_(row) {}

    /// The receiver, if there is one, and then the arguments.
    std::vector<const Argument*> values() const;
    std::string code_for(const Argument& argument) const;
    /// The type of a variable that can hold it.
    std::string type_for(const Argument& argument) const;
    /// The call, given an expression for each of values().
    std::string call(const std::vector<std::string>& values) const;

private:
    std::string number(const Argument& argument) const;
    std::string object(const Argument& argument) const;
    std::string typed_object(const Argument& argument) const;
    std::string sequence(const Argument& argument, const std::vector<std::string>& items) const;
    std::string list(const Argument& argument) const;
    std::string choice(const Argument& argument) const;
    std::string blank(const Argument& argument) const;
    std::vector<std::string> codes_for(std::span<const Argument> parts) const;

    Language language_;
    const Function& function_;
    const Plan& plan_;
    std::span<const double> row_;
    /// Where the numbers being read start: at the row, or at one of a mover's pieces.
    mutable std::string origin_ = "o";
    mutable std::size_t corner_ = 0;  ///< The place in the row of the corner being written out.
};

}  // namespace graze::code
