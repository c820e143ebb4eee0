#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graze/code/read/plan.hpp"

namespace graze::code {

/// The pieces of an object, in a language that declares no types.
struct ObjectCode {
    /// `field` is of a name, its value, and the name in quotes.
    ObjectCode(const Argument& object, const std::vector<std::string>& parts,
               std::string_view field);

    std::string constructed;  ///< Empty if no constructor is called.
    std::string fields;       ///< The rest, in braces.
    std::string items;        ///< If it is a tuple or a list too.
    bool is_only_constructed = false;
};

/// Writes a plan's arguments as source code.
class CallWriter {
public:
    /// With a row, its numbers are written out. Without, the code reads them from `v`, after `o`.
    CallWriter(Language language, const Function& function, const Plan& plan,
               std::span<const double> row = {})
        : language_(support_for(language)), function_(function), plan_(plan), row_(row) {}

    virtual ~CallWriter() = default;

    virtual std::string code_for(const Argument& argument) const;
    /// The type of a variable that can hold it.
    std::string type_for(const Argument& argument) const;
    /// The call, given an expression for each of the plan's values.
    std::string call(const std::vector<std::string>& values) const;

    /// For each of the plan's outer values, what is assigned to and which of `values` it gets.
    std::vector<std::pair<std::string, std::string>> settings(
        const std::vector<std::string>& values) const;

private:
    std::string number(const Argument& argument) const;
    std::string sequence(const Argument& argument, const std::vector<std::string>& items) const;
    std::string list(const Argument& argument) const;
    std::string choice(const Argument& argument) const;
    std::vector<std::string> codes_for(std::span<const Argument> parts) const;

    const LanguageSupport& language_;
    const Function& function_;
    const Plan& plan_;
    std::span<const double> row_;
    /// Where the numbers being read start: at the row, or at one of a mover's pieces.
    mutable std::string origin_ = "o";
    mutable std::size_t corner_ = 0;  ///< The place in the row of the corner being written out.
};

}  // namespace graze::code
