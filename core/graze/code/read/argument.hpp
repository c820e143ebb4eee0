#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "graze/code/read/measure.hpp"
#include "graze/code/read/outline.hpp"
#include "graze/code/read/vocabulary.hpp"

namespace graze::code {

/// How to make one value for a user's function.
struct Argument {
    enum class Form : std::uint8_t {
        number,
        text,    ///< The shape's type.
        code,    ///< Its text, as the user's file has it.
        vector,  ///< The language's own, or Graze's stand-in. Its parts are x and y.
        object,  ///< Its parts have names. One more part, with none, makes it a tuple or list too.
        tuple,
        list,      ///< The shape's corners. Its parts are made for each of them.
        choice,    ///< Its first part is a number, which picks one of the others.
        truth,     ///< Whether its number is 1.
        nothing,   ///< nil, null or None.
        blank,     ///< Whatever its type starts as.
        result,    ///< A place for the function to put part of its answer.
        undecided  ///< Only while a function is being understood.
    };

    Form form = Form::blank;
    std::string name;
    TypeName type;
    std::string text;
    Measure measure;
    std::size_t place = 0;  ///< Of a number in a row, or of a list's offset.
    std::vector<Argument> parts;
    /// An object's class, if the user has one for it.
    std::string class_path;
    /// How many of its parts, from the first, go to a constructor.
    std::size_t constructor_parts = 0;
    /// Its class can be filled from a list in braces.
    bool is_aggregate = false;
    bool is_keyword_only = false;
    /// The function may change it. It is read again after the call, and its names must stay in
    /// step.
    bool is_live = false;
    /// In a language that declares no types, a member that is called to get it, as `getX` is.
    bool is_a_getter = false;
    Assumption assumption;
    /// In a language that declares no types, a live object for the function to put its answer in.
    bool is_an_output = false;

    /// Whether a blank must be a value of its own type, and not just any zero.
    bool needs_its_type() const { return form == Form::result || !class_path.empty(); }
};

/// Calls `visit` with an argument and all that it holds, in order.
template <class Tree, class Visit>
void for_each_part(Tree& argument, const Visit& visit) {
    visit(argument);
    for (auto& part : argument.parts) for_each_part(part, visit);
}

}  // namespace graze::code
